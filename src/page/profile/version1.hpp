#pragma once

#include <array>
#include <string_view>

#include "page/profile/save_format.hpp"

namespace four::profile {

/// Each was stored as a file of its own, such as `results.json`.
inline constexpr std::array<std::string_view, 5> kVersion1Sections{"settings", "tables", "history",
                                                                   "results", "progress"};

/// Turns a document of version 1 into facts of version 2. The same document always gives
/// the same facts, so migrating twice, or in two tabs at once, doubles nothing.
Result<Save, SaveError> readVersion1(std::string_view text);

/// Gives each result that lacks a colour that of its game, if the history still has it.
void colourResults(Profile& facts);

}  // namespace four::profile
