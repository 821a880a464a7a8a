#pragma once

#include <doctest/doctest.h>

#include <cstdint>
#include <string>
#include <vector>

#include "engine/search/book.hpp"
#include "support/files.hpp"

namespace four::test {

inline const search::Book& shippedBook() {
  static const Result<search::Book> book = [] {
    const std::string file = readSource("assets/book/7x6.book");
    return search::Book::parse(std::vector<std::uint8_t>(file.begin(), file.end()));
  }();
  REQUIRE(static_cast<bool>(book));
  return *book;
}

}  // namespace four::test
