#include "main/cli/book_loader.hpp"

#include <iostream>
#include <string>
#include <utility>

#include "core/english/english.hpp"

namespace four::cli {

std::optional<search::Book> loadBook(const Context& context) {
  const Board& board = boardOf(context.board());
  if (!board.hasBook()) {
    return std::nullopt;
  }
  const auto bytes = context.readData(board.book);
  Result<search::Book> book = bytes ? search::Book::parse(*bytes) : Failure{say("book.missing")};
  if (!book) {
    std::cerr << "four: " << english::words(book.error().message) << "; going on without it\n";
    return std::nullopt;
  }
  return std::move(*book);
}

}  // namespace four::cli
