#include "page/play/play_link.hpp"

#include "page/profile/timing.hpp"

namespace four::play {

Result<PlayLink> readPlayLink(const notation::Link& link, BoardSize chosenBoard) {
  const auto board = link.board();
  if (!board) {
    return board.error();
  }
  PlayLink play{link.word("play"), parseSide(link.word("side")), *board};
  const auto level = parseLevel(play.opponent);
  if (!level && play.opponent != "two") {
    return link.refuse("link.badLevel", "play");
  }
  if (!play.side && link.has("side")) {
    return link.refuse("link.badSide", "side");
  }
  if (const auto clock = profile::TimeControl::parse(link.word("clock"))) {
    play.choices.emplace_back("clock", clock->name());
  } else if (link.word("clock") == profile::kNoClock) {
    play.choices.emplace_back("clock", profile::kNoClock);
  } else if (link.has("clock")) {
    return link.refuse("link.badClock", "clock");
  }
  if (level && !play.board && !playsOn(*level, chosenBoard)) {
    play.board = kStandardBoard;
  }
  if (level && play.board && !playsOn(*level, *play.board)) {
    return Failure{say("link.perfectBoard")};
  }
  return play;
}

bool namesTerms(const notation::Link& link) {
  return link.has("length") || link.has("first-to") || link.has("opening") || link.has("aids");
}

}  // namespace four::play
