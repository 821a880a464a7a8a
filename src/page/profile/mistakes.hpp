#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/protocol/reason.hpp"
#include "core/rules/game_record.hpp"
#include "page/profile/store.hpp"

namespace four::profile {

/// One fact for each game that has been graded, even if it held no mistake, and one for each
/// mistake that was added.
inline constexpr std::string_view kReviews = "reviews";

/// A move of the owner's that a review called a mistake.
struct Mistake {
  Id game = 0;
  /// The owner is to move. `game` and the move count name the mistake for good.
  GameRecord before;
  /// Columns, from 0. Others may be as good as `best`.
  int played = 0;
  int best = 0;
  protocol::Reason reason{};
  /// The id of the lesson that teaches it.
  std::string lesson;

  bool operator==(const Mistake&) const = default;
};

struct GradedGame {
  Id id = 0;
  /// In the order of play.
  std::vector<Mistake> mistakes;
};

/// All of someone's mistakes, with those that were added.
class Mistakes final : public Total {
 public:
  static constexpr std::string_view kKind = kReviews;

  void add(const Fact& fact) override;

  /// Oldest first.
  [[nodiscard]] const std::deque<Mistake>& all() const { return all_; }
  [[nodiscard]] std::vector<const Mistake*> in(Id game) const;
  [[nodiscard]] bool holds(const Mistake& mistake) const;
  /// Whether this one of `all` is the last that was made in its position.
  [[nodiscard]] bool isLatest(const Mistake& mistake) const;
  /// The number of different positions.
  [[nodiscard]] std::size_t positions() const { return latest_.size(); }

 private:
  std::deque<Mistake> all_;
  std::multimap<Id, const Mistake*> byGame_;
  std::map<std::uint64_t, const Mistake*> latest_;
};

/// Notes the owner's mistakes in a game, which were all made in `record`. Only the first
/// grading of a game counts.
void recordMistakes(Store& store, Id owner, const GameRecord& record, const GradedGame& game);
/// Notes those that a review has found and that are not known yet. They are not among their game's,
/// so that all games are measured alike.
void addMistakes(Store& store, Id owner, const std::vector<Mistake>& mistakes);
bool isGraded(const Profile& profile, Id owner, Id game);

/// The last `count`, in the order in which they were graded, which is the order of play. Unsound
/// facts are left out.
std::vector<GradedGame> gradedGamesOf(const Profile& profile, Id owner, std::size_t count);

}  // namespace four::profile
