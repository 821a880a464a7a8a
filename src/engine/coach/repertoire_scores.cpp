#include "engine/coach/repertoire_scores.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "engine/levels/repertoire.hpp"

namespace four::coach {
namespace {

/// Sorted by `sharedKey`, which can occur several times.
using Findings = std::vector<std::pair<std::uint64_t, ScoreRange>>;

Findings findingsOf(const levels::Repertoire& repertoire) {
  Findings findings;
  const auto add = [&](const Position& position, ScoreRange range) {
    if (range != ScoreRange()) {
      findings.emplace_back(levels::sharedKey(position), range);
    }
  };
  // No move does better for its player than the position before it.
  const auto addWithMoves = [&](const Position& position, ScoreRange range) {
    add(position, range);
    for (const int column : position.legalColumns()) {
      add(position.after(column), {.low = -range.high});
    }
  };
  for (const auto& [key, entry] : repertoire.entries()) {
    const Position& position = entry.line.position();
    const ScoreRange range = rangeOf(entry.decision.outcome);
    addWithMoves(position, range);
    addWithMoves(position.after(entry.decision.column), -range);
  }
  std::ranges::sort(findings, {}, &Findings::value_type::first);
  return findings;
}

}  // namespace

ScoreRange provenByRepertoire(const Position& position) {
  const Findings& findings = withBoard(position.size(), []<BoardSize Size>() -> const Findings& {
    static const Findings kFindings = findingsOf(levels::Repertoire::shipped(Size));
    return kFindings;
  });
  ScoreRange range;
  if (!findings.empty()) {
    for (const auto& [key, found] : std::ranges::equal_range(findings, levels::sharedKey(position),
                                                             {}, &Findings::value_type::first)) {
      range = range & found;
    }
  }
  return range;
}

}  // namespace four::coach
