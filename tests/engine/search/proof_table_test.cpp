#include "engine/search/proof_table.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "core/rules/random.hpp"

namespace four::search {
namespace {

using Claim = ProofTable::Claim;

constexpr std::uint32_t kHeights = 1U << 24;

/// A proof that holds only where the prover has discs in `line`, and the other side none in the
/// next.
Proof proofOn(int line) {
  return {LineSet::only(line), LineSet::only(line + 1)};
}

std::optional<ProvenBound> find(const ProofTable& table, Claim claim, LineSet proverLines,
                                LineSet otherLines = {}) {
  ProvenBound bound;
  const auto candidates = table.candidatesFor(claim.heights, claim.byMover);
  return table.find(candidates, claim, proverLines, otherLines, bound) ? std::optional(bound)
                                                                       : std::nullopt;
}

Claim claimNumber(std::uint32_t number) {
  return {number * 2'654'435'761U % kHeights, number % 2 == 0, static_cast<int>(number % 57) - 28};
}

int lineFor(std::uint32_t number) {
  return static_cast<int>(number % (ProofTable::kMostLines - 1));
}

bool has(const ProofTable& table, std::uint32_t number) {
  const auto found = find(table, claimNumber(number), LineSet::only(lineFor(number)));
  if (found) {
    REQUIRE(found->score == claimNumber(number).score);
    REQUIRE(found->proof.blocked == proofOn(lineFor(number)).blocked);
    REQUIRE(found->proof.open == proofOn(lineFor(number)).open);
  }
  return found.has_value();
}

}  // namespace

TEST_CASE("a proof serves only its own heights and prover, and no higher score") {
  ProofTable table(0);
  Random random(1);
  for (int round = 0; round < 20; ++round) {
    table.reset();
    const auto heights = round == 0 ? 0 : static_cast<std::uint32_t>(random.next() % kHeights);
    const int score = random.below(57) - 28;
    CHECK_FALSE(find(table, {heights, true, score}, {}));
    table.store({heights, true, score}, {}, 1);
    CHECK(find(table, {heights, true, score - 1}, {}).value().score == score);
    CHECK_FALSE(find(table, {heights, true, score + 1}, {}));
    CHECK_FALSE(find(table, {heights, false, score}, {}));
    // Among so many, some share the entry's bucket and its mark.
    int confused = 0;
    for (std::uint32_t difference = 1; difference < kHeights; difference += 251) {
      confused += find(table, {heights ^ difference, true, score}, {}) ? 1 : 0;
    }
    CHECK(confused == 0);
  }
}

TEST_CASE("a proof is found only where its lines are blocked and open") {
  ProofTable table(0);
  for (int line = 0; line + 1 < ProofTable::kMostLines; ++line) {
    table.reset();
    table.store({}, proofOn(line), 1);
    const LineSet needed = LineSet::only(line);
    const LineSet others = LineSet::only((line + 2) % ProofTable::kMostLines);
    CHECK(find(table, {}, needed | others, needed | others));
    CHECK_FALSE(find(table, {}, others));
    CHECK_FALSE(find(table, {}, needed, LineSet::only(line + 1)));
  }
}

TEST_CASE("nothing that was stored before a reset is found after it") {
  ProofTable table(0);
  for (std::uint32_t heights = 0; heights < 2'000; ++heights) {
    table.store({heights}, proofOn(0), 1);
    table.store({heights}, proofOn(2), 1);
    table.reset();
    table.store({heights}, proofOn(4), 1);
    REQUIRE_FALSE(find(table, {heights}, LineSet::only(2)));
    table.reset();
  }
}

TEST_CASE("the table keeps its proofs as it grows") {
  ProofTable table(16 << 20);
  table.share();
  const std::size_t atFirst = table.capacity();
  std::vector<std::uint32_t> held;
  for (std::uint32_t number = 0; table.capacity() < 32 * atFirst;) {
    for (const std::size_t end = table.capacity() / 2; number < end; ++number) {
      table.store(claimNumber(number), proofOn(lineFor(number)), 1);
      held.push_back(number);
    }
    std::erase_if(held, [&](std::uint32_t each) { return !has(table, each); });
    const std::size_t before = table.capacity();
    table.makeRoom();
    REQUIRE(table.capacity() > before);
    REQUIRE(held.size() > number / 2);
    CHECK(std::ranges::all_of(held, [&](std::uint32_t each) { return has(table, each); }));
  }
  table.reset();
  CHECK(table.capacity() == atFirst);
}

TEST_CASE("a full table keeps within its memory, and a dear proof outlasts any number of cheap") {
  ProofTable table(ProofTable::kSmallestBytes);
  table.store(claimNumber(0), proofOn(lineFor(0)), 1'000'000);
  constexpr std::uint32_t kLast = 300'000;
  for (std::uint32_t number = 1; number <= kLast; ++number) {
    table.store(claimNumber(number), proofOn(lineFor(number)), 3);
  }
  CHECK(table.capacity() * sizeof(Proof) > ProofTable::kSmallestBytes * 9 / 10);
  CHECK(table.capacity() * sizeof(Proof) < ProofTable::kSmallestBytes);
  CHECK(has(table, 0));
  CHECK(has(table, kLast));
}

}  // namespace four::search
