#pragma once

#include <optional>
#include <vector>

#include "page/view/scene.hpp"

namespace four::view {

/// A disc that is not at rest in a hole.
struct LooseDisc {
  Side side = Side::Red;
  int column = 0;
  /// Its height, in rows: 0 is the bottom hole, and it may be above or below the board.
  float row = 0;
  /// Whether it was dimmed behind a winning line when it began to move.
  bool dimmed = false;
};

/// Where everything that moves has got to. Progress runs from 0 to 1.
struct Instant {
  struct Refusal {
    int column = 0;
    /// Sideways, in cells.
    float shake = 0;
  };

  /// The position's discs that are at rest. The others are loose, or still waiting their turn.
  Bitboard settled = 0;
  std::vector<LooseDisc> loose;
  /// The column being aimed at, if a disc may be dropped.
  std::optional<int> aim;
  /// The column, perhaps part-way to the next, over which the next disc waits.
  std::optional<float> waiting;
  std::optional<Refusal> refusal;
  /// How far the winning line has been lit.
  float reveal = 1;
  std::optional<float> celebration;

  bool moving = false;
  bool falling = false;
  int landings = 0;
};

/// Works out the motion between one scene and the next. It knows only cells and milliseconds.
class Motion {
 public:
  void setReduced(bool reduced);
  void show(const Scene& next, double nowMs);
  void aim(std::optional<int> column) { aim_ = column; }
  void refuse(int column, double nowMs);

  /// The state of things at a time no earlier than the last one.
  Instant advance(double nowMs);

  [[nodiscard]] const Scene& scene() const { return scene_; }

 private:
  struct Drop {
    Cell cell;
    Side side = Side::Red;
    double startMs = 0;
    double impactMs = 0;
    bool landed = false;
  };
  struct Slide {
    float from = 0;
    int to = 0;
    double startMs = 0;
  };

  void stop();
  void dropNewDiscs(const GameRecord& next, double nowMs);
  void advanceDrops(double nowMs, Instant& instant);
  void advanceClearing(double nowMs, Instant& instant);
  void advanceWin(double nowMs, Instant& instant);
  void advanceRefusal(double nowMs, Instant& instant);
  void advanceAim(double nowMs, Instant& instant);

  Scene scene_;
  bool shown_ = false;
  bool reduced_ = false;

  std::vector<Drop> drops_;
  /// Discs that reduced motion put straight into place, which should still be heard.
  int instantLandings_ = 0;
  /// The discs that are falling out of a cleared board.
  std::optional<Position> cleared_;
  double clearedMs_ = 0;
  /// When the winning disc lands, until its line is lit and celebrated.
  std::optional<double> wonMs_;
  bool celebrating_ = false;
  std::optional<int> refused_;
  double refusedMs_ = 0;
  std::optional<int> aim_;
  std::optional<Slide> slide_;
};

}  // namespace four::view
