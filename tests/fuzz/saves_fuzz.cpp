#include "fuzz/fuzz.hpp"
#include "fuzz/sample_profile.hpp"
#include "page/profile/save_format.hpp"

namespace four::fuzz {
namespace {

/// Whatever a save holds, the player can go on to undo and redo.
void playOn(profile::Game game) {
  while (game.canUndo()) {
    game.undo();
  }
  while (game.canRedo()) {
    game.redo();
  }
  require(game.record == game.line);
}

}  // namespace

std::vector<std::string> seeds() {
  return {encodeSave(sampleStore().profile()), kVersion1Sample};
}

bool exercise(std::string_view input) {
  const auto profile = profile::decodeSave(input);
  if (!profile) {
    return false;
  }
  const auto again = profile::decodeSave(profile::encodeSave(profile->facts));
  require(again && again->facts == profile->facts);
  for (const profile::Fact* fact : profile->facts.list(profile::kGames)) {
    playOn(*profile::readGame(fact->value()));
  }
  return true;
}

}  // namespace four::fuzz
