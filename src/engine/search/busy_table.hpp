#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>

namespace four::search {

/// The positions that some thread is searching, so that the others can take something else first.
/// It is only advice: two positions may crowd each other out, and no result depends on it.
class BusyTable {
 public:
  [[nodiscard]] bool has(std::uint64_t key) const {
    return keys_[placeOf(key)].load(std::memory_order_relaxed) == key;
  }
  void add(std::uint64_t key) { keys_[placeOf(key)].store(key, std::memory_order_relaxed); }
  void remove(std::uint64_t key) { keys_[placeOf(key)].store(0, std::memory_order_relaxed); }

 private:
  static constexpr int kIndexBits = 14;

  static std::size_t placeOf(std::uint64_t key) {
    return static_cast<std::size_t>(key * 0x9e3779b97f4a7c15 >> (64 - kIndexBits));
  }

  std::array<std::atomic<std::uint64_t>, std::size_t{1} << kIndexBits> keys_{};
};

}  // namespace four::search
