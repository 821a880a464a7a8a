#include "page/profile/heirs.hpp"

#include <nlohmann/json.hpp>

#include <string>

#include "page/profile/game.hpp"
#include "page/profile/settings.hpp"

namespace four::profile {
namespace {

/// `text` with the heir in place of the id that follows `prefix`, if it is of that form.
std::string withHeir(std::string_view text, std::string_view prefix, const Heirs& heirs) {
  const auto person = text.starts_with(prefix) ? parseId(text.substr(prefix.size())) : std::nullopt;
  const auto heir = heirs.find(person.value_or(-1));
  return heir == heirs.end() ? std::string(text)
                             : std::string(prefix) + std::to_string(heir->second);
}

void replaceMembers(Fact& fact, std::initializer_list<const char*> members, std::string_view prefix,
                    const Heirs& heirs) {
  if (fact.deleted || fact.text.find(prefix) == std::string::npos) {
    return;
  }
  Json object = fact.value();
  for (const char* member : members) {
    if (const auto text = json::readString(json::field(object, member))) {
      object[member] = withHeir(*text, prefix, heirs);
    }
  }
  fact.text = json::formatJson(object);
}

}  // namespace

Fact handOver(std::string_view kind, Fact fact, const Heirs& heirs) {
  if (const auto heir = heirs.find(fact.owner); heir != heirs.end() && isPersonal(kind)) {
    fact.owner = heir->second;
  }
  if (kind == kGames || kind == kHistory || kind == kResults) {
    replaceMembers(fact, {"red", "gold", "rival"}, Seat::kHerePrefix, heirs);
  } else if (kind == kScores) {
    fact.id = withHeir(fact.id, Seat::kHerePrefix, heirs);
  } else if ((kind == kSettings && fact.id == "rival") ||
             (kind == kDevice && fact.id == "player")) {
    replaceMembers(fact, {"value"}, "", heirs);
  } else if (kind == kSettings) {
    fact.id = withHeir(fact.id, kSwapPrefix, heirs);
  }
  return fact;
}

}  // namespace four::profile
