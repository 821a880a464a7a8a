#include "page/view/motion.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "core/rules/lines.hpp"
#include "page/screen/fall.hpp"

namespace four::view {
namespace {

using screen::kGravity;
using screen::kPush;
using screen::startRow;

/// The share of its speed that a disc keeps in each of its two bounces.
constexpr double kBounce = 0.18;

constexpr double kClearStaggerMs = 22;
constexpr double kRevealMs = 420;
constexpr double kCelebrationMs = 1500;
constexpr double kRefusalMs = 600;
constexpr double kSlideMs = 90;

double fallen(double elapsedMs) {
  const double time = std::max(0.0, elapsedMs);
  return (kPush + kGravity * time / 2) * time;
}

/// A disc's height above its hole some time after the first impact, until it comes to rest.
std::optional<double> bounceHeight(double speed, double elapsedMs) {
  for (int bounce = 0; bounce < 2; ++bounce) {
    speed *= kBounce;
    const double airborneMs = 2 * speed / kGravity;
    if (elapsedMs < airborneMs) {
      return (speed - kGravity * elapsedMs / 2) * elapsedMs;
    }
    elapsedMs -= airborneMs;
  }
  return std::nullopt;
}

float progress(double elapsedMs, double durationMs) {
  return static_cast<float>(std::clamp(elapsedMs / durationMs, 0.0, 1.0));
}

}  // namespace

void Motion::setReduced(bool reduced) {
  reduced_ = reduced;
  if (reduced) {
    stop();
  }
}

void Motion::stop() {
  drops_.clear();
  cleared_.reset();
  wonMs_.reset();
}

void Motion::show(const Scene& next, double nowMs) {
  const Position& before = scene_.position();
  const Position& after = next.position();
  if (shown_ && after != before) {
    refused_.reset();
    const bool sameBoard = after.size() == before.size();
    if (screen::fallsInto(scene_.game, next.game)) {
      dropNewDiscs(next.game, nowMs);
      celebrating_ = next.celebrate;
    } else {
      stop();
      if (sameBoard && after.discCount() == 0 && !reduced_) {
        cleared_ = before;
        clearedMs_ = nowMs;
      }
    }
  }
  scene_ = next;
  shown_ = true;
}

void Motion::dropNewDiscs(const GameRecord& next, double nowMs) {
  if (reduced_) {
    instantLandings_ += next.moveCount() - scene_.position().discCount();
    return;
  }
  for (int move = scene_.position().discCount(); move < next.moveCount(); ++move) {
    const Cell cell = next.positionAfter(move).landingCell(next.move(move));
    const double startMs = drops_.empty() ? nowMs : std::max(nowMs, drops_.back().impactMs);
    const double fallMs = screen::fallMs(next.board(), cell.row);
    drops_.push_back({cell, Position::sideOfMove(move), startMs, startMs + fallMs});
  }
  if (next.position().winner()) {
    wonMs_ = drops_.back().impactMs;
  }
}

void Motion::refuse(int column, double nowMs) {
  refused_ = column;
  refusedMs_ = nowMs;
}

Instant Motion::advance(double nowMs) {
  Instant instant;
  instant.settled = scene_.position().occupied();
  instant.landings = std::exchange(instantLandings_, 0);
  advanceClearing(nowMs, instant);
  advanceDrops(nowMs, instant);
  advanceWin(nowMs, instant);
  advanceRefusal(nowMs, instant);
  advanceAim(nowMs, instant);
  return instant;
}

void Motion::advanceDrops(double nowMs, Instant& instant) {
  const BoardSize size = scene_.position().size();
  std::vector<Drop> unsettled;
  for (Drop drop : drops_) {
    std::optional<double> row;
    if (nowMs < drop.impactMs) {
      // Only the first disc in the queue is on show.
      if (!std::exchange(instant.falling, true)) {
        row = startRow(size) - fallen(nowMs - drop.startMs);
      }
    } else {
      instant.landings += std::exchange(drop.landed, true) ? 0 : 1;
      const double speed = screen::impactSpeed(size, drop.cell.row);
      const auto height = bounceHeight(speed, nowMs - drop.impactMs);
      if (!height) {
        continue;
      }
      row = drop.cell.row + *height;
    }
    if (row) {
      instant.loose.push_back({drop.side, drop.cell.column, static_cast<float>(*row)});
    }
    instant.settled &= ~size.bit(drop.cell);
    instant.moving = true;
    unsettled.push_back(drop);
  }
  drops_ = std::move(unsettled);
}

/// The floor slides away from left to right, and each column falls out in one piece.
void Motion::advanceClearing(double nowMs, Instant& instant) {
  if (!cleared_) {
    return;
  }
  const BoardSize size = cleared_->size();
  bool anyLeft = false;
  for (const Cell cell : cellsOf(size, cleared_->occupied())) {
    const double row = cell.row - fallen(nowMs - clearedMs_ - cell.column * kClearStaggerMs);
    if (row > -1) {
      const bool dimmed = cleared_->winner() && (cleared_->winningDiscs() & size.bit(cell)) == 0;
      instant.loose.push_back({*cleared_->at(cell), cell.column, static_cast<float>(row), dimmed});
      anyLeft = true;
    }
  }
  instant.moving |= anyLeft;
  if (!anyLeft) {
    cleared_.reset();
  }
}

void Motion::advanceWin(double nowMs, Instant& instant) {
  if (!wonMs_) {
    return;
  }
  const double elapsedMs = nowMs - *wonMs_;
  if (elapsedMs >= (celebrating_ ? kCelebrationMs : kRevealMs)) {
    wonMs_.reset();
    return;
  }
  instant.moving = true;
  instant.reveal = progress(elapsedMs, kRevealMs);
  if (celebrating_ && elapsedMs > 0) {
    instant.celebration = progress(elapsedMs, kCelebrationMs);
  }
}

void Motion::advanceRefusal(double nowMs, Instant& instant) {
  const float done = progress(nowMs - refusedMs_, kRefusalMs);
  if (!refused_ || done >= 1 || !scene_.position().size().contains({*refused_, 0})) {
    refused_.reset();
    return;
  }
  const float shake =
      0.12F * (1 - done) * (1 - done) * std::sin(8 * std::numbers::pi_v<float> * done);
  instant.refusal = {*refused_, reduced_ ? 0 : shake};
  instant.moving = true;
}

void Motion::advanceAim(double nowMs, Instant& instant) {
  if (scene_.acceptsDrop && aim_ && scene_.position().size().contains({*aim_, 0})) {
    instant.aim = aim_;
  }
  const std::optional<int> target = instant.aim ? instant.aim : scene_.hintColumn;
  if (!target || instant.falling) {
    slide_.reset();
    return;
  }
  const auto columnNow = [&] {
    const float left = 1 - progress(nowMs - slide_->startMs, kSlideMs);
    const auto to = static_cast<float>(slide_->to);
    return to + (slide_->from - to) * left * left;
  };
  if (!slide_ || reduced_) {
    slide_ = {static_cast<float>(*target), *target, nowMs - kSlideMs};
  } else if (slide_->to != *target) {
    slide_ = {columnNow(), *target, nowMs};
  }
  instant.waiting = columnNow();
  instant.moving |= *instant.waiting != static_cast<float>(*target);
}

}  // namespace four::view
