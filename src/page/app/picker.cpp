#include "page/app/picker.hpp"

#include <array>
#include <cstddef>

#include "page/profile/people.hpp"
#include "page/profile/settings.hpp"
#include "page/profile/stars.hpp"

namespace four::app {
namespace {

constexpr std::array<MessageKey, kLevels.size()> kCharacters{"opponent.rookie", "opponent.casual",
                                                             "opponent.club",   "opponent.strong",
                                                             "opponent.master", "opponent.perfect"};

void describeCompany(Opponents& opponents, const profile::Store& store) {
  const profile::Settings settings(store.profile());
  const Message player = titleOfPerson(store.profile(), settings.player());
  const Message rival = titleOfPerson(store.profile(), settings.rival());
  opponents.about = say("games.pair", {{"first", player}, {"second", rival}});
  opponents.goal = say("opponent.two");
  const bool rivalStarts = settings.all().at("starts") == "rival";
  opponents.options.push_back(say("options.starts", {{"name", rivalStarts ? rival : player}}));
  opponents.start = say("picker.together");
}

}  // namespace

Message titleOfBoard(BoardSize board) {
  return say("board.title",
             {{"board", nameOf(board)}, {"columns", board.columns}, {"rows", board.rows}});
}

std::vector<BoardChoice> list(const ListBoards& /*call*/, const profile::Store& /*store*/) {
  std::vector<BoardChoice> boards;
  boards.reserve(kBoards.size());
  for (const BoardSize board : kBoards) {
    boards.push_back({board, titleOfBoard(board)});
  }
  return boards;
}

Opponents list(const ListOpponents& call, const profile::Store& store) {
  const profile::Settings::Values settings = profile::Settings(store.profile()).all();
  const auto results = resultsOf(store.profile(), store.player());
  Opponents opponents{.chosen = call.wanted, .side = settings.at("side")};
  for (const Level level : kLevels) {
    opponents.levels.push_back(
        {level, titleOf(level), starsOf(results, level), playsOn(level, call.board)});
  }
  opponents.options = {titleOfBoard(call.board)};
  const auto wanted = parseLevel(call.wanted);
  if (!wanted) {
    describeCompany(opponents, store);
    return opponents;
  }

  const Level level = profile::nearestLevel(*wanted, call.board);
  if (profile::leavesRed(level) && opponents.side == "gold" &&
      settings.at("opponent") != call.wanted && !call.sideChosen.value_or(false)) {
    opponents.side = "red";
  }
  opponents.chosen = nameOf(level);
  opponents.about = say(kCharacters[static_cast<std::size_t>(level)]);
  opponents.goal = level == wanted ? profile::describeNextStar(starsOf(results, level), level)
                                   : say("picker.noPerfect");
  opponents.options.push_back(say("options.side", {{"choice", opponents.side}}));
  opponents.start = say("play.action.promote", {{"level", titleOf(level)}});
  return opponents;
}

}  // namespace four::app
