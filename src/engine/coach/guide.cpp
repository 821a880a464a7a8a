#include "engine/coach/guide.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "engine/levels/tactics.hpp"

namespace four::coach {
namespace {

/// The favourite's nodes in the first round of a race, by the turns that are guided after it.
constexpr std::array<std::uint64_t, 3> kFirstRound{40'000, 120'000, 360'000};
constexpr int kTurns = kFirstRound.size() - 1;
/// The favourite has this many times as much as each of the others, until it is refuted.
constexpr std::uint64_t kOdds = 3;
/// For the network to choose a move, and before that for the solver to do without it.
constexpr std::uint64_t kLook = 4'000;
constexpr std::uint64_t kFirstLook = 12'000;
/// For the network to rank a defence.
constexpr std::uint64_t kPeek = 100;

constexpr std::uint64_t lookFor(int turns) {
  return turns == kTurns ? kFirstLook : kLook;
}

}  // namespace

void Guide::proveHunch(const Position& position, search::Budget& allowance) {
  if (prover_.known(position).outcome() || prover_.interrupted() || allowance.nodes == 0) {
    return;
  }
  if (prover_.hunch(position, kFirstLook, allowance).hopeful()) {
    attack(position, 1, kTurns, allowance);
  } else {
    defend(position, 0, kTurns + 1, allowance);
  }
}

// NOLINTBEGIN(misc-no-recursion): a few turns deep, and one more for each forced move.

template <typename Prove>
std::optional<bool> Guide::within(const Position& position, std::uint64_t nodes,
                                  search::Budget& allowance, Prove prove) {
  std::uint64_t& spent = spent_[position.key()];
  const std::uint64_t granted = std::min(allowance.nodes, nodes - std::min(nodes, spent));
  search::Budget share{granted};
  const std::optional<bool> answer = prove(share);
  spent += granted - share.nodes;
  allowance.nodes -= granted - share.nodes;
  return answer;
}

std::optional<bool> Guide::ask(const Position& position, int score, std::uint64_t nodes,
                               search::Budget& allowance) {
  return within(position, nodes, allowance,
                [&](search::Budget& share) { return prover_.reaches(position, score, share); });
}

std::optional<bool> Guide::attack(const Position& position, int score, int turns,
                                  search::Budget& allowance) {
  std::optional<bool> answer = ask(position, score, kLook, allowance);
  for (std::uint64_t nodes = kFirstRound[static_cast<std::size_t>(turns)];
       !answer.has_value() && allowance.nodes > 0 && !prover_.interrupted(); nodes *= 2) {
    answer = race(position, score, turns, nodes, allowance);
  }
  return answer;
}

std::optional<bool> Guide::race(const Position& position, int score, int turns, std::uint64_t nodes,
                                search::Budget& allowance) {
  const Hunch hunch = prover_.hunch(position, lookFor(turns), allowance);
  const auto refutes = [&](int column, std::uint64_t most) {
    const Position next = position.after(column);
    return within(next, most, allowance,
                  [&](search::Budget& share) { return defend(next, 1 - score, turns, share); });
  };
  const std::optional<bool> refuted = refutes(hunch.column, nodes);
  const std::uint64_t others = refuted == true ? nodes : nodes / kOdds;
  if (refuted == false || (hunch.second && refutes(*hunch.second, others) == false)) {
    prover_.narrow(position, atLeast(score));
    return true;
  }
  return ask(position, score, others, allowance);
}

std::optional<bool> Guide::defend(const Position& position, int score, int turns,
                                  search::Budget& allowance) {
  const std::optional<bool> known = reaches(prover_.known(position), score);
  if (known.has_value() || allowance.nodes == 0 || prover_.interrupted()) {
    return known;
  }
  if (turns == 0) {
    return prover_.reaches(position, score, allowance);
  }
  // The toughest defence is the likeliest to refute, and its proof answers much of the others.
  std::vector<int> columns = levels::sensibleColumns(position);
  std::ranges::stable_sort(columns, {}, [&](int column) {
    const Position next = position.after(column);
    return next.isOver() ? 0 : prover_.hunch(next, kPeek, allowance).value;
  });
  const int later = std::min(columns.size() > 1 ? turns - 1 : turns, kTurns);
  for (const int column : columns) {
    const std::optional<bool> beaten = attack(position.after(column), 1 - score, later, allowance);
    if (!beaten.has_value()) {
      return std::nullopt;
    }
    if (!*beaten) {
      prover_.narrow(position, atLeast(score));
      return true;
    }
  }
  // Any other column loses at once, and so no later than these.
  prover_.narrow(position, below(score));
  return false;
}

// NOLINTEND(misc-no-recursion)

}  // namespace four::coach
