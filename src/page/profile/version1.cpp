#include "page/profile/version1.hpp"

#include <nlohmann/json.hpp>

#include <string>
#include <utility>

#include "core/json/lists.hpp"
#include "core/json/stream.hpp"
#include "page/profile/game.hpp"
#include "page/profile/progress.hpp"
#include "page/profile/settings.hpp"

namespace four::profile {
namespace {

using json::field;

/// Older than any change made since.
constexpr Order kFirstRevision = 1;

std::string textAt(const Json& object, std::string_view key) {
  return std::string(json::readString(field(object, key)).value_or(""));
}

/// Version 1 named an opponent and the player's colour. With two players that was Player 1's.
void addSeats(Json& game) {
  const std::string opponent = textAt(game, "opponent");
  const auto rival = opponent == "two" ? Seat::here(kSecondPerson) : Seat::parse(opponent);
  if (const auto side = json::readName(field(game, "side"), kSides); side && rival) {
    writeSeats(game, Seats::of(Seat::here(kFirstPerson), *side, *rival));
  }
}

class Migration {
 public:
  /// An element of one of the three lists. Those of any other list are passed over.
  bool readEntry(std::string_view section, Json& object) {
    if (section != "tables" && section != "results" && section != "history") {
      return true;
    }
    const auto id = json::readInt64(field(object, "id"), 0, kMaxId);
    const auto time = json::readInt64(field(object, "time"), 0, kMaxTime);
    if (!id || !time) {
      return false;
    }
    // Version 1 kept its dates in order, so they serve as the order too.
    const Fact fact{.id = std::to_string(*id), .order = *time, .time = *time};
    if (section == "tables") {
      return readTable(object, fact);
    }
    return section == "results" ? readOldResult(object, fact) : readOldGame(object, fact);
  }

  /// What is left of a section once the entries have been taken out.
  bool readSection(std::string_view section, const Json& value) {
    if (section == "settings") {
      return readSettings(value);
    }
    return section == "progress" ? readProgress(value) : value.is_array();
  }

  Profile profile;

 private:
  void add(std::string_view kind, Fact fact, const Json& value) {
    fact.text = json::formatJson(value);
    profile.merge(kind, std::move(fact));
  }

  bool readSettings(const Json& object) {
    bool whole = object.is_object();
    for (auto setting = object.begin(); object.is_object() && setting != object.end(); ++setting) {
      if (!isSetting(setting.key(), json::readString(*setting).value_or(""))) {
        whole = false;
        continue;
      }
      Json value;
      value["value"] = *setting;
      add(kSettings, {.id = setting.key(), .revision = kFirstRevision}, value);
    }
    return whole;
  }

  bool readProgress(const Json& object) {
    bool whole = true;
    for (const std::string_view kind : {kLessons, kPuzzles, kDays}) {
      const auto values = json::readArray(field(object, kind));
      whole = whole && values;
      for (const Json& value : values.value_or(std::span<const Json>())) {
        const auto day = json::readInt(value, -100'000'000, 100'000'000);
        const std::string id = kind == kDays && day
                                   ? std::to_string(*day)
                                   : std::string(json::readString(value).value_or(""));
        if (id.empty() || id.size() > kMaxIdLength) {
          whole = false;
        } else {
          add(kind, {.id = id}, Json::object());
        }
      }
    }
    return whole;
  }

  bool readOldResult(const Json& object, const Fact& fact) {
    const auto level = json::readName(field(object, "level"), kLevels);
    const auto board = json::readName(field(object, "board"), kBoards);
    const auto outcome = json::readName(field(object, "outcome"), kOutcomes);
    const auto aided = json::readBool(field(object, "aided"));
    if (!level || !board || !outcome || !aided) {
      return false;
    }
    add(kResults, fact, writeResult({Seat::computer(*level), {}, *board, *outcome, *aided}));
    return true;
  }

  bool readOldGame(Json& object, Fact fact) {
    addSeats(object);
    fact.text = json::formatJson(object);
    const auto game = readPastGame(fact);
    if (game) {
      add(kHistory, fact, writePastGame(*game));
    }
    return game.has_value();
  }

  /// A table was one tab's game, and perhaps a game from a position on top of it.
  bool readTable(const Json& table, Fact fact) {
    fact.id.insert(0, "v1-");
    fact.revision = fact.order + kFirstRevision;
    if (!readSlot(field(table, "game"), fact, false)) {
      return false;
    }
    fact.id += "-practice";
    return field(table, "practice").is_null() || readSlot(field(table, "practice"), fact, true);
  }

  bool readSlot(Json object, const Fact& fact, bool fromPosition) {
    const auto series = json::readList(field(object, "series"), [](const Json& count) {
      return json::readInt(count, 0, 1'000'000'000);
    });
    if (!series || series->size() != 3) {
      return false;
    }
    addSeats(object);
    object["game"] = Json(field(object, "id"));
    if (!fromPosition) {
      object.erase("fixed");
    }
    const auto game = readGame(object);
    if (game) {
      add(kGames, fact, writeGame(*game));
      keepScore((*series)[0], (*series)[1], (*series)[2]);
    }
    return game.has_value();
  }

  /// Each tab had a running score, often a copy of another's. The longest is kept.
  void keepScore(int wins, int losses, int draws) {
    const Order games = Order{wins} + losses + draws;
    if (games > 0) {
      Json score;
      score["wins"] = wins;
      score["losses"] = losses;
      score["draws"] = draws;
      add(kScores, {.id = Seat::here(kSecondPerson).name(), .revision = games}, score);
    }
  }
};

}  // namespace

Result<Save, SaveError> readVersion1(std::string_view text) {
  Migration migration;
  Save save{.facts = {}, .version = 1};
  const auto note = [&](std::string_view section, bool read) {
    if (!read && save.unreadable++ == 0) {
      save.damagedPart = section;
      save.leftovers = text;
    }
  };
  const auto readEntry = [&](const std::string& section, Json& entry) {
    note(section, migration.readEntry(section, entry));
  };
  const Json rest = json::parseStreaming(text, readEntry).value_or(Json());
  bool anySection = false;
  for (const std::string_view section : kVersion1Sections) {
    if (rest.contains(section)) {
      anySection = true;
      note(section, migration.readSection(section, field(rest, section)));
    }
  }
  if (!anySection) {
    return SaveError{SaveError::Cause::Damaged, "results"};
  }
  colourResults(migration.profile);
  save.facts = std::move(migration.profile);
  return save;
}

void colourResults(Profile& facts) {
  for (const Fact* past : facts.list(kHistory)) {
    const Fact* fact = facts.find(kResults, past->owner, past->id);
    auto result = fact == nullptr ? std::nullopt : readResult(*fact);
    if (const auto game = readPastGame(*past); game && result && !result->side) {
      result->side = game->seats.home();
      // Of two copies that differ only in their text, the longer prevails.
      Fact coloured = *fact;
      coloured.text = json::formatJson(writeResult(*result));
      facts.merge(kResults, std::move(coloured));
    }
  }
}

}  // namespace four::profile
