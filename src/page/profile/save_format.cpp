#include "page/profile/save_format.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

#include "core/json/stream.hpp"
#include "page/profile/game.hpp"
#include "page/profile/version1.hpp"

namespace four::profile {
namespace {

using Cause = SaveError::Cause;
using json::field;

constexpr std::string_view kFormat = "four-in-a-row";
constexpr std::size_t kMaxEntryBytes = std::size_t{256} << 10;
constexpr std::size_t kMaxKinds = 200;

void writeFact(std::string& text, const Fact& fact) {
  const auto number = [&](std::string_view name, std::int64_t value) {
    text.append(",\"").append(name).append("\":").append(std::to_string(value));
  };
  text.append("{\"id\":").append(json::formatJson(fact.id));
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

std::optional<Fact> readFact(std::string_view kind, Json& object) {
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
  if (fact.deleted) {
    return fact;
  }
  for (const std::string_view member : kFactMembers) {
    object.erase(member);
  }
  fact.text = json::formatJson(object);
  return fact.text.size() <= kMaxEntryBytes && isSound(kind, fact) ? std::optional(std::move(fact))
                                                                   : std::nullopt;
}

/// Gathers the entries of a document as facts, before its version is known.
struct Gathered {
  void take(const std::string& kind, Json& entry) {
    if (++count > maxFacts || !damaged.empty() || !isKind(kind)) {
      return;
    }
    if (auto fact = readFact(kind, entry); fact && profile.shelves().size() <= kMaxKinds) {
      profile.merge(kind, std::move(*fact));
    } else {
      damaged = kind;
    }
  }

  std::size_t maxFacts = 0;
  std::size_t count = 0;
  Profile profile = {};
  /// The first kind with an entry that is no fact.
  std::string damaged = {};
};

}  // namespace

bool isKind(std::string_view name) {
  return !name.empty() && name.size() <= 32 && name != "format" && name != "version" &&
         std::ranges::all_of(name, [](char c) { return (c >= 'a' && c <= 'z') || c == '-'; });
}

std::string encodeSave(const Profile& profile,
                       const std::function<bool(std::string_view, const Fact&)>& wanted) {
  std::string text = R"({"format":")";
  text.append(kFormat).append(R"(","version":)").append(std::to_string(kSaveVersion));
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

Result<Profile, SaveError> decodeSave(std::string_view text, std::size_t maxFacts) {
  // A large file that is plainly something else is not worth parsing.
  if (text.size() > kMaxEntryBytes && text.find(kFormat) == std::string_view::npos) {
    return SaveError{Cause::NotOurs};
  }
  Gathered gathered{maxFacts};
  const auto rest = json::parseStreaming(
      text, [&](const std::string& kind, Json& entry) { gathered.take(kind, entry); });
  if (!rest) {
    return SaveError{Cause::NotJson};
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
  if (gathered.count > maxFacts) {
    return SaveError{Cause::TooMany};
  }
  if (*version == 1) {
    return readVersion1(text);
  }
  for (auto member = rest->begin(); member != rest->end(); ++member) {
    if (isKind(member.key()) && (!member->is_array() || member.key() == gathered.damaged)) {
      return SaveError{Cause::Damaged, member.key()};
    }
  }
  return std::move(gathered.profile);
}

}  // namespace four::profile
