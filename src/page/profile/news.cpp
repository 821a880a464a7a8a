#include "page/profile/news.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "page/profile/export.hpp"
#include "page/profile/game.hpp"
#include "page/profile/people.hpp"
#include "page/profile/progress.hpp"
#include "page/profile/settings.hpp"

namespace four::profile {
namespace {

/// The kinds that a preview names, in its order. The rest are counted together.
constexpr std::array<std::pair<std::string_view, MessageKey>, 9> kNamedKinds{{
    {kResults, "import.results"},
    {kScores, "import.scores"},
    {kHistory, "import.history"},
    {kGames, "import.games"},
    {kStudies, "import.studies"},
    {kLessons, "import.lessons"},
    {kPuzzles, "import.puzzles"},
    {kDays, "import.days"},
    {kSettings, "import.settings"},
}};

}  // namespace

std::optional<Fact> News::asNews(const std::string& kind, Fact fact) {
  const bool wanted = isPersonal(kind) ? heirs_.contains(fact.owner) : withSettings_;
  if (!wanted || !travels(kind, fact) || kind == kPeople) {
    return std::nullopt;
  }
  fact = handOver(kind, std::move(fact), heirs_);
  if (kind == kGames) {
    if (!isNewGame(fact)) {
      return std::nullopt;
    }
    fact.id = std::to_string(now_) + "-" + std::to_string(++games_);
  }
  // A made-up order must leave room for the changes to come.
  fact.order = std::min(fact.order, kMaxTime);
  fact.revision = std::min(fact.revision, kMaxTime);
  const bool isChoice = kind == kSettings || kind == kDevice;
  const Fact* known = here_.trace(kind, fact.owner, fact.id);
  if (known != nullptr && !known->deleted &&
      (known->text == fact.text || (!isChoice && known->revision >= fact.revision))) {
    return std::nullopt;
  }
  // The player asked for this file, so its settings and what was deleted here come back.
  if (isChoice || (known != nullptr && known->deleted)) {
    fact.revision = std::max(fact.revision, now_);
  }
  return fact;
}

/// Whether it is under way, and has moves that are not here.
bool News::isNewGame(const Fact& fact) const {
  const auto game = readGame(fact.value());
  if (!game || !game->underWay() || hasEnded(here_, game->id, game->seats)) {
    return false;
  }
  return std::ranges::none_of(gamesOf(here_, fact.owner), [&](const StoredGame& stored) {
    return stored.game.id == game->id && stored.game.line.startsWith(game->line);
  });
}

void News::gather(const std::string& kind, Fact fact, Profile& additions) {
  auto news = asNews(kind, std::move(fact));
  if (!news) {
    return;
  }
  const auto game = kind == kGames ? readGame(news->value()) : std::nullopt;
  if (const Fact* discard = game ? findDiscard(here_, *game) : nullptr) {
    additions.merge(kDiscards, {discard->id, discard->owner, now_, now_, discard->time, true});
  }
  additions.merge(kind, *std::move(news));
}

void News::count(const std::string& kind, const Fact& fact) {
  auto news = asNews(kind, fact);
  if (!news || kind == kAliases) {
    return;
  }
  ++counts_[kind == kDevice ? std::string(kSettings) : kind];
  if (kind == kHistory) {
    pastGames_.merge(kHistory, *std::move(news));
  }
}

/// Leaves out those that are too old to be kept, and counts a game between two people once.
std::int64_t News::keptPastGames() const {
  Profile all = pastGames_;
  for (const Fact* fact : here_.list(kHistory)) {
    all.merge(kHistory, *fact);
  }
  all.keepLatest(kHistory, kHistoryLength);
  std::set<std::string> kept;
  for (const Fact* fact : pastGames_.list(kHistory)) {
    if (all.find(kHistory, fact->owner, fact->id) != nullptr) {
      kept.insert(fact->id);
    }
  }
  return std::ssize(kept);
}

std::vector<Message> News::sentences() const {
  std::vector<Message> said;
  std::int64_t others = 0;
  for (const auto& [kind, count] : counts_) {
    others += count;
  }
  for (const auto& [kind, sentence] : kNamedKinds) {
    const auto counted = counts_.find(kind);
    const std::int64_t added = counted == counts_.end() ? 0 : counted->second;
    others -= added;
    if (const std::int64_t count = kind == kHistory ? keptPastGames() : added; count > 0) {
      said.push_back(say(sentence, {{"count", count}}));
    }
  }
  if (others > 0) {
    said.push_back(say("import.others", {{"count", others}}));
  }
  return said;
}

}  // namespace four::profile
