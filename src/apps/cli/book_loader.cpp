#include "apps/cli/book_loader.hpp"

#include <iostream>
#include <utility>

namespace four::cli {

std::optional<Book> loadBook(const Context& context) {
  const auto bytes = context.readData("book/7x6.book");
  Result<Book> book = bytes ? Book::parse(*bytes) : Failure{"the opening book is missing"};
  if (!book) {
    std::cerr << "four: " << book.error().message << "; going on without it\n";
    return std::nullopt;
  }
  return std::move(*book);
}

}  // namespace four::cli
