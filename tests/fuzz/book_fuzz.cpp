#include <cstdint>
#include <cstdlib>

#include "core/notation/moves.hpp"
#include "engine/search/book.hpp"
#include "fuzz/fuzz.hpp"

namespace four::fuzz {
namespace {

constexpr std::size_t kChecksumBytes = 4;

/// The input with its FNV-1a checksum appended. Left to guess it, the fuzzer would get no further.
std::vector<std::uint8_t> sealed(std::string_view input) {
  std::vector<std::uint8_t> bytes(input.begin(), input.end());
  std::uint32_t sum = 0x811c9dc5;
  for (const std::uint8_t byte : bytes) {
    sum = (sum ^ byte) * 0x01000193;
  }
  for (std::size_t index = 0; index < kChecksumBytes; ++index) {
    bytes.push_back(static_cast<std::uint8_t>(sum >> (8 * index)));
  }
  return bytes;
}

const std::vector<search::Book::Entry>& entries() {
  static const std::vector<search::Book::Entry> kEntries{
      {Position(), 1},
      {notation::parseMoves("4")->position(), -1},
      {notation::parseMoves("14")->position(), 2},
      {notation::parseMoves("4444453")->position(), 0}};
  return kEntries;
}

}  // namespace

std::vector<std::string> seeds() {
  const std::vector<std::uint8_t> file = search::Book(entries()).serialise();
  return {std::string(file.begin(), file.end() - kChecksumBytes)};
}

bool exercise(std::string_view input) {
  const std::vector<std::uint8_t> file = sealed(input);
  require(!search::Book::parse(std::span(file).first(file.size() - 1)));

  const auto book = search::Book::parse(file);
  if (!book) {
    return false;
  }
  require(book->depth() <= search::Book::mostDiscs(book->board()));
  const auto again = search::Book::parse(book->serialise());
  require(again && again->size() == book->size());
  for (const search::Book::Entry& entry : entries()) {
    const auto score = book->score(entry.position);
    require(score == again->score(entry.position));
    require(!score || std::abs(*score) <= book->board().cells() / 2);
  }
  return true;
}

}  // namespace four::fuzz
