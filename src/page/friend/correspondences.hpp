#pragma once

#include <functional>
#include <list>
#include <optional>
#include <string_view>
#include <vector>

#include "page/friend/correspondence.hpp"
#include "page/profile/store.hpp"

namespace four::friends {

/// Every correspondence that this tab knows, kept in step with the stored facts. Both players may
/// be people here, each with a copy. None is ever moved or dropped, so a screen may refer to it.
class Correspondences {
 public:
  Correspondences(profile::Store& store, std::function<profile::Time()> now);

  /// Merges in what other tabs have stored, and stores whatever they lack.
  void refresh();
  /// Stores a correspondence that has an owner, and records a game that has ended.
  void save(Correspondence& correspondence);
  /// Removes the present player's copy, so that it can be brought back.
  void remove(std::string_view secret);

  /// The copy of `secret` that has no owner yet, which starts as `replica` if it is new.
  Correspondence& visit(std::string_view secret, const Replica& replica);
  /// The present player's copy.
  Correspondence* findOwn(std::string_view secret);
  /// Everyone's copies, a visitor's too.
  std::vector<Correspondence*> copiesOf(std::string_view secret);
  /// The present player's, if the address fits several.
  Correspondence* findByAddress(std::string_view address);
  /// The present player's, the latest to change first.
  std::vector<Correspondence*> list();
  /// By the present player.
  [[nodiscard]] bool wasRemoved(std::string_view secret) const;

  /// Gives a letter to everyone's copy but `except`, and stores them.
  void deliver(std::string_view secret, std::string_view from, std::string_view text,
               const Correspondence* except = nullptr);

 private:
  /// The copy that a stored fact belongs to.
  Correspondence& copyFor(const profile::Fact& fact, const Replica& stored);
  void nameRival(const Correspondence& correspondence, bool isNew);

  profile::Store& store_;
  std::function<profile::Time()> now_;
  std::list<Correspondence> correspondences_;
  int edition_ = -1;
};

}  // namespace four::friends
