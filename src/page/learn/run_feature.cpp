#include "page/learn/run_feature.hpp"

#include <charconv>
#include <string>
#include <type_traits>
#include <utility>

#include "page/learn/run_activity.hpp"
#include "page/learn/run_calls.hpp"
#include "page/learn/run_word.hpp"

namespace four::learn {
namespace {

/// Five digits can be read out to a class in any language, and spell nothing rude.
std::string freshWord(screen::Host& host) {
  return std::to_string(10'000 + host.freshId() % 90'000);
}

}  // namespace

screen::Opening RunFeature::open(const notation::Link& link) {
  if (!runs_) {
    return screen::Needs{screen::Download::Course};
  }
  const auto word = runWord(link.token("run"));
  if (!word) {
    return Failure{say("run.badWord", {{"limit", kMaxRunWord}})};
  }
  Race race{*word, !link.has("untimed")};
  int toBeat = 0;
  if (link.has("beat")) {
    const std::string text = link.word("beat");
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), toBeat);
    if (error != std::errc() || end != text.data() + text.size() || toBeat < 0 ||
        toBeat > std::ssize(runs_->pool().orderFor(race.word))) {
      return link.refuse("run.badScore", "beat");
    }
  }
  runs_->pause();
  if (race.word.empty()) {
    const auto last = runs_->latest();
    race = last && !last->over ? last->race : Race{freshWord(*host_), race.timed};
  }
  return makeRun(*host_, *runs_, race, toBeat);
}

bool RunFeature::serve(border::Call& call) {
  return call.serve(RunCalls{}, [this]<typename Each>([[maybe_unused]] const Each& each) {
    if constexpr (std::is_same_v<Each, LoadRunPool>) {
      // An open run refers into the first pool, so that is never replaced.
      if (auto pool = runs_ ? std::nullopt : RunPool::parse(each.pool, *course_)) {
        runs_.emplace(*host_, std::move(*pool));
      }
      return runs_.has_value();
    } else if (runs_) {
      runs_->pause();
    }
  });
}

void RunFeature::refresh() {
  if (runs_) {
    runs_->refresh();
  }
}

Row RunFeature::row() const {
  Row row{.title = say("run.title"), .detail = say("run.about"), .link = "run"};
  if (const auto last = runs_ ? runs_->latest() : std::nullopt) {
    const int best = runs_->best(last->race.timed);
    if (!last->over) {
      row.detail = say("run.paused");
    } else if (best > 0) {
      row.detail = say("run.best", {{"count", best}});
    }
    row.link = last->race.timed ? "run" : "run=&untimed";
  }
  return row;
}

}  // namespace four::learn
