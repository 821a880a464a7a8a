#include "engine/coach/hunch.hpp"

#include <bit>
#include <vector>

#include "engine/levels/characters.hpp"
#include "engine/levels/lookahead.hpp"

namespace four::coach {
namespace {

constexpr int kNearlyAsGood = 3 * levels::kJudgementUnit / 5;

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): one call for each forced move.
Hunch hunchAbout(const Position& position, std::uint64_t nodes) {
  levels::LookaheadTable table(1 + static_cast<int>(std::bit_width(nodes)));
  levels::Foresight foresight = levels::bestForesight(position.size());
  foresight.nodes = nodes;
  foresight.choices = 2;
  Random random(position.key());
  levels::Lookahead lookahead(table, position, foresight, random);
  const levels::Lookahead::Choice drawn = lookahead.finish();
  const std::vector<levels::Lookahead::Choice>& best = lookahead.shortlist();
  const auto [column, value] = best.empty() ? drawn : best.front();
  const Position next = position.after(column);
  if (lookahead.hasChoice() || value != 0 || next.isOver()) {
    const bool close = best.size() > 1 && best[1].value >= value - kNearlyAsGood;
    return {column, close ? std::optional(best[1].column) : std::nullopt, value, lookahead.nodes()};
  }
  // A forced move is not searched, and so has no value of its own.
  const Hunch reply = hunchAbout(next, nodes);
  return {column, std::nullopt, -reply.value, reply.nodes};
}

}  // namespace four::coach
