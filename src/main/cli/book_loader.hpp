#pragma once

#include <optional>

#include "engine/search/book.hpp"
#include "main/cli/context.hpp"

namespace four::cli {

/// The opening book for the chosen board. If it is damaged, or the shipped 7x6 book is missing,
/// says so on standard error and returns nothing: the answers stay right and only take longer.
std::optional<search::Book> loadBook(const Context& context);

}  // namespace four::cli
