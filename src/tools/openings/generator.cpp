#include "tools/openings/generator.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "core/notation/moves.hpp"
#include "core/rules/bitboard.hpp"
#include "tools/openings/notes.hpp"
#include "tools/openings/replies.hpp"

namespace four::tools::openings {
namespace {

using course::keyEitherWay;

/// A position, however it is reached and whichever way round.
struct Junction {
  GameRecord game;
  double chance = 0;
  /// The orders of moves by which Master reaches it, since Master notices being copied.
  std::vector<GameRecord> byMaster = {};
  /// The keys of the positions that the course goes on to, likeliest first.
  std::vector<std::uint64_t> next = {};
};

using Layer = std::map<std::uint64_t, Junction>;

/// Adds one more way of reaching a position.
void arrive(Layer& layer, const Junction& from, int column, double share, bool byMaster) {
  const GameRecord game = from.game.after(column);
  Junction& to = layer.try_emplace(keyEitherWay(game.position()), Junction{game}).first->second;
  to.chance += from.chance * share;
  for (const GameRecord& order : byMaster ? from.byMaster : std::vector<GameRecord>()) {
    const GameRecord longer = order.after(column);
    const GameRecord turned = longer.position() == to.game.position() ? longer : longer.mirrored();
    if (std::ranges::find(to.byMaster, turned) == to.byMaster.end()) {
      to.byMaster.push_back(turned);
    }
  }
}

class CourseMaker {
 public:
  CourseMaker(Side side, double leastChance, const search::Book& book)
      : course_{side}, leastChance_(leastChance) {
    solver_.setBook(&book);
    coach_.setBook(book);
  }

  course::OpeningCourse make() {
    Layer layer{{keyEitherWay(Position()), {GameRecord(), 1, {GameRecord()}}}};
    for (int discs = 0; !layer.empty(); ++discs) {
      Layer deeper = Position::sideOfMove(discs) == course_.side ? teach(layer) : answer(layer);
      graph_.merge(layer);
      layer = std::move(deeper);
    }
    walk(GameRecord());
    return course_;
  }

 private:
  Layer teach(Layer& layer) {
    Layer deeper;
    for (auto& [key, junction] : layer) {
      const int column = choose(junction.game, deeper);
      junction.next = {keyEitherWay(junction.game.position().after(column))};
      arrive(deeper, junction, column, 1, true);
    }
    return deeper;
  }

  Layer answer(Layer& layer) {
    Layer deeper;
    for (auto& [key, junction] : layer) {
      const Position& position = junction.game.position();
      const bool trapped = hasSeveral(position.winningHoles(course_.side));
      if (position.discCount() <= Replies::kMostDiscs && !trapped) {
        addReplies(junction, deeper);
      }
    }
    // Every first move is answered, however rare.
    std::erase_if(deeper, [&](const auto& entry) {
      const Junction& junction = entry.second;
      return junction.byMaster.empty() && junction.chance < leastChance_ &&
             junction.game.moveCount() > 2;
    });
    for (auto& [key, junction] : layer) {
      std::erase_if(junction.next, [&](std::uint64_t next) { return !deeper.contains(next); });
      std::ranges::stable_sort(junction.next, std::greater(),
                               [&](std::uint64_t next) { return deeper.at(next).chance; });
    }
    return deeper;
  }

  void addReplies(Junction& junction, Layer& deeper) {
    std::set<int> masters;
    for (const GameRecord& order : junction.byMaster) {
      masters.merge(replies_.ofMaster(order));
    }
    const auto chances = replies_.chances(junction.game);
    for (const int column : junction.game.position().legalColumns()) {
      arrive(deeper, junction, column, chances[static_cast<std::size_t>(column)],
             masters.contains(column));
      const std::uint64_t key = keyEitherWay(junction.game.position().after(column));
      if (std::ranges::find(junction.next, key) == junction.next.end()) {
        junction.next.push_back(key);
      }
    }
  }

  /// Red's move keeps the win, and gold's is best. Of those, one that is easy to remember is worth
  /// a slower win: it leads to a position that is taught anyway, or is central, or goes on top.
  int choose(const GameRecord& game, const Layer& taught) {
    const Position& position = game.position();
    const int best = solver_.solve(position);
    const bool soon = best > 0 && turnsToWin(position, best) <= 6;
    const int least = course_.side == Side::Red && !soon ? 1 : best;
    std::pair<int, int> choice{std::numeric_limits<int>::min(), 0};
    for (const int column : position.legalColumns()) {
      const Position next = position.after(column);
      search::Budget budget = search::Budget::unlimited();
      if (solver_.reaches(next, 1 - least, budget).value_or(true)) {
        continue;
      }
      const int merit = -2 * solver_.solve(next) + (taught.contains(keyEitherWay(next)) ? 8 : 0) +
                        (game.moveCount() > 0 && column == game.lastMove() ? 2 : 0) -
                        game.board().offCentre(column);
      choice = std::max(choice, {merit, column});
    }
    return choice.second;
  }

  /// Writes the lines. One that joins another follows only the likeliest way on.
  // NOLINTNEXTLINE(misc-no-recursion): one call for each of nine discs.
  void walk(const GameRecord& game) {
    const std::uint64_t key = keyEitherWay(game.position());
    std::vector<std::uint64_t> next = graph_.at(key).next;
    if (game.moveCount() > 0 && game.position().sideToMove() != course_.side &&
        !course_.taught(game)) {
      const Outcome outcome = outcomeOf(-solver_.solve(game.position()));
      course_.moves.push_back(
          {game, outcome, reasonFor(game, solver_),
           next.empty() ? std::optional(planFor(game, outcome, coach_)) : std::nullopt});
    }
    if (next.empty()) {
      course_.lines.push_back(game);
    } else if (!walked_.insert(key).second) {
      next.resize(1);
    }
    for (const std::uint64_t onward : next) {
      const std::vector<int> columns = game.position().legalColumns();
      walk(game.after(*std::ranges::find(columns, onward, [&](int column) {
        return keyEitherWay(game.position().after(column));
      })));
    }
  }

  course::OpeningCourse course_;
  double leastChance_;
  search::Solver solver_{std::size_t{64} << 20};
  coach::Service coach_;
  Replies replies_;
  Layer graph_;
  std::set<std::uint64_t> walked_;
};

std::string inQuotes(std::string_view text) {
  return '"' + std::string(text) + '"';
}

std::string formatNote(const course::Note& note) {
  std::string text(nameOf(note.point));
  for (const Cell hole : note.holes) {
    text += " " + std::to_string(hole.column + 1) + std::to_string(hole.row + 1);
  }
  return inQuotes(text);
}

std::string formatMove(const course::OpeningMove& move) {
  return "{\"moves\":" + inQuotes(notation::formatMoves(move.game)) +
         ",\"result\":" + inQuotes(nameOf(move.outcome)) +
         ",\"reason\":" + formatNote(move.reason) +
         (move.plan ? ",\"plan\":" + formatNote(*move.plan) : "") + "}";
}

/// One on each line.
std::string formatEach(const auto& items, auto format) {
  std::string text;
  for (const auto& item : items) {
    text += (text.empty() ? "\n" : ",\n") + format(item);
  }
  return text + "\n";
}

}  // namespace

course::OpeningCourse makeCourse(Side side, double leastChance, const search::Book& book) {
  return CourseMaker(side, leastChance, book).make();
}

std::string formatCourses(std::span<const course::OpeningCourse> courses) {
  const auto formatLine = [](const GameRecord& line) {
    return inQuotes(notation::formatMoves(line));
  };
  const auto formatCourse = [&](const course::OpeningCourse& course) {
    return inQuotes(nameOf(course.side)) + ":{\"lines\":[" + formatEach(course.lines, formatLine) +
           "],\"moves\":[" + formatEach(course.moves, formatMove) + "]}";
  };
  return "{" + formatEach(courses, formatCourse) + "}\n";
}

}  // namespace four::tools::openings
