#include "engine/levels/network.hpp"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <utility>

namespace four::levels {
namespace {

using Shape = NetworkShape;

constexpr int kFirstLaneBits = 16;
constexpr int kSecondLaneBits = 21;
/// A one in each first-layer lane.
constexpr std::uint64_t kEachLane = 0x0001'0001'0001'0001;

// A negative lane borrows from the next. Adding half of its range to every lane before reading pays
// that back, as long as no sum can leave the range. A hole is in at most one plane of each
// side, but a playable one is in the last plane too, and in one more if it tops a stack of three.
static_assert((2 * kMaxCells + 2 * kMaxColumns + 1) * Shape::kLargest < 1 << (kFirstLaneBits - 1));
static_assert(Shape::kFirst * Shape::kLargest * Shape::kLargestSecond < 1 << (kSecondLaneBits - 1));

/// Adds `weights` to the lanes of `words`, from lane number `firstLane` on.
void pack(std::span<std::uint64_t> words, int laneBits, std::span<const std::int8_t> weights,
          std::size_t firstLane = 0) {
  const auto bits = static_cast<std::size_t>(laneBits);
  const std::size_t lanes = 64 / bits;
  for (std::size_t index = 0; index < weights.size(); ++index) {
    const std::size_t lane = firstLane + index;
    words[lane / lanes] += static_cast<std::uint64_t>(std::int64_t{weights[index]})
                           << (lane % lanes * bits);
  }
}

/// Two words, added in one instruction where the machine can.
using WordPair = std::uint64_t __attribute__((vector_size(16)));
/// As many words as stay in registers.
constexpr std::size_t kWordsInStrip = 16;

WordPair pairAt(const std::uint64_t* words) {
  WordPair pair;
  std::memcpy(&pair, words, sizeof pair);
  return pair;
}

/// Limits each of a word's four sums to between 0 and 127.
constexpr std::uint64_t activate(std::uint64_t sums) {
  static_assert(Shape::kLargest == 0x7f);
  const std::uint64_t raised = sums + 0x8000 * kEachLane;
  const std::uint64_t positive = raised & (((raised >> 15) & kEachLane) * 0x7fff);
  const std::uint64_t tooLarge = ((positive + 0x7f80 * kEachLane) >> 15) & kEachLane;
  return (positive | (tooLarge * 0x7f)) & (0x7f * kEachLane);
}

}  // namespace

Network::Network(NetworkShape shape, std::span<const std::int8_t> weights)
    : words_((shape.board.isNarrow() ? 1 : 2) * kFeaturePlanes), heads_(2) {
  assert(weights.size() == shape.weightCount());
  const auto packHalves = [&](FirstSums& sums, std::size_t direct, std::size_t reflected) {
    pack(sums, kFirstLaneBits, weights.subspan(direct, Shape::kHalf));
    pack(sums, kFirstLaneBits, weights.subspan(reflected, Shape::kHalf), Shape::kHalf);
  };
  for (std::size_t plane = 0; plane < kFeaturePlanes; ++plane) {
    for (Bitboard holes = shape.board.allHoles(); holes != 0; holes &= holes - 1) {
      const int bit = lowestBit(holes);
      const auto place = static_cast<std::size_t>(bit);
      packHalves(words_[place / 64 * kFeaturePlanes + plane][place % 64], shape.feature(plane, bit),
                 shape.feature(plane, shape.reflected(bit)));
    }
  }
  for (std::size_t side = 0; side < heads_.size(); ++side) {
    Head& head = heads_[side];
    packHalves(head.firstBias, Shape::firstBias(side), Shape::firstBias(side));
    for (std::size_t unit = 0; unit < Shape::kFirst; ++unit) {
      pack(head.second[unit], kSecondLaneBits,
           weights.subspan(Shape::second(side, unit), Shape::kSecond));
    }
    std::ranges::copy(weights.subspan(Shape::secondBias(side), Shape::kSecond),
                      head.secondBias.begin());
    std::ranges::copy(weights.subspan(Shape::output(side), Shape::kSecond), head.output.begin());
  }
}

void Network::Reader::show(std::span<const std::uint64_t> words) {
  // Listing the changes first leaves long loops in place of many short, unpredictable ones.
  std::array<const FirstSums*, kFeaturePlanes * kMaxCells> changes;
  std::size_t gained = 0;
  std::size_t lost = changes.size();
  for (std::size_t word = 0; word < words.size(); ++word) {
    const std::uint64_t now = words[word];
    for (std::uint64_t holes = now ^ std::exchange(shown_[word], now); holes != 0;
         holes &= holes - 1) {
      const auto bit = static_cast<std::size_t>(lowestBit(holes));
      const auto isGained = static_cast<std::size_t>((now >> bit) & 1);
      changes[gained] = changes[lost - 1] = &network_->words_[word][bit];
      gained += isGained;
      lost -= 1 - isGained;
    }
  }

  for (std::size_t start = 0; start < sums_.size(); start += kWordsInStrip) {
    std::array<WordPair, kWordsInStrip / 2> sums;
    std::memcpy(sums.data(), &sums_[start], sizeof sums);
    for (const FirstSums* weights : std::span(changes).first(gained)) {
      for (std::size_t pair = 0; pair < sums.size(); ++pair) {
        sums[pair] += pairAt(&(*weights)[start + 2 * pair]);
      }
    }
    for (const FirstSums* weights : std::span(changes).subspan(lost)) {
      for (std::size_t pair = 0; pair < sums.size(); ++pair) {
        sums[pair] -= pairAt(&(*weights)[start + 2 * pair]);
      }
    }
    std::memcpy(&sums_[start], sums.data(), sizeof sums);
  }
}

int Network::Reader::judgeShown(int discs) const {
  const Head& head = network_->heads_[static_cast<std::size_t>(discs % 2)];

  // Most first-layer units are silent, so the second layer visits only those marked as active.
  // Each mark stands for 16 words: bit number 16 * lane + word.
  constexpr std::size_t kWordsInMark = kFirstLaneBits;
  FirstSums outputs;
  SecondSums second{};
  for (std::size_t start = 0; start < outputs.size(); start += kWordsInMark) {
    std::uint64_t active = 0;
    for (std::size_t word = start; word < start + kWordsInMark; ++word) {
      outputs[word] = activate(sums_[word] + head.firstBias[word]);
      active |= (((outputs[word] + 0x7f * kEachLane) >> 7) & kEachLane) << (word - start);
    }
    for (; active != 0; active &= active - 1) {
      const auto mark = static_cast<std::size_t>(lowestBit(active));
      const std::size_t word = start + mark % kWordsInMark;
      const std::size_t lane = mark / kWordsInMark;
      const std::uint64_t output = (outputs[word] >> (lane * kFirstLaneBits)) & 0x7f;
      const SecondSums& weights = head.second[word * kFirstLanes + lane];
      for (std::size_t index = 0; index < second.size(); ++index) {
        second[index] += output * weights[index];
      }
    }
  }

  constexpr std::uint64_t kHalfRange = std::uint64_t{1} << (kSecondLaneBits - 1);
  constexpr std::uint64_t kRaise =
      kHalfRange | (kHalfRange << kSecondLaneBits) | (kHalfRange << (2 * kSecondLaneBits));
  std::int64_t total = 0;
  for (std::size_t word = 0; word < second.size(); ++word) {
    for (std::size_t lane = 0; lane < kSecondLanes; ++lane) {
      const std::size_t unit = word * kSecondLanes + lane;
      const std::uint64_t raised =
          ((second[word] + kRaise) >> (lane * kSecondLaneBits)) % (2 * kHalfRange);
      const int sum = static_cast<int>(raised) - static_cast<int>(kHalfRange) +
                      head.secondBias[unit] * Shape::kOne;
      total += std::int64_t{std::max(sum, 0)} * head.output[unit];
    }
  }
  constexpr int kDivisor = Shape::kOne * Shape::kOne * Shape::kOne / kJudgementUnit;
  return std::clamp(static_cast<int>(total / kDivisor), -kLargestJudgement, kLargestJudgement);
}

}  // namespace four::levels
