#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "page/profile/store.hpp"

namespace four::profile {

inline constexpr int kDaysInBin = 7;

/// What a player can delete.
enum class Binned : std::uint8_t { Person, Records, Game, FriendGame, Study };

constexpr auto choicesOf(Binned /*what*/) {
  using enum Binned;
  return std::array{Person, Records, Game, FriendGame, Study};
}

constexpr std::string_view nameOf(Binned what) {
  constexpr std::array<std::string_view, choicesOf(Binned{}).size()> kNames{
      "person", "records", "game", "friend", "study"};
  return kNames[static_cast<std::size_t>(what)];
}

/// Changes to one person's facts that are made together, and can be undone together. The bin keeps
/// each fact as it was before.
class Deletion {
 public:
  Deletion(Store& store, Id owner);

  void remove(std::string_view kind, std::string_view id);
  /// Adds an empty fact, whose being there says that something has gone.
  void mark(std::string_view kind, std::string_view id);
  /// `name` is that of the person, the friend or the study, and may be empty.
  void commit(Binned what, std::string_view name);
  /// The same with no way back, for what holds nothing that a player made.
  void commitForGood();

 private:
  Store& store_;
  Id owner_;
  Order revision_;
  Profile before_;
  Profile after_;
};

struct BinEntry {
  std::string id;
  Id owner = 0;
  Binned what{};
  std::string name;
  Time time = 0;
};

/// What the present player has lost, and the people who were removed, the latest first.
std::vector<BinEntry> binOf(const Store& store);
/// Brings back all that the entry took, except what has changed again since.
void restore(Store& store, std::string_view entryId);
/// Ends the chance to undo, for one entry or for all that are too old.
void forget(Store& store, std::string_view entryId);
void forgetOldEntries(Store& store);

}  // namespace four::profile
