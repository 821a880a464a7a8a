#include "page/app/picker.hpp"

#include <array>
#include <cstddef>
#include <string>

#include "core/course/even_openings.hpp"
#include "page/app/clock_choices.hpp"
#include "page/profile/people.hpp"
#include "page/profile/result_totals.hpp"
#include "page/profile/settings.hpp"
#include "page/profile/stars.hpp"

namespace four::app {
namespace {

constexpr std::array<MessageKey, kLevels.size()> kCharacters{"opponent.rookie", "opponent.casual",
                                                             "opponent.club",   "opponent.strong",
                                                             "opponent.master", "opponent.perfect"};

/// In the order of `kOpeningRules`.
constexpr std::array<MessageKey, 3> kOpeningTitles{"options.emptyBoard", "even.title",
                                                   "swap.title"};

Message titleOfOpening(profile::OpeningRule rule) {
  return say(kOpeningTitles[static_cast<std::size_t>(rule)]);
}

/// The chosen terms, less an even opening on a board that has none.
profile::Terms termsOn(BoardSize board, profile::Terms terms) {
  if (terms.opening == profile::OpeningRule::Even && !course::hasEvenOpenings(board)) {
    terms.opening = profile::OpeningRule::Empty;
  }
  return terms;
}

void describeTerms(std::vector<Message>& options, const profile::Terms& terms) {
  if (terms.length) {
    options.push_back(titleOfMatch(*terms.length));
  } else if (!terms.aids) {
    options.push_back(say("aids.off"));
  }
  if (terms.opening != profile::OpeningRule::Empty) {
    options.push_back(titleOfOpening(terms.opening));
  }
}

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
  const auto& rivalries = store.profile().total<profile::Rivalries>(store.player());
  const auto starsOf = [&](Level level) {
    return rivalries.with(profile::Seat::computer(level)).stars;
  };
  Opponents opponents{.chosen = call.wanted, .side = settings.at("side")};
  for (const Level level : kLevels) {
    opponents.levels.push_back({level, titleOf(level), starsOf(level), playsOn(level, call.board)});
  }
  if (const auto clock = profile::Settings(store.profile()).clock()) {
    opponents.options.push_back(titleOfClock(*clock));
  }
  const auto wanted = parseLevel(call.wanted);
  describeTerms(opponents.options,
                termsOn(call.board, profile::Settings(store.profile()).terms(!wanted)));
  // The usual board gives up its place to anything less usual.
  if (opponents.options.empty() || call.board != kStandardBoard) {
    opponents.options.insert(opponents.options.begin(), titleOfBoard(call.board));
  }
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
  opponents.goal =
      level == wanted ? profile::describeNextStar(starsOf(level), level) : say("picker.noPerfect");
  opponents.options.push_back(say("options.side", {{"choice", opponents.side}}));
  opponents.start = say("play.action.promote", {{"level", titleOf(level)}});
  return opponents;
}

TermChoices list(const ListTerms& call, const profile::Store& /*store*/) {
  using profile::MatchLength;
  using profile::OpeningRule;
  const BoardSize board = call.options.board;
  const profile::Terms terms = termsOn(board, call.options.terms(call.twoPeople));
  TermChoices choices{.lengths = {{"single", say("match.single")}},
                      .length = terms.length ? terms.length->name() : "single",
                      .mostWins = MatchLength::kMostWins,
                      .opening = std::string(nameOf(terms.opening)),
                      .offersAids = call.twoPeople && !terms.length,
                      .alternates = terms.length || terms.opening == OpeningRule::Even};
  for (int count = 2; count <= MatchLength::kMostGames; count += 2) {
    const MatchLength length{MatchLength::Kind::BestOf, count};
    choices.lengths.push_back({length.name(), titleOfMatch(length)});
  }
  choices.lengths.push_back({"first-to-", say("match.firstTo.choice")});
  if (terms.length && terms.length->kind == MatchLength::Kind::FirstTo) {
    choices.length = choices.lengths.back().value;
    choices.wins = terms.length->count;
  }
  for (const OpeningRule rule : profile::kOpeningRules) {
    if ((rule != OpeningRule::Even || course::hasEvenOpenings(board)) &&
        (rule != OpeningRule::Swap || call.twoPeople)) {
      choices.openings.push_back({std::string(nameOf(rule)), titleOfOpening(rule)});
    }
  }
  if (terms.opening != OpeningRule::Empty) {
    choices.aboutOpening = say(terms.opening == OpeningRule::Even ? "even.about" : "swap.about");
  }
  return choices;
}

}  // namespace four::app
