#include "engine/coach/hunch.hpp"

#include <cstdint>

#include "engine/levels/characters.hpp"
#include "engine/levels/lookahead.hpp"

namespace four::coach {
namespace {

constexpr int kTableBits = 12;
constexpr std::uint64_t kNodes = 1500;

}  // namespace

// NOLINTNEXTLINE(misc-no-recursion): one call for each forced move.
Hunch hunchAbout(const Position& position) {
  levels::LookaheadTable table(kTableBits);
  levels::Foresight foresight = levels::bestForesight(position.size());
  foresight.nodes = kNodes;
  Random random(position.key());
  levels::Lookahead lookahead(table, position, foresight, random);
  const auto [column, value] = lookahead.finish();
  const Position next = position.after(column);
  // A forced move is not searched, and so has no value of its own.
  const bool judged = lookahead.hasChoice() || value != 0 || next.isOver();
  return {column, judged ? value > 0 : !hunchAbout(next).hopeful};
}

}  // namespace four::coach
