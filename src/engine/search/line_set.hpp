#pragma once

#include <bit>
#include <cstdint>

namespace four::search {

/// A set of lines of four holes, one bit each; `LineIndex` numbers them. It is a vector, so a
/// processor that has 128-bit registers combines two sets in one instruction.
class LineSet {
 public:
  constexpr LineSet() : words_{0, 0} {}
  constexpr LineSet(std::uint64_t low, std::uint64_t high) : words_{low, high} {}

  static constexpr LineSet only(int line) {
    const std::uint64_t bit = std::uint64_t{1} << (line % 64);
    return line < 64 ? LineSet(bit, 0) : LineSet(0, bit);
  }

  [[nodiscard]] std::uint64_t low() const { return words_[0]; }
  [[nodiscard]] std::uint64_t high() const { return words_[1]; }

  [[nodiscard]] bool any() const { return (low() | high()) != 0; }
  [[nodiscard]] int size() const { return std::popcount(low()) + std::popcount(high()); }
  /// The lowest number in the set. Requires one.
  [[nodiscard]] int first() const {
    return low() != 0 ? std::countr_zero(low()) : 64 + std::countr_zero(high());
  }

  template <typename Visit>
  void forEach(Visit visit) const {
    for (std::uint64_t word = low(); word != 0; word &= word - 1) {
      visit(std::countr_zero(word));
    }
    for (std::uint64_t word = high(); word != 0; word &= word - 1) {
      visit(64 + std::countr_zero(word));
    }
  }

  constexpr LineSet operator&(LineSet other) const { return LineSet(words_ & other.words_); }
  constexpr LineSet operator|(LineSet other) const { return LineSet(words_ | other.words_); }
  /// The lines that are not in `other`.
  constexpr LineSet operator-(LineSet other) const { return LineSet(words_ & ~other.words_); }
  constexpr LineSet& operator&=(LineSet other) { return *this = *this & other; }
  constexpr LineSet& operator|=(LineSet other) { return *this = *this | other; }
  constexpr LineSet& operator-=(LineSet other) { return *this = *this - other; }
  bool operator==(const LineSet& other) const {
    return low() == other.low() && high() == other.high();
  }

 private:
  using Words [[gnu::vector_size(16)]] = std::uint64_t;

  constexpr explicit LineSet(Words words) : words_(words) {}

  Words words_;
};

}  // namespace four::search
