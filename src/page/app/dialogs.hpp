#pragma once

#include <string_view>

#include "page/app/calls.hpp"
#include "page/app/lobby.hpp"
#include "page/profile/import.hpp"

namespace four::app {

/// Serves the menu, and all behind it that belongs to no feature.
class Dialogs {
 public:
  Dialogs(screen::Host& host, Lobby& lobby) : host_(host), lobby_(lobby) {}

  // These are gates: only the extras call them.

  /// Each returns whether the call was one of its own.
  [[gnu::noinline]] bool obey(border::Call& call);
  [[gnu::noinline]] bool answer(border::Call& call) const;
  /// A file that the player may go on to import.
  [[gnu::noinline]] void offer(std::string_view file);
  /// As `Feature::countOn`.
  [[nodiscard, gnu::noinline]] bool countOn() const;

 private:
  void on(const ChooseSetting& choice);
  void on(const StartGame& start);
  void on(const ConfirmLink& /*call*/) { lobby_.confirmLink(); }
  void on(const StartPractice& practice) { lobby_.startPractice(practice.opponent, practice.side); }
  void on(const Resign& call) { lobby_.resign(call.wholeMatch.value_or(false)); }
  void on(const DiscardGame& game);
  void on(const ResetRecords& call);
  void on(const NamePerson& naming);
  void on(const RemovePerson& removal);
  void on(const Restore& call);
  void on(const Forget& call);
  void on(const SendArrival& call);
  void on(const ApplyImport& call);
  void on(const CancelImport& /*call*/) { import_ = profile::Import(); }

  screen::Host& host_;
  Lobby& lobby_;
  Result<profile::Import> import_ = profile::Import();
};

}  // namespace four::app
