#include "engine/search/proof_table.hpp"

#include <algorithm>
#include <array>
#include <new>
#include <span>
#include <thread>

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace four::search {
namespace {

#if defined(__linux__)
// Huge pages spare most look-ups a walk through the page tables.
constexpr std::align_val_t kAlignment{std::size_t{1} << 21};
#else
constexpr std::align_val_t kAlignment{64};
#endif

/// The fewest buckets that a table starts with, and how many show whether it is crowded.
constexpr std::size_t kSampleBuckets = 512;

}  // namespace

ProofTable::ProofTable(std::size_t bytes) {
  const std::size_t room = std::max(bytes, kSmallestBytes) / kBucketBytes;
  // The table must reach its full size by doubling, from a whole number of pairs of buckets.
  const int doublings = std::bit_width(room / kSampleBuckets) - 1;
  fewestBuckets_ = room >> doublings & ~std::size_t{1};
  mostBuckets_ = fewestBuckets_ << doublings;
  memory_.reset(::operator new(mostBuckets_ * kBucketBytes, kAlignment));
#if defined(__linux__)
  madvise(memory_.get(), mostBuckets_ * kBucketBytes, MADV_HUGEPAGE);
#endif
  marks_ = static_cast<Marks*>(memory_.get());
  entries_ = static_cast<Proof*>(static_cast<void*>(marks_ + mostBuckets_));
  reset();
}

void ProofTable::Release::operator()(void* memory) const {
  ::operator delete(memory, kAlignment);
}

void ProofTable::reset() {
  buckets_ = fewestBuckets_;
  std::uninitialized_value_construct_n(marks_, buckets_);
  storesUntilCheck_ = buckets_;
}

std::span<std::byte> ProofTable::lend() {
  return {static_cast<std::byte*>(memory_.get()), mostBuckets_ * kBucketBytes};
}

std::uint64_t ProofTable::takeMarks(std::size_t bucket) const {
  if (!isShared_) {
    return marks_[bucket].load(std::memory_order_relaxed);
  }
  while (true) {
    const std::uint64_t marks = marks_[bucket].exchange(kTaken, std::memory_order_acquire);
    if (marks != kTaken) {
      return marks;
    }
    std::this_thread::yield();
  }
}

bool ProofTable::findShared(Candidates candidates, Claim claim, LineSet proverLines,
                            LineSet otherLines, ProvenBound& found) const {
  const std::uint64_t marks = takeMarks(candidates.bucket);
  const bool isFound = findAlone(candidates, claim, proverLines, otherLines, found);
  marks_[candidates.bucket].store(marks, std::memory_order_release);
  return isFound;
}

void ProofTable::makeRoom() {
  while (buckets_ < mostBuckets_ && isCrowded()) {
    grow();
  }
}

void ProofTable::store(const Claim& claim, const Proof& proof, std::uint64_t nodes) {
  const auto work =
      std::min((1U << kWorkBits) - 1, static_cast<unsigned>(std::bit_width(nodes)) / 3);
  const std::uint64_t label = labelOf(claim) | work;
  const Proof entry{proof.blocked | LineSet(0, label >> kHalfLabel << kLabelShift),
                    proof.open | LineSet(0, label << kLabelShift)};
  const std::size_t bucket = bucketOf(claim.heights, claim.byMover);
  const std::uint64_t marks = takeMarks(bucket);
  const std::uint64_t vacant = ~marks & kEveryByte;
  const std::size_t way = vacant != 0 ? firstWay(vacant) : wayToReplace(bucket, entry);
  entries_[bucket * kWays + way] = entry;
  marks_[bucket].store((marks & ~(std::uint64_t{0xff} << 8 * way)) | markOf(claim.heights)
                                                                         << 8 * way,
                       std::memory_order_release);
  if (!isShared_ && --storesUntilCheck_ == 0) {
    makeRoom();
    storesUntilCheck_ = buckets_;
  }
}

/// The cheaper of a pair that is picked as if by lot. Old proofs thus leave in time, dear ones
/// last.
std::size_t ProofTable::wayToReplace(std::size_t bucket, const Proof& newcomer) const {
  const std::uint64_t lot = (newcomer.blocked.low() + labelIn(newcomer)) * hashOf(1);
  const auto way = static_cast<std::size_t>(lot >> 61);
  const auto workOf = [&](std::size_t rival) {
    return labelIn(entries_[bucket * kWays + rival]) % (1U << kWorkBits);
  };
  const std::size_t rival = way ^ (1 + static_cast<std::size_t>(lot >> 32) % (kWays - 1));
  return workOf(rival) < workOf(way) ? rival : way;
}

bool ProofTable::isCrowded() const {
  std::size_t taken = 0;
  for (std::size_t bucket = 0; bucket < kSampleBuckets; ++bucket) {
    const std::uint64_t marks = marks_[bucket].load(std::memory_order_relaxed);
    taken += static_cast<std::size_t>(std::popcount(marks & kEveryByte));
  }
  return taken > kSampleBuckets * kWays / 4;
}

void ProofTable::grow() {
  // Each pair of buckets splits in two by the next bit of the hash. Going backwards does it in
  // place.
  const std::size_t old = buckets_;
  buckets_ *= 2;
  std::array<Proof, 2 * kWays> moving;
  for (std::size_t pair = old / 2; pair-- > 0;) {
    std::size_t count = 0;
    for (std::size_t bucket = 2 * pair; bucket < 2 * pair + 2; ++bucket) {
      const std::uint64_t taken = marks_[bucket].load(std::memory_order_relaxed) & kEveryByte;
      for (std::uint64_t ways = taken; ways != 0; ways &= ways - 1) {
        moving[count++] = entries_[bucket * kWays + firstWay(ways)];
      }
    }
    std::uninitialized_value_construct_n(marks_ + 4 * pair, 4);
    for (const Proof& entry : std::span(moving).first(count)) {
      const auto key = static_cast<std::uint32_t>(labelIn(entry) >> kKeyShift);
      const std::size_t bucket = bucketOf(key >> 1, key % 2 != 0);
      const std::uint64_t marks = marks_[bucket].load(std::memory_order_relaxed);
      const std::size_t way = firstWay(~marks & kEveryByte);
      entries_[bucket * kWays + way] = entry;
      marks_[bucket].store(marks | markOf(key >> 1) << 8 * way, std::memory_order_relaxed);
    }
  }
}

}  // namespace four::search
