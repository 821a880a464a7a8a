#pragma once

#include <optional>

#include "engine/search/book.hpp"
#include "main/cli/context.hpp"

namespace four::cli {

/// The opening book of the chosen board, if it has one. If that is damaged or missing,
/// says so on standard error and returns nothing: the answers stay right and only take longer.
std::optional<search::Book> loadBook(const Context& context);

}  // namespace four::cli
