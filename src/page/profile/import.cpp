#include "page/profile/import.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>
#include <utility>

#include "page/profile/game.hpp"
#include "page/profile/people.hpp"
#include "page/profile/progress.hpp"
#include "page/profile/save_format.hpp"
#include "page/profile/settings.hpp"

namespace four::profile {
namespace {

/// The kinds that a preview names, in its order. The rest are counted together.
constexpr std::array<std::pair<std::string_view, MessageKey>, 9> kNamedKinds{{
    {kPeople, "import.people"},
    {kResults, "import.results"},
    {kScores, "import.scores"},
    {kHistory, "import.history"},
    {kGames, "import.games"},
    {kLessons, "import.lessons"},
    {kPuzzles, "import.puzzles"},
    {kDays, "import.days"},
    {kSettings, "import.settings"},
}};

/// Version 2 stored notes of this kind, which mean nothing on another device.
constexpr std::string_view kMigrations = "migrations";

Failure tooMany() {
  return {say("import.tooMany", {{"limit", static_cast<int>(kMaxImportFacts)}})};
}

Failure refusal(const SaveError& error) {
  switch (error.cause) {
    case SaveError::Cause::NotJson:
      return {say("import.notJson")};
    case SaveError::Cause::NotOurs:
      return {say("import.notOurs")};
    case SaveError::Cause::Newer:
      return {say("import.newer")};
    case SaveError::Cause::TooMany:
      return tooMany();
    case SaveError::Cause::Damaged:
      break;
  }
  return {say("import.damaged", {{"part", error.part}})};
}

bool isExported(std::string_view kind, const Fact& fact) {
  return !fact.deleted && kind != kMigrations;
}

/// Works out which of a file's facts are news here.
class Importer {
 public:
  explicit Importer(const Store& store) : here_(store.profile()), now_(store.nextOrder()) {}

  void consider(const std::string& kind, Fact fact) {
    if (!isExported(kind, fact) || (kind == kGames && !placeGame(fact))) {
      return;
    }
    // A made-up order must leave room for the changes to come.
    fact.order = std::min(fact.order, kMaxTime);
    fact.revision = std::min(fact.revision, kMaxTime);
    const Fact* known = here_.trace(kind, fact.owner, fact.id);
    if (known != nullptr && !known->deleted) {
      const bool happenedOnce = known->revision == 0 && fact.revision == 0;
      if (known->text == fact.text || happenedOnce ||
          (kind != kSettings && known->revision >= fact.revision)) {
        return;
      }
    }
    // The player asked for this file, so its settings and what was deleted here come back.
    if (kind == kSettings || (known != nullptr && known->deleted)) {
      fact.revision = std::max(fact.revision, now_);
    }
    additions.merge(kind, std::move(fact));
  }

  /// Leaves out the past games that are too old to be kept.
  void trimHistory() {
    Profile all;
    for (const Profile* source : {&here_, &std::as_const(additions)}) {
      for (const Fact* fact : source->list(kHistory)) {
        all.merge(kHistory, *fact);
      }
    }
    all.keepLatest(kHistory, kHistoryLength);
    keptGames_ = std::ranges::count_if(additions.list(kHistory), [&](const Fact* fact) {
      return all.find(kHistory, fact->owner, fact->id) != nullptr;
    });
  }

  [[nodiscard]] std::vector<Message> changes() const {
    std::vector<Message> said;
    auto others = static_cast<std::int64_t>(additions.size());
    for (const auto& [kind, sentence] : kNamedKinds) {
      const auto added = std::ssize(additions.list(kind));
      others -= added;
      if (const std::int64_t count = kind == kHistory ? keptGames_ : added; count > 0) {
        said.push_back(say(sentence, {{"count", count}}));
      }
    }
    if (others > 0) {
      said.push_back(say("import.others", {{"count", others}}));
    }
    return said;
  }

  Profile additions;

 private:
  /// Gives a game under way a slot that holds no other. False if it has no moves that are new.
  bool placeGame(Fact& fact) const {
    const auto game = readGame(fact.value());
    if (!game || !game->underWay() || hasEnded(here_, game->id, game->seats)) {
      return false;
    }
    for (const StoredGame& stored : gamesOf(here_, fact.owner)) {
      if (stored.game.id == game->id && stored.game.line.startsWith(game->line)) {
        return false;
      }
    }
    fact.id = std::to_string(now_) + "-" + std::to_string(additions.size());
    return true;
  }

  const Profile& here_;
  Order now_;
  std::int64_t keptGames_ = 0;
};

}  // namespace

std::string exportAll(const Profile& profile) {
  return encodeSave(profile, isExported);
}

std::optional<Failure> checkImportSize(double bytes) {
  if (bytes > kMaxImportMegabytes * 1e6) {
    return Failure{say("import.tooBig", {{"limit", kMaxImportMegabytes}})};
  }
  if (bytes == 0) {
    return Failure{say("import.empty")};
  }
  return std::nullopt;
}

Result<Import> previewImport(std::string_view text, const Store& store) {
  if (const auto tooBig = checkImportSize(static_cast<double>(text.size()))) {
    return *tooBig;
  }
  const auto file = decodeSave(text, kMaxImportFacts);
  if (!file) {
    return refusal(file.error());
  }
  Importer importer(store);
  for (const auto& [kind, shelf] : file->shelves()) {
    for (const auto& [key, fact] : shelf) {
      importer.consider(kind, fact);
    }
  }
  importer.trimHistory();

  // No import may leave more than an export of it could bring back.
  std::size_t total = 0;
  for (const auto& [kind, shelf] : store.profile().shelves()) {
    for (const auto& [key, fact] : shelf) {
      const bool replaced = importer.additions.trace(kind, fact.owner, fact.id) != nullptr;
      total += isExported(kind, fact) && !replaced ? 1 : 0;
    }
  }
  if (importer.additions.size() > 0 && total + importer.additions.size() > kMaxImportFacts) {
    return tooMany();
  }
  std::vector<Message> changes = importer.changes();
  return Import{std::move(importer.additions), std::move(changes)};
}

}  // namespace four::profile
