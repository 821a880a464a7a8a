#pragma once

#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "engine/search/proof.hpp"

namespace four::search {

/// Remembers proofs, filed under the heights of the columns and the prover.
///
/// A bucket has eight entries, and one word of marks with a byte of each one's hash, so most
/// look-ups read that word alone. An entry holds its whole key, so no two are ever confused. The
/// table starts small, where it fits the processor's caches and is quick to clear, and doubles as
/// it fills. It has a cache line to itself, or one thread's stores would stall another's look-ups.
class alignas(64) ProofTable {
 public:
  /// A claim that the prover scores at least `score`, with the columns at these heights.
  struct Claim {
    std::uint32_t heights = 0;
    bool byMover = false;
    int score = 0;
  };

  static constexpr std::size_t kSmallestBytes = std::size_t{1} << 20;
  /// An entry keeps its key in the bits that follow the lines.
  static constexpr int kMostLines = 111;

  /// Keeps within `bytes`, or `kSmallestBytes` if that is more.
  explicit ProofTable(std::size_t bytes);

  /// Forgets everything.
  void reset();
  /// All its memory, for another use. It must be `reset` before it is used again.
  [[nodiscard]] std::span<std::byte> lend();
  /// From now on, several threads may find and store at once, and the table grows only when told.
  void share() { isShared_ = true; }
  /// Doubles the table until it has room to spare, or can grow no more. Requires sole use of it.
  void makeRoom();
  /// How many entries it has room for at present.
  [[nodiscard]] std::size_t capacity() const { return buckets_ * kWays; }

  /// Starts to fetch the marks for these heights.
  void prefetchMarks(std::uint32_t heights) const {
    __builtin_prefetch(marks_ + bucketOf(heights, false));
  }

  /// The entries that may bear out a claim.
  struct Candidates {
    std::size_t bucket = 0;
    std::uint64_t ways = 0;  ///< The top bit of each one's byte.
  };

  /// Also starts to fetch the first of them. The next `store` may make the result stale.
  [[nodiscard, gnu::always_inline]] Candidates candidatesFor(std::uint32_t heights,
                                                             bool byMover) const {
    const std::size_t bucket = bucketOf(heights, byMover);
    const std::uint64_t marks = marks_[bucket].load(std::memory_order_relaxed);
    const std::uint64_t differing = marks ^ markOf(heights) * kEveryByte;
    // Subtraction sets the top bit of a byte that is zero. Its borrow can set a vacant byte's too.
    const std::uint64_t ways = (differing - kEveryByte) & ~differing & (marks & kEveryByte) << 7;
    __builtin_prefetch(&entries_[bucket * kWays + firstWay(ways)]);
    return {bucket, ways};
  }

  /// Looks for a proof of `claim` that holds where the two sides have discs in these lines. The
  /// score that it gives is the prover's, and may be higher than was claimed.
  [[gnu::always_inline]] bool find(Candidates candidates, Claim claim, LineSet proverLines,
                                   LineSet otherLines, ProvenBound& found) const {
    if (isShared_) [[unlikely]] {
      return findShared(candidates, claim, proverLines, otherLines, found);
    }
    return findAlone(candidates, claim, proverLines, otherLines, found);
  }

  /// `nodes` is what the proof cost to find. Of two rivals for a place, the dearer stays.
  void store(const Claim& claim, const Proof& proof, std::uint64_t nodes);

 private:
  static constexpr std::size_t kWays = 8;
  static constexpr std::uint64_t kEveryByte = 0x0101010101010101;

  // From the top, a label has 24 bits of heights, the prover, 6 bits of score and 3 of work. Half
  // of it follows the lines in each of a proof's sets.
  static constexpr int kWorkBits = 3;
  static constexpr int kKeyShift = kWorkBits + 6;
  static constexpr int kScoreBias = 32;
  static constexpr int kHalfLabel = 128 - kMostLines;
  static constexpr int kLabelShift = 64 - kHalfLabel;
  static constexpr LineSet kLabelBits{0, ~std::uint64_t{0} << kLabelShift};

  using Marks = std::atomic<std::uint64_t>;
  /// In place of the marks of a bucket that a thread is using. To a look-up, it seems empty.
  static constexpr std::uint64_t kTaken = 2;
  static constexpr std::size_t kBucketBytes = sizeof(Marks) + kWays * sizeof(Proof);
  struct Release {
    void operator()(void* memory) const;
  };

  static constexpr std::uint64_t labelOf(Claim claim) {
    return (std::uint64_t{claim.heights} << 1 | (claim.byMover ? 1U : 0U)) << kKeyShift |
           static_cast<std::uint64_t>(claim.score + kScoreBias) << kWorkBits;
  }
  static std::uint64_t labelIn(const Proof& entry) {
    return entry.blocked.high() >> kLabelShift << kHalfLabel | entry.open.high() >> kLabelShift;
  }
  static constexpr int scoreIn(std::uint64_t label) {
    return static_cast<int>(label % (1U << kKeyShift) >> kWorkBits) - kScoreBias;
  }

  static constexpr std::uint64_t hashOf(std::uint32_t heights) {
    return heights * std::uint64_t{0x9e3779b97f4a7c15};
  }
  /// Odd, since zero marks a vacant entry.
  static constexpr std::uint64_t markOf(std::uint32_t heights) {
    return (hashOf(heights) >> 24 & 0xff) | 1;
  }
  static constexpr std::size_t firstWay(std::uint64_t ways) { return firstBit(ways) / 8; }

  /// The two provers have neighbouring buckets, so that their marks are fetched together.
  [[nodiscard]] std::size_t bucketOf(std::uint32_t heights, bool byMover) const {
    const auto pair = static_cast<std::size_t>((hashOf(heights) >> 32) * buckets_ >> 33);
    return 2 * pair + (byMover ? 1U : 0U);
  }

  [[gnu::always_inline]] bool findAlone(Candidates candidates, Claim claim, LineSet proverLines,
                                        LineSet otherLines, ProvenBound& found) const {
    const std::uint64_t least = labelOf(claim);
    for (std::uint64_t ways = candidates.ways; ways != 0; ways &= ways - 1) {
      const Proof& entry = entries_[candidates.bucket * kWays + firstWay(ways)];
      if (entry.holdsFor(proverLines | kLabelBits, otherLines)) {
        if (const std::uint64_t label = labelIn(entry);
            label >= least && (label ^ least) >> kKeyShift == 0) {
          found = {{entry.blocked - kLabelBits, entry.open - kLabelBits}, scoreIn(label)};
          return true;
        }
      }
    }
    return false;
  }
  [[gnu::noinline]] bool findShared(Candidates candidates, Claim claim, LineSet proverLines,
                                    LineSet otherLines, ProvenBound& found) const;
  /// Returns a bucket's marks, and keeps other threads out of it until they are put back.
  [[nodiscard]] std::uint64_t takeMarks(std::size_t bucket) const;
  [[nodiscard]] std::size_t wayToReplace(std::size_t bucket, const Proof& newcomer) const;
  [[nodiscard]] bool isCrowded() const;
  [[gnu::noinline]] void grow();

  std::size_t buckets_ = 0;
  Marks* marks_ = nullptr;
  Proof* entries_ = nullptr;
  bool isShared_ = false;
  std::size_t storesUntilCheck_ = 0;
  std::size_t fewestBuckets_ = 0;
  std::size_t mostBuckets_ = 0;
  std::unique_ptr<void, Release> memory_;
};

}  // namespace four::search
