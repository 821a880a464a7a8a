#pragma once

#include <optional>

#include "apps/cli/context.hpp"
#include "search/book.hpp"

namespace four::cli {

/// The shipped opening book. If it is missing or damaged, says so on standard error and returns
/// nothing: the answers stay right and only take longer.
std::optional<Book> loadBook(const Context& context);

}  // namespace four::cli
