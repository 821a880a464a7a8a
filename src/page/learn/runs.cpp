#include "page/learn/runs.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <string_view>

#include "page/learn/run_word.hpp"

namespace four::learn {
namespace {

constexpr std::string_view kRuns = "runs";
constexpr int kStoredAheadMs = 5000;
/// More than the time between two readings of the clock.
constexpr int kStoreAgainWithinMs = 1500;

}  // namespace

Run Runs::judged(Run run) const {
  const RunOrder order = pool_.orderFor(run.race.word);
  run.score = 0;
  run.misses.clear();
  std::size_t index = 0;
  for (; index < std::min(order.size(), run.answers.size()) && run.misses.size() < kRunMisses;
       ++index) {
    if (order[index]->isSolution(run.answers[index])) {
      ++run.score;
    } else {
      run.misses.push_back(index);
    }
  }
  run.over = run.givenUp || run.spentMs >= kRunMs || run.misses.size() == kRunMisses ||
             index == order.size();
  return run;
}

Run Runs::asItStands(const Playing& playing) const {
  Run run = playing.run;
  if (run.race.timed) {
    run.spentMs = static_cast<int>(
        std::clamp(std::round(host_->elapsed() - playing.startedAt), 0.0, double{kRunMs}));
  }
  return judged(std::move(run));
}

std::optional<Run> Runs::read(const profile::Fact& fact) const {
  if (playing_ && playing_->run.id == fact.id) {
    return asItStands(*playing_);
  }
  const Json value = fact.value();
  const auto word = runWord(json::readString(json::field(value, "word")).value_or(""));
  const auto timed = json::readBool(json::field(value, "timed"));
  const auto answers = json::readString(json::field(value, "answers"));
  const auto spent = json::readInt(json::field(value, "spent"), 0, kRunMs);
  if (!word || word->empty() || !timed || !answers || !spent ||
      answers->find_first_not_of("123456789") != std::string_view::npos) {
    return std::nullopt;
  }
  Run run{.id = fact.id,
          .race = {*word, *timed},
          .spentMs = *spent,
          .givenUp = json::readBool(json::field(value, "givenUp")).value_or(false)};
  for (const char digit : *answers) {
    run.answers.push_back(digit - '1');
  }
  return judged(std::move(run));
}

std::optional<Run> Runs::find(const std::string& id) const {
  const profile::Fact* fact = host_->store().profile().find(kRuns, host_->store().player(), id);
  return fact == nullptr ? std::nullopt : read(*fact);
}

std::vector<Run> Runs::all() const {
  std::vector<Run> runs;
  for (const profile::Fact* fact : host_->store().profile().list(kRuns, host_->store().player())) {
    if (auto run = read(*fact)) {
      runs.push_back(std::move(*run));
    }
  }
  return runs;
}

int Runs::best(bool timed, const std::string& except) const {
  int best = 0;
  for (const Run& run : all()) {
    if (run.race.timed == timed && run.id != except) {
      best = std::max(best, run.score);
    }
  }
  return best;
}

std::string Runs::start(const Race& race) {
  const Run run{std::to_string(host_->freshId()), race};
  resume(run);
  return run.id;
}

void Runs::resume(const Run& run) {
  pause();
  playing_ = {run, host_->store().player(), host_->freshId(), host_->elapsed() - run.spentMs};
  save(true);
}

void Runs::answer(int column) {
  if (playing_) {
    playing_->run.answers.push_back(column);
    save(true);
  }
}

void Runs::giveUp() {
  if (playing_) {
    playing_->run.givenUp = true;
    save(false);
  }
}

void Runs::keepTime() {
  if (playing_ && asItStands(*playing_).spentMs + kStoreAgainWithinMs > playing_->storedMs) {
    save(true);
  }
}

void Runs::pause() {
  save(false);
}

void Runs::refresh() {
  if (!playing_) {
    return;
  }
  const profile::Fact* fact =
      host_->store().profile().find(kRuns, playing_->owner, playing_->run.id);
  const Json value = fact == nullptr ? Json() : fact->value();
  if (json::readInt64(json::field(value, "turn"), 0, profile::kMaxId) != playing_->turn) {
    playing_.reset();
  } else if (playing_->owner != host_->store().player()) {
    pause();
  }
}

void Runs::save(bool playOn) {
  if (!playing_) {
    return;
  }
  const Run run = asItStands(*playing_);
  playOn = playOn && !run.over;
  // Short of the end, so that no other tab takes the run for finished.
  playing_->storedMs =
      playOn && run.race.timed ? std::min(run.spentMs + kStoredAheadMs, kRunMs - 1) : run.spentMs;
  std::string answers;
  for (const int column : run.answers) {
    answers += static_cast<char>('1' + column);
  }
  Json value;
  value["word"] = run.race.word;
  value["timed"] = run.race.timed;
  value["answers"] = answers;
  value["spent"] = playing_->storedMs;
  value["givenUp"] = run.givenUp;
  value["turn"] = playing_->turn;
  host_->store().put(kRuns, run.id, value, playing_->owner);
  if (!playOn) {
    playing_.reset();
  }
}

}  // namespace four::learn
