// How the app moves between screens: links, new games, and the stack above the game.

#include <algorithm>
#include <utility>
#include <variant>

#include "app/app.hpp"
#include "game/session_screen.hpp"
#include "learn/learn.hpp"
#include "review/analysis.hpp"
#include "review/paste.hpp"
#include "review/review.hpp"
#include "text/catalogue.hpp"

namespace four {
namespace {

/// Review, play from there, review that, and so on: beyond this the oldest screens are let go.
constexpr int kMaxDepth = 6;

}  // namespace

std::string App::fragment() const {
  return layers_.empty() ? "" : layers_.back().fragment;
}

void App::back() {
  if (layers_.empty()) {
    return;
  }
  layers_.pop_back();
  if (layers_.empty()) {
    announce(say("play.watch.returned"));
    announce(describeTurn(session_));
  } else {
    announce(screen().title);
  }
  settle();
}

void App::push(Layer layer) {
  if (!layers_.empty() && layers_.back().kind == layer.kind) {
    layers_.pop_back();
  }
  if (depth() == kMaxDepth) {
    layers_.erase(layers_.begin());
  }
  layers_.push_back(std::move(layer));
}

void App::startGame() {
  layers_.clear();
  session_.start(profile().settings.setup());
  settle();
}

void App::start(const PlayLink& link) {
  store_.set("opponent", opponentName(link.level));
  if (link.side) {
    store_.set("side", nameOf(*link.side));
  }
  if (link.board || link.level == Level::Perfect) {
    store_.set("board", nameOf(link.board.value_or(kStandardBoard)));
  }
  startGame();
}

void App::confirmLink() {
  if (const auto link = std::exchange(unconfirmedLink_, {})) {
    start(*link);
  }
}

void App::openLink(const std::string& fragment) {
  // At start-up, where the stored game stands is worth saying only if the link leaves it on show.
  std::string unsaid = std::exchange(effects_.announcement, {});
  go(fragment);
  if (effects_.announcement.empty()) {
    effects_.announcement = std::move(unsaid);
  }
  settle();
}

void App::follow(const std::string& fragment) {
  navigation_ = [this, fragment] { go(fragment); };
}

void App::go(const std::string& fragment) {
  linkAwaitingCourse_.clear();
  const auto link = parseLink(fragment);
  if (!link) {
    effects_.notice = say("link.refused", {{"cause", link.error().message}});
  } else if (const auto* moves = std::get_if<MovesLink>(&*link)) {
    pushAnalysis(moves->position);
  } else if (const auto* play = std::get_if<PlayLink>(&*link); play == nullptr) {
    goToCourse(*link, fragment);
  } else if (game().underWay()) {
    unconfirmedLink_ = *play;
    openDialog("replace");
  } else {
    start(*play);
  }
}

void App::goToCourse(const Link& link, const std::string& fragment) {
  if (!course_) {
    linkAwaitingCourse_ = fragment;
    effects_.wantsCourse = true;
    return;
  }
  const Progress& progress = profile().progress;
  const auto* lesson = std::get_if<LessonLink>(&link);
  auto activity = lesson != nullptr ? openLesson(*this, *course_, progress, lesson->id)
                                    : openPuzzle(*this, *course_, progress,
                                                 std::get<PuzzleLink>(link).id, today());
  if (activity) {
    push({Layer::Kind::Course, std::move(*activity), fragment});
  } else {
    effects_.notice = say("link.refused", {{"cause", activity.error().message}});
  }
}

bool App::loadCourse(std::string_view lessons, std::string_view puzzles) {
  // Open lessons and puzzles refer into the course, so it is never replaced.
  if (!course_) {
    auto course = parseCourse(lessons, puzzles);
    if (!course) {
      return false;
    }
    course_ = std::move(*course);
  }
  if (const std::string link = linkAwaitingCourse_; !link.empty()) {
    openLink(link);
  }
  return true;
}

void App::pushAnalysis(const Position& position) {
  push({Layer::Kind::Analysis, makeAnalysis(*this, position), linkTo(position)});
}

std::optional<Failure> App::analyse(std::string_view moves, BoardSize board) {
  const auto position = readPastedMoves(moves, board);
  if (!position) {
    return position.error();
  }
  pushAnalysis(*position);
  settle();
  return std::nullopt;
}

void App::review(const Position& game, std::optional<Side> player) {
  navigation_ = [this, game, player] {
    Host& host = *this;
    push({Layer::Kind::Review, std::make_unique<Review>(host, game, player)});
  };
}

void App::reviewPastGame(GameId id) {
  const auto& history = profile().history;
  if (const auto game = std::ranges::find(history, id, &PastGame::id); game != history.end()) {
    review(game->position, playerOf(game->setup));
    settle();
  }
}

void App::playFrom(const Position& position) {
  practiceStart_ = position;
  openDialog("practice");
}

void App::startPractice(std::optional<Level> level) {
  if (!practiceStart_.isOver() && (!level || playsOn(*level, practiceBoard()))) {
    pushPractice(practiceGame(practiceStart_, level, freshId()));
    settle();
  }
}

void App::pushPractice(const Game& game) {
  SessionHost& host = *this;
  auto session = std::make_unique<Session>(host, store_, game, Session::Kind::Practice);
  session->resume(game);
  push({Layer::Kind::Practice, std::move(session)});
}

}  // namespace four
