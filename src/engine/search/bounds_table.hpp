#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "core/rules/bitboard.hpp"

namespace four::search {

/// Remembers bounds on the scores of positions, 16 bytes each with the whole key. A newcomer always
/// takes the place.
class BoundsTable {
 public:
  static constexpr int kKeyBits = 96;

  /// Empties `memory`, which must outlive it.
  explicit BoundsTable(std::span<std::byte> memory)
      : entries_(static_cast<Entry*>(static_cast<void*>(memory.data())),
                 memory.size() / sizeof(Entry)) {
    std::ranges::uninitialized_value_construct(entries_);
  }

  /// Whether the score is at least `target`, if that is known.
  [[nodiscard]] std::optional<bool> reaches(Bitboard key, int target) const {
    const Entry& entry = entries_[indexOf(key)];
    if (entry.key() != key || (entry.lower < target && target <= entry.upper)) {
      return std::nullopt;
    }
    return entry.lower >= target;
  }

  void store(Bitboard key, int target, bool reached) {
    Entry& entry = entries_[indexOf(key)];
    if (entry.key() != key) {
      entry = {static_cast<std::uint64_t>(key), static_cast<std::uint32_t>(key >> 64), -kMaxCells,
               kMaxCells};
    }
    if (reached) {
      entry.lower = std::max(entry.lower, static_cast<std::int16_t>(target));
    } else {
      entry.upper = std::min(entry.upper, static_cast<std::int16_t>(target - 1));
    }
  }

 private:
  /// All zeros while it is vacant, which no key is.
  struct Entry {
    std::uint64_t keyLow;
    std::uint32_t keyHigh;
    std::int16_t lower;
    std::int16_t upper;

    [[nodiscard]] Bitboard key() const { return Bitboard{keyHigh} << 64 | keyLow; }
  };

  [[nodiscard]] std::size_t indexOf(Bitboard key) const {
    const std::uint64_t hash = Random(shortened(key)).next() >> 32;
    return static_cast<std::size_t>(hash * entries_.size() >> 32);
  }

  std::span<Entry> entries_;
};

}  // namespace four::search
