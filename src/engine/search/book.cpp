#include "engine/search/book.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <string>
#include <utility>

#include "core/rules/bitboard.hpp"
#include "core/rules/lines.hpp"
#include "core/rules/score.hpp"
#include "engine/search/grid.hpp"

namespace four::search {
namespace {

constexpr std::size_t kMagicBytes = 8;
constexpr std::size_t kWordBytes = 4;
constexpr std::size_t kHeaderBytes = kMagicBytes + kWordBytes;
/// Each saves a quarter as much as the one after it, and makes a look-up seven times as slow.
constexpr int kImpliedLayers = 2;
constexpr std::size_t kMostDiscs =
    Book::mostDiscs(std::ranges::min(kBoards, {}, &BoardSize::columns));

/// Ends with the format's version.
std::vector<std::uint8_t> magicOf(BoardSize board) {
  const std::string magic = "FOUR" + std::string(nameOf(board)) + '\1';
  return {magic.begin(), magic.end()};
}

/// Pascal's triangle, as far as the ranks need it.
constexpr auto kChoose = [] {
  std::array<std::array<std::uint32_t, kMostDiscs + 1>, kMostDiscs + kMaxColumns> rows{};
  for (std::size_t n = 0; n < rows.size(); ++n) {
    rows[n][0] = 1;
    for (std::size_t k = 1; n > 0 && k < rows[n].size(); ++k) {
      rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
    }
  }
  return rows;
}();

/// The first rank of the positions with that many discs.
std::uint32_t firstRank(BoardSize board, int discs) {
  const auto gaps = static_cast<std::size_t>(board.columns - 1);
  std::uint32_t first = 0;
  for (std::size_t fewer = 0; fewer < static_cast<std::size_t>(discs); ++fewer) {
    first += kChoose[fewer + gaps][gaps] * kChoose[fewer][fewer / 2];
  }
  return first;
}

/// Numbers positions densely: by their discs, then the columns' heights, then the colouring. Each
/// of the last two is a choice of places, which the combinatorial number system counts.
std::uint32_t rankOf(BoardSize board, Bitboard64 mover, Bitboard64 waiter) {
  std::uint32_t heights = 0;
  std::uint32_t colouring = 0;
  std::size_t discs = 0;
  std::size_t movers = 0;
  for (std::size_t column = 0; column < static_cast<std::size_t>(board.columns); ++column) {
    heights += column > 0 ? kChoose[discs + column - 1][column] : 0;
    for (Bitboard64 hole = board.bit<Bitboard64>({static_cast<int>(column), 0});
         (hole & (mover | waiter)) != 0; hole <<= 1, ++discs) {
      colouring += (hole & mover) != 0 ? kChoose[discs][++movers] : 0;
    }
  }
  return firstRank(board, static_cast<int>(discs)) + heights * kChoose[discs][discs / 2] +
         colouring;
}

std::uint32_t sharedRankOf(BoardSize board, Bitboard64 mover, Bitboard64 waiter) {
  return std::min(rankOf(board, mover, waiter),
                  rankOf(board, mirrored(board, mover), mirrored(board, waiter)));
}

std::uint32_t sharedRankOf(const Position& position) {
  const Side side = position.sideToMove();
  return sharedRankOf(position.size(), narrowDiscs(position, side),
                      narrowDiscs(position, opponent(side)));
}

/// FNV-1a, which any change to a single byte is certain to alter.
std::uint32_t checksumOf(std::span<const std::uint8_t> bytes) {
  std::uint32_t sum = 0x811c9dc5;
  for (const std::uint8_t byte : bytes) {
    sum = (sum ^ byte) * 0x01000193;
  }
  return sum;
}

std::uint32_t wordAt(std::span<const std::uint8_t> bytes, std::size_t offset) {
  std::uint32_t word = 0;
  for (std::size_t index = kWordBytes; index-- > 0;) {
    word = word << 8 | bytes[offset + index];
  }
  return word;
}

void appendWord(std::vector<std::uint8_t>& bytes, std::uint32_t word) {
  for (std::size_t index = 0; index < kWordBytes; ++index) {
    bytes.push_back(static_cast<std::uint8_t>(word >> (8 * index)));
  }
}

/// Seven bits a byte, lowest first; the top bit says that more follow.
void appendGap(std::vector<std::uint8_t>& bytes, std::uint32_t gap) {
  for (; gap >= 0x80; gap >>= 7) {
    bytes.push_back(static_cast<std::uint8_t>(gap | 0x80));
  }
  bytes.push_back(static_cast<std::uint8_t>(gap));
}

std::optional<std::uint64_t> takeGap(std::span<const std::uint8_t>& bytes) {
  std::uint64_t gap = 0;
  for (int shift = 0; shift < 32 && !bytes.empty(); shift += 7) {
    const std::uint8_t byte = bytes.front();
    bytes = bytes.subspan(1);
    gap |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) {
      return gap;
    }
  }
  return std::nullopt;
}

}  // namespace

bool Book::isImplied(BoardSize board, int discs) {
  const int complete = boardOf(board).bookDiscs;
  return discs < complete && discs >= complete - kImpliedLayers;
}

Book::Book(std::span<const Entry> entries) {
  std::vector<std::pair<std::uint32_t, int>> ranked;
  ranked.reserve(entries.size());
  for (const auto& [position, score] : entries) {
    board_ = position.size();
    ranked.emplace_back(sharedRankOf(position), score);
  }
  std::ranges::sort(ranked);
  for (const auto& [rank, score] : ranked) {
    if (ranks_.empty() || ranks_.back() != rank) {
      append(rank, score);
    }
  }
}

void Book::add(const Entry& entry) {
  const std::uint32_t rank = sharedRankOf(entry.position);
  const auto place = std::ranges::lower_bound(ranks_, rank);
  if (place == ranks_.end() || *place != rank) {
    scores_.insert(scores_.begin() + (place - ranks_.begin()),
                   static_cast<std::int8_t>(entry.score));
    ranks_.insert(place, rank);
    depth_ = std::max(depth_, entry.position.discCount());
  }
}

void Book::append(std::uint32_t rank, int score) {
  ranks_.push_back(rank);
  scores_.push_back(static_cast<std::int8_t>(score));
  while (rank >= firstRank(board_, depth_ + 1)) {
    ++depth_;
  }
}

Result<Book> Book::parse(std::span<const std::uint8_t> bytes) {
  const auto board = std::ranges::find_if(kBoards, [&](BoardSize each) {
    return each.isNarrow() && bytes.size() >= kHeaderBytes + kWordBytes &&
           std::ranges::equal(bytes.first(kMagicBytes), magicOf(each));
  });
  if (board == kBoards.end()) {
    return Failure{say("book.notABook")};
  }
  const std::span<const std::uint8_t> body = bytes.first(bytes.size() - kWordBytes);
  if (checksumOf(body) != wordAt(bytes, body.size())) {
    return Failure{say("book.checksum")};
  }
  const Failure malformed{say("book.malformed")};
  const std::size_t count = wordAt(bytes, kMagicBytes);
  if (count > body.size() - kHeaderBytes) {
    return malformed;
  }
  Book book;
  book.board_ = *board;
  const std::uint32_t ranks = firstRank(*board, mostDiscs(*board) + 1);
  std::span<const std::uint8_t> gaps = body.subspan(kHeaderBytes + count);
  std::uint64_t nextRank = 0;
  for (const std::uint8_t byte : body.subspan(kHeaderBytes, count)) {
    const int score = byte < 0x80 ? byte : byte - 0x100;
    const std::optional<std::uint64_t> gap = takeGap(gaps);
    if (!gap || nextRank + *gap >= ranks || std::max(score, -score) > winScore(*board, 0)) {
      return malformed;
    }
    book.append(static_cast<std::uint32_t>(nextRank + *gap), score);
    nextRank += *gap + 1;
  }
  if (!gaps.empty()) {
    return malformed;
  }
  return book;
}

std::vector<std::uint8_t> Book::serialise() const {
  std::vector<std::uint8_t> bytes = magicOf(board_);
  appendWord(bytes, static_cast<std::uint32_t>(size()));
  for (const std::int8_t score : scores_) {
    bytes.push_back(static_cast<std::uint8_t>(score));
  }
  std::uint32_t nextRank = 0;
  for (const std::uint32_t rank : ranks_) {
    appendGap(bytes, rank - nextRank);
    nextRank = rank + 1;
  }
  appendWord(bytes, checksumOf(bytes));
  return bytes;
}

std::optional<int> Book::score(const Position& position) const {
  if (position.size() != board_ || position.isOver()) {
    return std::nullopt;
  }
  const Side side = position.sideToMove();
  return score(narrowDiscs(position, side), narrowDiscs(position, opponent(side)));
}

std::optional<int> Book::leastScore(const Position& position) const {
  if (position.size() != board_ || position.isOver() || position.discCount() > depth_ + 1) {
    return std::nullopt;
  }
  const Bitboard64 mover = narrowDiscs(position, position.sideToMove());
  const Bitboard64 waiter = narrowDiscs(position, opponent(position.sideToMove()));
  std::optional<int> least;
  for (Bitboard64 tops = waiter & ~((mover | waiter) >> 1); tops != 0; tops &= tops - 1) {
    if (const std::optional<int> before = score(waiter ^ lowestOf(tops), mover)) {
      least = std::max(least.value_or(-*before), -*before);
    }
  }
  return least;
}

// NOLINTNEXTLINE(misc-no-recursion): at most `kImpliedLayers` deep.
std::optional<int> Book::score(Bitboard64 mover, Bitboard64 waiter) const {
  const int discs = std::popcount(mover | waiter);
  if (discs > depth_) {
    return std::nullopt;
  }
  const std::uint32_t rank = sharedRankOf(board_, mover, waiter);
  const auto found = std::ranges::lower_bound(ranks_, rank);
  if (found == ranks_.end() || *found != rank) {
    return isImplied(board_, discs) ? minimax(mover, waiter) : std::nullopt;
  }
  return scores_[static_cast<std::size_t>(found - ranks_.begin())];
}

// NOLINTNEXTLINE(misc-no-recursion): at most `kImpliedLayers` deep.
std::optional<int> Book::minimax(Bitboard64 mover, Bitboard64 waiter) const {
  Bitboard64 moves = reachableHoles(board_, mover | waiter);
  if ((moves & threatsOf(board_, mover, waiter)) != 0) {
    return winScore(board_, std::popcount(mover | waiter));
  }
  int best = -kMaxCells;
  for (; moves != 0; moves &= moves - 1) {
    const std::optional<int> reply = score(waiter, mover | lowestOf(moves));
    if (!reply) {
      return std::nullopt;
    }
    best = std::max(best, -*reply);
  }
  return best;
}

}  // namespace four::search
