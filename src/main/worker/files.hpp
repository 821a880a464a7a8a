#pragma once

#include <string>
#include <string_view>

namespace four::worker {

/// A file of assets/ that `four_engine_data` names in CMakeLists.txt; empty until it has been
/// added.
std::string_view file(std::string_view name);
void addFile(const std::string& name, const std::string& bytes);

}  // namespace four::worker
