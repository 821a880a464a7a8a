#include "tools/book/likely.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>

#include "engine/coach/hunch.hpp"
#include "engine/levels/network.hpp"
#include "engine/levels/tactics.hpp"
#include "tools/book/score_log.hpp"

namespace four::tools::book {
namespace {

/// A move that looks this much worse than another is e times less likely.
constexpr double kTemperature = 0.2 * levels::kJudgementUnit;
/// Players vary their first moves on purpose, so the temperature starts higher by this many times.
constexpr double kEarlyHeat = 5;
/// How often a move is chosen by the book.
constexpr double kBookShare = 0.25;

struct Visit {
  Position position;
  double chance = 0;
};

void scaleTo(double total, std::vector<Visit>& visits) {
  double sum = 0;
  for (const Visit& visit : visits) {
    sum += visit.chance;
  }
  for (Visit& visit : visits) {
    visit.chance *= total / sum;
  }
}

/// Where the next move leads, and how often. Nowhere if it can end the game.
std::vector<Visit> movesFrom(const Visit& from, const search::Book& book) {
  const int discs = from.position.discCount();
  const double temperature = kTemperature * (1 + (kEarlyHeat / (1 + discs)));
  const std::optional<int> score = book.score(from.position);
  std::vector<Visit> moves;
  std::vector<Visit> best;
  for (const int column : levels::sensibleColumns(from.position)) {
    const Position next = from.position.after(column);
    if (next.isOver()) {
      return {};
    }
    moves.push_back({next, std::exp(-coach::hunchAbout(next, 1).value / temperature)});
    if (score && discs < boardOf(book.board()).bookDiscs && book.score(next) == -*score) {
      best.push_back({next, 1});
    }
  }
  const double byBook = best.empty() ? 0 : kBookShare;
  scaleTo(from.chance * (1 - byBook), moves);
  scaleTo(from.chance * byBook, best);
  moves.insert(moves.end(), best.begin(), best.end());
  return moves;
}

void keepLikeliest(std::vector<Visit>& visits, std::size_t count) {
  std::ranges::stable_sort(visits, std::greater(), &Visit::chance);
  visits.resize(std::min(visits.size(), count));
}

std::vector<Visit> layerAfter(const std::vector<Visit>& layer, const search::Book& book) {
  std::map<std::uint64_t, Visit> reached;
  for (const Visit& from : layer) {
    for (const auto& [position, chance] : movesFrom(from, book)) {
      reached.try_emplace(sharedKey(position), Visit{position}).first->second.chance += chance;
    }
  }
  std::vector<Visit> next;
  next.reserve(reached.size());
  for (const auto& [key, visit] : reached) {
    next.push_back(visit);
  }
  return next;
}

}  // namespace

std::vector<Position> likeliestPositions(const Position& root, const search::Book& book, int fewest,
                                         int most, std::size_t count) {
  std::vector<Visit> found;
  std::vector<Visit> layer{{root, 1}};
  for (int discs = root.discCount() + 1; discs <= most; ++discs) {
    layer = layerAfter(layer, book);
    keepLikeliest(layer, count);
    if (discs >= fewest) {
      found.insert(found.end(), layer.begin(), layer.end());
    }
  }
  keepLikeliest(found, count);
  std::vector<Position> positions(found.size());
  std::ranges::transform(found, positions.begin(), &Visit::position);
  return positions;
}

}  // namespace four::tools::book
