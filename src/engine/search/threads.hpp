#pragma once

#include <cstddef>
#include <functional>

namespace four::search {

/// Calls `work` with each number below `count`, on a thread each, and waits for them all. Where
/// threads cannot be had, as in WebAssembly, the calls that lack one come in turn.
void runTogether(std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace four::search
