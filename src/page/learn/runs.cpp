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

/// Not yet judged.
std::optional<Run> readRun(const profile::Fact& fact) {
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
  return run;
}

/// All but the last, which is stored again at every answer. They can be read before the puzzles
/// have come, so each is judged only when its score is wanted.
struct EarlierRuns final : profile::Total {
  static constexpr std::string_view kKind = kRuns;

  struct Entry {
    Run run;
    mutable std::optional<int> score;
  };

  void add(const profile::Fact& fact) override {
    if (auto run = readRun(fact)) {
      entries.push_back({*std::move(run), {}});
    }
  }
  [[nodiscard]] std::size_t leavesOut() const override { return 1; }

  std::vector<Entry> entries;
};

const std::vector<EarlierRuns::Entry>& earlierRuns(const profile::Store& store) {
  return store.profile().total<EarlierRuns>(store.player()).entries;
}

}  // namespace

bool countRunsOn(const profile::Store& store) {
  return store.profile().countOn<EarlierRuns>(store.player());
}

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
  auto run = readRun(fact);
  return run ? std::optional(judged(*std::move(run))) : std::nullopt;
}

std::optional<Run> Runs::find(const std::string& id) const {
  const profile::Fact* fact = host_->store().profile().find(kRuns, host_->store().player(), id);
  return fact == nullptr ? std::nullopt : read(*fact);
}

std::optional<Run> Runs::last() const {
  const auto& facts = host_->store().profile().inOrder(kRuns, host_->store().player());
  return facts.empty() ? std::nullopt : read(*facts.back());
}

std::optional<Run> Runs::latest(const std::optional<Race>& race) const {
  const auto suits = [&](const Run& run) { return !race || run.race == *race; };
  if (auto run = last(); run && suits(*run)) {
    return run;
  }
  const auto& earlier = earlierRuns(host_->store());
  const auto found = std::find_if(earlier.rbegin(), earlier.rend(),
                                  [&](const auto& entry) { return suits(entry.run); });
  return found == earlier.rend() ? std::nullopt : find(found->run.id);
}

int Runs::best(bool timed, const std::string& except) const {
  const auto counts = [&](const Run& run) { return run.race.timed == timed && run.id != except; };
  const auto newest = last();
  int best = newest && counts(*newest) ? newest->score : 0;
  for (const auto& entry : earlierRuns(host_->store())) {
    if (std::ssize(entry.run.answers) > best && counts(entry.run)) {
      const int score = entry.score ? *entry.score : judged(entry.run).score;
      entry.score = score;
      best = std::max(best, score);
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
