#include "page/profile/export.hpp"

#include <nlohmann/json.hpp>

#include "page/profile/game.hpp"
#include "page/profile/people.hpp"
#include "page/profile/save_format.hpp"

namespace four::profile {

bool travels(std::string_view kind, const Fact& fact) {
  return !fact.deleted && kind != kFounders && kind != kBin && kind != kDiscards &&
         !(kind == kDevice && fact.id == "player");
}

[[gnu::noinline]] std::string exportAll(const Profile& profile) {
  const auto wanted = [&](std::string_view kind, const Fact& fact) {
    if (!travels(kind, fact)) {
      return false;
    }
    if (const auto game = kind == kGames ? readGame(fact.value()) : std::nullopt) {
      const auto stays = [&](Seat seat) {
        return seat.isHere() && !isRemoved(profile, seat.person());
      };
      return findDiscard(profile, *game) == nullptr &&
             (stays(game->seats.red) || stays(game->seats.gold));
    }
    // Of someone who was removed, only the name in the others' games is left.
    return !isPersonal(kind) || !isRemoved(profile, fact.owner) ||
           ((kind == kPeople || kind == kAliases) &&
            profile.find(kPeople, fact.owner, kNameId) != nullptr);
  };
  return encodeSave(profile, wanted, presentPlayer(profile));
}

}  // namespace four::profile
