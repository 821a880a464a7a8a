#include "engine/coach/best_play.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "engine/coach/tactics.hpp"

namespace four::coach {
namespace {

/// How many of the moves in `position` are proven to be worth less than `score`. It stops asking
/// once the count is sure to fall short of `least`.
int countBelow(Prover& prover, const Position& position, int score, int least,
               search::Budget& allowance) {
  std::vector<int> columns = position.legalColumns();
  // The sound moves, which end the count, are most often near the centre.
  std::ranges::sort(columns, {}, [&](int column) {
    return std::pair(position.size().offCentre(column), column);
  });
  int count = static_cast<int>(columns.size());
  for (const int column : columns) {
    if (count >= least && prover.moveReaches(position, column, score, allowance).value_or(true)) {
      --count;
    }
  }
  return count;
}

/// Those of `columns` that leave the most replies worth less than `score`.
std::vector<int> withMostPitfalls(Prover& prover, const Position& position,
                                  const std::vector<int>& columns, int score,
                                  search::Budget& allowance) {
  if (columns.size() == 1) {
    return columns;
  }
  std::vector<int> trickiest;
  int most = 0;
  for (const int column : columns) {
    const int pitfalls = countBelow(prover, position.after(column), score, most, allowance);
    if (pitfalls > most) {
      most = pitfalls;
      trickiest.clear();
    }
    if (pitfalls == most) {
      trickiest.push_back(column);
    }
  }
  return trickiest;
}

/// Whether some move is known to be worth `score`, and every other one is known not to be.
bool isLastHope(const Prover& prover, const Position& position, int column, int score) {
  return prover.known(position).low >= score &&
         std::ranges::all_of(position.legalColumns(), [&](int other) {
           return other == column || prover.known(position, other).high < score;
         });
}

std::optional<int> firstReaching(Prover& prover, const Position& position,
                                 const std::vector<int>& columns, int score,
                                 search::Budget& allowance) {
  for (const int column : columns) {
    if (isLastHope(prover, position, column, score)) {
      prover.narrow(position.after(column), -atLeast(score));
    }
    if (prover.moveReaches(position, column, score, allowance).value_or(false)) {
      return column;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<int> findMove(Prover& prover, const Position& position, int score,
                            search::Budget& allowance, std::optional<int> preferred) {
  std::vector<int> columns = candidates(position);
  if (preferred) {
    columns.insert(columns.begin(), *preferred);
  }
  return firstReaching(prover, position, columns, score, allowance);
}

std::optional<int> findNaturalMove(Prover& prover, const Position& position, int score,
                                   std::optional<int> last, search::Budget& allowance) {
  const Tactics tactics(position);
  std::vector<int> columns = candidates(position);
  std::ranges::stable_sort(columns, {}, [&](int column) {
    const bool wastesThreat = ((tactics.hole(column) << 1) & tactics.threats()) != 0;
    return std::tuple(tactics.handedOverBy(column) != 0, tactics.doubleThreat(column) == 0,
                      wastesThreat, column != last);
  });
  return firstReaching(prover, position, columns, score, allowance);
}

std::optional<int> findProvenMove(Prover& prover, const Position& position, ScoreRange range,
                                  search::Budget& allowance, std::optional<int> preferred) {
  if (!range.exact() && range.outcome() != Outcome::Win) {
    return std::nullopt;
  }
  return findMove(prover, position, range.low, allowance, preferred);
}

std::optional<int> findEasiestMove(Prover& prover, const Position& position, ScoreRange range,
                                   search::Budget& allowance) {
  // The proof of the range has usually left its move in the table.
  search::Budget glance;
  if (const auto column = findProvenMove(prover, position, range, glance)) {
    return column;
  }
  return prover.interrupted()
             ? std::nullopt
             : findProvenMove(prover, position, range, allowance, prover.hunch(position).column);
}

int findTrickiestMove(Prover& prover, const Position& position, int score, int known,
                      search::Budget& allowance) {
  std::vector<int> equals = candidates(position);
  std::erase_if(equals, [&](int column) {
    return !prover.moveReaches(position, column, score, allowance).value_or(false);
  });
  if (equals.empty()) {
    return known;
  }
  // A side that is lost has no result to throw away.
  if (score <= 0) {
    equals = withMostPitfalls(prover, position, equals, score == 0 ? 0 : 1, allowance);
  }
  return withMostPitfalls(prover, position, equals, -score, allowance).front();
}

std::vector<int> findBestLine(Prover& prover, const Position& position, int column, int score,
                              search::Budget& allowance) {
  std::vector<int> line{column};
  for (Position ahead = position.after(column); !ahead.isOver(); ahead = ahead.after(line.back())) {
    score = -score;
    const auto next = findNaturalMove(prover, ahead, score, line.back(), allowance);
    if (!next) {
      return {};
    }
    line.push_back(*next);
  }
  return line;
}

Finish::Finish(const Position& position, const std::vector<int>& line) {
  Position end = position;
  Position beforeWin = position;
  Position beforeDefence = position;
  for (const int column : line) {
    beforeDefence = beforeWin;
    beforeWin = end;
    end = end.after(column);
  }
  if (!end.winner()) {
    return;
  }

  hole = end.occupied() ^ beforeWin.occupied();
  four = end.winningDiscs();
  zugzwang = line.size() > 2 && Tactics(beforeDefence).passed().wins() == 0;
}

}  // namespace four::coach
