#include "fuzz/fuzz.hpp"
#include "fuzz/sample_profile.hpp"
#include "page/profile/export.hpp"
#include "page/profile/import.hpp"
#include "page/profile/save_format.hpp"

namespace four::fuzz {

namespace {

/// Imports with everyone whom the player is asked about as someone new.
void take(profile::Import import, profile::Store& store) {
  for (const profile::Arrival& arrival : import.arrivals()) {
    import.send(arrival.person, import.destinationOf(arrival));
  }
  std::move(import).apply(store);
}

}  // namespace

std::vector<std::string> seeds() {
  const std::string exported = exportAll(sampleStore().profile());
  return {exported, "\xEF\xBB\xBF" + exported + "\r\n", kVersion1Sample};
}

bool exercise(std::string_view input) {
  profile::Store store = sampleStore();
  const auto first = profile::Import::read(input, store);
  if (!first) {
    require(!first.error().message.empty());
    return false;
  }
  const std::size_t resultsBefore = store.profile().list(profile::kResults).size();
  take(*first, store);
  require(store.profile().list(profile::kResults).size() >= resultsBefore);
  require(static_cast<bool>(profile::decodeSave(exportAll(store.profile()))));

  // Importing twice doubles nothing.
  const std::size_t once = store.profile().list(profile::kResults).size();
  const auto second = profile::Import::read(input, store);
  require(static_cast<bool>(second));
  take(*second, store);
  require(store.profile().list(profile::kResults).size() == once);
  return true;
}

}  // namespace four::fuzz
