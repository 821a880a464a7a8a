#include "page/profile/save_format.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <limits>
#include <map>
#include <utility>

#include "core/json/stream.hpp"
#include "page/profile/game.hpp"
#include "page/profile/version1.hpp"
#include "page/profile/version2.hpp"

namespace four::profile {
namespace {

using Cause = SaveError::Cause;
using json::field;

constexpr std::string_view kFormat = "four-in-a-row";
/// How every document that the game writes begins.
constexpr std::string_view kHeading = R"({"format":"four-in-a-row","version":)";
constexpr std::size_t kMaxKinds = 200;

/// Whether JSON spells it as it is.
bool isPlain(std::string_view id) {
  return std::ranges::all_of(id,
                             [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; });
}

/// Takes a member such as `,"order":12` off the front of `line`. Gives -1 if it is not there.
std::int64_t takeNumber(std::string_view& line, std::string_view start, std::int64_t most) {
  std::int64_t value = -1;
  if (line.starts_with(start)) {
    const char* end =
        std::from_chars(line.data() + start.size(), line.data() + line.size(), value).ptr;
    line.remove_prefix(static_cast<std::size_t>(end - line.data()));
  }
  return value <= most ? value : -1;
}

/// Features check their own kinds as they use them.
bool isSound(std::string_view kind, const Fact& fact) {
  if (kind == kResults) {
    return readResult(fact).has_value();
  }
  if (kind == kHistory) {
    return readPastGame(fact).has_value();
  }
  return kind != kGames || readGame(fact.value()).has_value();
}

/// Takes the members that every fact has out of `object`, and leaves it alone if they are faulty.
std::optional<Fact> readFact(Json& object) {
  const std::string_view id = json::readString(field(object, "id")).value_or("");
  const auto owner = json::readInt64(field(object, "owner"), 0, kMaxId);
  const auto order = json::readInt64(field(object, "order"), 0, kMaxOrder);
  const Json& revised = field(object, "revision");
  const auto revision = revised.is_null() ? 0 : json::readInt64(revised, 0, kMaxOrder);
  const auto time = json::readInt64(field(object, "time"), 0, kMaxTime);
  if (id.empty() || id.size() > kMaxIdLength || !owner || !order || !revision || !time) {
    return std::nullopt;
  }
  Fact fact{std::string(id), *owner, *order, *revision, *time};
  fact.deleted = json::readBool(field(object, "deleted")).value_or(false);
  if (!fact.deleted) {
    for (const std::string_view member : kFactMembers) {
      object.erase(member);
    }
    fact.text = json::formatJson(object);
  }
  return fact;
}

/// Gathers the entries of a document as facts, before its version is known.
class Gatherer {
 public:
  void take(const std::string& kind, Json& entry) {
    if (!isKind(kind)) {
      return;
    }
    auto fact = readFact(entry);
    if (fact && (fact->deleted || isSound(kind, *fact)) &&
        save_.facts.shelves().size() <= kMaxKinds) {
      save_.facts.merge(kind, std::move(*fact));
      return;
    }
    // The stream gives null for an entry that it could not hold.
    reject(kind, !entry.is_null());
    std::string& list = rejected_[kind];
    list += list.empty() ? "\n" : ",\n";
    if (fact) {
      writeFact(list, *fact);
    } else {
      list += json::formatJson(entry);
    }
  }

  void reject(const std::string& part, bool separable) {
    if (save_.unreadable++ == 0) {
      save_.damagedPart = part;
    }
    separable_ = separable_ && separable;
  }

  Save finish(std::string_view text, int version) {
    save_.version = version;
    if (!separable_) {
      save_.leftovers = text;
    } else if (save_.unreadable > 0) {
      save_.leftovers.append(kHeading).append(std::to_string(version));
      for (const auto& [kind, list] : rejected_) {
        save_.leftovers.append(",\n\"").append(kind).append("\":[").append(list).append("]");
      }
      save_.leftovers += "}\n";
    }
    return std::move(save_);
  }

 private:
  Save save_;
  std::map<std::string, std::string> rejected_;
  bool separable_ = true;
};

/// Reads what the game wrote, and is no longer JSON, by its lines. One that is broken is set aside
/// as a string.
Result<Save, SaveError> salvage(std::string_view text) {
  const std::string_view rest = text.starts_with(kHeading) ? text.substr(kHeading.size()) : "";
  const Id version = parseId(rest.substr(0, rest.find(','))).value_or(0);
  if (version < 2 || version > kSaveVersion) {
    return SaveError{version < 2 ? Cause::NotJson : Cause::Newer};
  }
  const std::string unknown = "unknown";
  std::string kind = unknown;
  Gatherer gatherer;
  bool closed = false;
  for (auto end = text.find('\n'); end < text.size() - 1;) {
    const auto start = end + 1;
    end = text.find('\n', start);
    std::string_view line = text.substr(start, end - start);
    line = line.substr(0, line.find_last_not_of(",\r") + 1);
    if (line.size() > 4 && line.ends_with("\":[") && isKind(line.substr(1, line.size() - 4))) {
      kind = line.substr(1, line.size() - 4);
      continue;
    }
    closed = line.ends_with("}]}") && end >= text.size() - 1;
    line.remove_suffix(closed ? 1 : 0);
    const bool endsList = line.ends_with(']');
    line.remove_suffix(endsList ? 1 : 0);
    const auto parsed = kind == unknown ? std::nullopt : json::parseJson(line);
    Json entry = parsed.value_or(Json(line));
    gatherer.take(kind, entry);
    kind = endsList ? unknown : kind;
  }
  Save save = gatherer.finish(text, static_cast<int>(version));
  if (save.facts.size() == 0) {
    return SaveError{Cause::NotJson};
  }
  save.cutShort = !closed;
  return save;
}

Result<Save, SaveError> readDocument(std::string_view text) {
  Gatherer gatherer;
  const auto rest = json::parseStreaming(
      text, [&](const std::string& kind, Json& entry) { gatherer.take(kind, entry); });
  if (!rest) {
    gatherer = {};
    return salvage(text);
  }
  if (json::readString(field(*rest, "format")) != kFormat) {
    return SaveError{Cause::NotOurs};
  }
  const auto version = json::readInt(field(*rest, "version"), 1, std::numeric_limits<int>::max());
  if (!version) {
    return SaveError{Cause::Damaged, "version"};
  }
  if (*version > kSaveVersion) {
    return SaveError{Cause::Newer};
  }
  if (*version == 1) {
    gatherer = {};
    return readVersion1(text);
  }
  for (auto member = rest->begin(); member != rest->end(); ++member) {
    if (isKind(member.key()) && !member->is_array()) {
      gatherer.reject(member.key(), false);
    }
  }
  Save save = gatherer.finish(text, *version);
  save.exportedBy = json::readInt64(field(*rest, "exportedBy"), 0, kMaxId);
  return save;
}

}  // namespace

bool isKind(std::string_view name) {
  return !name.empty() && name.size() <= 32 && name != "format" && name != "version" &&
         std::ranges::all_of(name, [](char c) { return (c >= 'a' && c <= 'z') || c == '-'; });
}

std::string quoteId(std::string_view id) {
  return isPlain(id) ? std::string("\"").append(id).append("\"") : json::formatJson(id);
}

void writeFact(std::string& text, const Fact& fact) {
  const auto number = [&](std::string_view name, std::int64_t value) {
    text.append(",\"").append(name).append("\":").append(std::to_string(value));
  };
  text.append("{\"id\":").append(quoteId(fact.id));
  number("owner", fact.owner);
  number("order", fact.order);
  if (fact.revision != 0) {
    number("revision", fact.revision);
  }
  number("time", fact.time);
  if (fact.deleted) {
    text += ",\"deleted\":true}";
  } else if (fact.text.size() > 2) {
    text.append(",").append(fact.text, 1);
  } else {
    text += '}';
  }
}

std::optional<Fact> splitFact(std::string_view line) {
  constexpr std::string_view kStart = R"({"id":")";
  const std::size_t close = line.find('"', kStart.size());
  if (!line.starts_with(kStart) || close == std::string_view::npos) {
    return std::nullopt;
  }
  Fact fact{std::string(line.substr(kStart.size(), close - kStart.size()))};
  line.remove_prefix(close + 1);
  constexpr std::string_view kRevision = R"(,"revision":)";
  fact.owner = takeNumber(line, R"(,"owner":)", kMaxId);
  fact.order = takeNumber(line, R"(,"order":)", kMaxOrder);
  fact.revision = line.starts_with(kRevision) ? takeNumber(line, kRevision, kMaxOrder) : 0;
  fact.time = takeNumber(line, R"(,"time":)", kMaxTime);
  if (fact.id.empty() || fact.id.size() > kMaxIdLength || !isPlain(fact.id) ||
      std::min({fact.owner, fact.order, fact.revision, fact.time}) < 0 ||
      (line != "}" && !line.starts_with(",\""))) {
    return std::nullopt;
  }
  fact.deleted = line == R"(,"deleted":true})";
  if (!fact.deleted) {
    fact.text = line == "}" ? "{}" : line;
    fact.text.front() = '{';
  }
  return fact;
}

std::optional<Fact> decodeFact(std::string_view kind, std::string_view line) {
  // Less than a whole document allows, since a fact lies two levels down in one.
  constexpr int kMostDepth = 12;
  auto object = json::parseJson(line, kMostDepth);
  auto fact = object ? readFact(*object) : std::nullopt;
  return fact && (fact->deleted || isSound(kind, *fact)) ? fact : std::nullopt;
}

std::string openingOf(std::string_view kind) {
  return (std::string(kHeading) + std::to_string(kSaveVersion))
      .append(",\n\"")
      .append(kind)
      .append("\":[\n");
}

std::string encodeShelf(std::string_view kind, const Profile::Shelf& shelf) {
  std::string text = openingOf(kind);
  std::string_view separator;
  for (const auto& [key, fact] : shelf) {
    text += std::exchange(separator, ",\n");
    writeFact(text, fact);
  }
  text += "]}\n";
  return text;
}

std::string encodeSave(const Profile& profile,
                       const std::function<bool(std::string_view, const Fact&)>& wanted,
                       std::optional<Id> exportedBy) {
  std::string text = std::string(kHeading) + std::to_string(kSaveVersion);
  if (exportedBy) {
    text += ",\"exportedBy\":" + std::to_string(*exportedBy);
  }
  for (const auto& [kind, shelf] : profile.shelves()) {
    bool any = false;
    for (const auto& [key, fact] : shelf) {
      if (!wanted || wanted(kind, fact)) {
        text += std::exchange(any, true) ? ",\n" : ",\n\"" + kind + "\":[\n";
        writeFact(text, fact);
      }
    }
    text += any ? "]" : "";
  }
  text += "}\n";
  return text;
}

Result<Save, SaveError> decodeSave(std::string_view text) {
  auto save = readDocument(text);
  if (save && save->version < 3) {
    upgradeVersion2(save->facts);
  }
  return save;
}

}  // namespace four::profile
