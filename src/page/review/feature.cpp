#include "page/review/feature.hpp"

#include <optional>
#include <utility>

#include "page/review/grader.hpp"
#include "page/review/habits.hpp"
#include "page/review/replay.hpp"
#include "page/review/review.hpp"

namespace four::review {
namespace {

class Reviews final : public screen::Feature {
 public:
  explicit Reviews(screen::Host& host) : host_(host), grader_(host.store()) {}

  screen::Opening open(const notation::Link& link) override {
    if (!link.has("moves")) {
      return screen::NotMine{};
    }
    const auto game = link.game();
    if (!game) {
      return game.error();
    }
    const auto times = profile::readTimes(link, *game);
    if (!times) {
      return times.error();
    }
    if (link.has("replay")) {
      return makeReplay(host_, *game, *times, parseLevel(link.word("replay")),
                        parseSide(link.word("you")).value_or(Side::Red));
    }
    return std::make_unique<Review>(host_, *game, parseSide(link.word("you")),
                                    cursorIn(link, *game), *times);
  }

  bool serve(border::Call& call) override {
    return call.serve(FeatureCalls{}, [this](const FindHabit& /*call*/) { return habit(); });
  }

  std::optional<protocol::Request> wanted() override { return grader_.wanted(); }
  void receive(const protocol::Reply& reply) override {
    grader_.receive(std::get<protocol::Assessment>(reply));
  }

 private:
  const Habit& habit() {
    const profile::Store& store = host_.store();
    const std::pair source(store.player(), store.profile().edition(profile::kReviews));
    if (std::exchange(habitSource_, source) != source) {
      habit_ = findHabit(gradedGamesOf(store.profile(), store.player(), kRecentGames));
    }
    return habit_;
  }

  screen::Host& host_;
  Grader grader_;
  /// Records asks after every event while it is open, so the answer is kept with what it came from.
  std::optional<std::pair<profile::Id, int>> habitSource_;
  Habit habit_;
};

}  // namespace

std::unique_ptr<screen::Feature> makeFeature(screen::Host& host) {
  return std::make_unique<Reviews>(host);
}

}  // namespace four::review
