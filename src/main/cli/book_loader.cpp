#include "main/cli/book_loader.hpp"

#include <iostream>
#include <string>
#include <utility>

#include "core/english/english.hpp"

namespace four::cli {

std::optional<search::Book> loadBook(const Context& context) {
  const auto bytes = context.readData("book/" + std::string(nameOf(context.board())) + ".book");
  if (!bytes && context.board() == kBigBoard) {
    return std::nullopt;
  }
  Result<search::Book> book = bytes ? search::Book::parse(*bytes) : Failure{say("book.missing")};
  if (!book) {
    std::cerr << "four: " << english::words(book.error().message) << "; going on without it\n";
    return std::nullopt;
  }
  return std::move(*book);
}

}  // namespace four::cli
