#pragma once

#include <source_location>
#include <string>
#include <string_view>
#include <vector>

namespace four::fuzz {

// Each *_fuzz.cpp defines these two.

/// Good inputs to start from. Where the format has an encoder they come from it, and so stay valid.
std::vector<std::string> seeds();
/// Reads `input` and checks what comes of it. Returns whether the parser accepted it.
bool exercise(std::string_view input);

/// Aborts unless `holds`, so that libFuzzer saves the input.
void require(bool holds, std::source_location where = std::source_location::current());

}  // namespace four::fuzz
