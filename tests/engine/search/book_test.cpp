#include "engine/search/book.hpp"

#include <doctest/doctest.h>

#include <map>

#include "plain_search.hpp"
#include "support/positions.hpp"
#include "support/words.hpp"

namespace four::search {
namespace {

using test::kBigBoard;

std::uint64_t keyOfPair(const Position& position) {
  return std::min(position.key(), position.mirrored().key());
}

/// A made-up score that tells positions apart.
int labelOf(const Position& position) {
  return Random(keyOfPair(position)).below(37) - 18;
}

std::vector<Book::Entry> randomEntries(int count, std::uint64_t seed,
                                       BoardSize size = kStandardBoard) {
  Random random(seed);
  std::vector<Book::Entry> entries;
  for (int index = 0; index < count; ++index) {
    const Position position = quietPosition(size, random.below(Book::mostDiscs(size) + 1), random);
    entries.push_back({position, labelOf(position)});
  }
  return entries;
}

/// Gives altered bytes the checksum that they now need.
std::vector<std::uint8_t> resealed(std::vector<std::uint8_t> bytes) {
  std::uint32_t sum = 0x811c9dc5;
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    if (const std::size_t body = bytes.size() - 4; index < body) {
      sum = (sum ^ bytes[index]) * 0x01000193;
    } else {
      bytes[index] = static_cast<std::uint8_t>(sum >> (8 * (index - body)));
    }
  }
  return bytes;
}

}  // namespace

TEST_CASE("a book read back holds its positions, their reflections and nothing else") {
  for (const BoardSize size : {kStandardBoard, kBigBoard}) {
    const std::vector<Book::Entry> entries = randomEntries(3000, 1, size);
    const Result<Book> book = Book::parse(Book(entries).serialise());
    REQUIRE(static_cast<bool>(book));
    std::map<std::uint64_t, int> stored;
    for (const auto& [position, score] : entries) {
      stored[keyOfPair(position)] = score;
      REQUIRE(book->score(position) == score);
      REQUIRE(book->score(position.mirrored()) == score);
    }
    CHECK(book->size() == stored.size());
    CHECK(book->depth() == Book::mostDiscs(size));
    for (const Book::Entry& other : randomEntries(3000, 2, size)) {
      if (!Book::isImplied(size, other.position.discCount())) {
        REQUIRE(book->score(other.position).has_value() ==
                stored.contains(keyOfPair(other.position)));
      }
    }
    CHECK_FALSE(book->score(Position(size == kBigBoard ? kStandardBoard : kBigBoard)).has_value());
  }
  CHECK_FALSE(Book().score(Position()).has_value());
}

TEST_CASE("a book that grows an entry at a time is the one that is made at once") {
  const std::vector<Book::Entry> entries = randomEntries(300, 4);
  Book grown;
  for (const Book::Entry& entry : entries) {
    grown.add(entry);
  }
  CHECK(grown.serialise() == Book(entries).serialise());
  CHECK(grown.depth() == Book(entries).depth());
}

TEST_CASE("a position that is left out is scored only once all its moves are there") {
  const Position position = test::position("4444123");
  Book book;
  for (const int column : position.legalColumns()) {
    CHECK_FALSE(book.score(position).has_value());
    book.add({position.after(column), column - 2});
  }
  CHECK(book.score(position) == 2);
}

TEST_CASE("a book may be as deep as those that have been released") {
  CHECK(Book::mostDiscs(kStandardBoard) == 16);
  CHECK(Book::mostDiscs(kBigBoard) == 15);
}

TEST_CASE("a book that is changed anywhere, cut short or lengthened is refused") {
  const std::vector<std::uint8_t> bytes = Book(randomEntries(40, 3)).serialise();
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    std::vector<std::uint8_t> changed = bytes;
    changed[index] ^= static_cast<std::uint8_t>(1U << index % 8);
    REQUIRE_FALSE(static_cast<bool>(Book::parse(changed)));
    REQUIRE_FALSE(static_cast<bool>(Book::parse(std::span(bytes).first(index))));
  }
  std::vector<std::uint8_t> longer = bytes;
  longer.push_back(0);
  CHECK(Book::parse(longer).error().message ==
        "the opening book is damaged: its checksum is wrong");
  CHECK(Book::parse({}).error().message == "the file is not an opening book");
}

TEST_CASE("malformed entries are refused even under a right checksum") {
  const std::vector<std::uint8_t> bytes = Book(randomEntries(40, 3)).serialise();
  REQUIRE(resealed(bytes) == bytes);
  const auto refusedWith = [&](std::size_t index, std::uint8_t value) {
    std::vector<std::uint8_t> changed = bytes;
    changed[index] = value;
    return !Book::parse(resealed(changed));
  };
  CHECK(refusedWith(11, 0xff));                // a count beyond the file
  CHECK(refusedWith(12, 22));                  // an impossible score
  CHECK(refusedWith(bytes.size() - 5, 0x80));  // a last gap that never ends
}

}  // namespace four::search
