#include "fuzz/fuzz.hpp"
#include "fuzz/sample_profile.hpp"
#include "game/import.hpp"
#include "game/save_format.hpp"

namespace four::fuzz {

std::vector<std::string> seeds() {
  const std::string exported = encodeSave(sampleProfile());
  return {exported, "\xEF\xBB\xBF" + exported + "\r\n"};
}

bool exercise(std::string_view input) {
  Profile profile = sampleProfile();
  const auto first = previewImport(input, profile, Game{});
  if (!first) {
    require(!first.error().message.empty());
    return false;
  }
  const std::size_t resultsBefore = profile.results.size();
  merge(profile, first->additions);
  require(profile.results.size() >= resultsBefore);
  require(static_cast<bool>(decodeSave(encodeSave(profile))));

  // Importing twice doubles nothing.
  const auto second = previewImport(input, profile, first->game.value_or(Game{}));
  require(static_cast<bool>(second));
  Profile twice = profile;
  merge(twice, second->additions);
  require(twice == profile);
  return true;
}

}  // namespace four::fuzz
