#pragma once

#include <memory>
#include <string>

#include "core/rules/game_record.hpp"
#include "core/rules/level.hpp"
#include "core/text/message.hpp"
#include "page/border/call.hpp"
#include "page/profile/store.hpp"
#include "page/screen/dialog.hpp"

namespace four::screen {

class Activity;

/// What activities and features may ask of the app. Changes of screen happen after they return.
class Host {
 public:
  virtual ~Host() = default;

  /// Adds a sentence to what the status region says about the event being handled.
  virtual void announce(const Message& sentence) = 0;
  /// Shows a message until it is dismissed or the player moves on to another screen.
  virtual void notify(const Message& notice) = 0;
  /// Offers a link, given as the part after `#`, through the share sheet or the clipboard.
  virtual void share(const std::string& fragment) = 0;
  virtual void openDialog(Dialog dialog) = 0;
  /// Tells a feature's own script something, once: see `Shell.onSignal`.
  virtual void signal(border::Packet signal) = 0;

  /// Goes where a link with this fragment leads, such as "lesson=centre".
  virtual void follow(const std::string& fragment) = 0;
  /// Lays an activity over the present one, or in its place if they are of one `kind()`.
  virtual void open(std::unique_ptr<Activity> activity) = 0;
  /// Leaves the top screen, as Back does.
  virtual void close() = 0;
  /// Lets the player choose a level and play on, unrecorded, as the side to move.
  virtual void playFrom(const GameRecord& start) = 0;
  /// The same as the side that has just moved, with `rival` already chosen.
  virtual void playOn(const GameRecord& start, Level rival) = 0;

  /// Whether the page is a part of another site's, where nothing may start long work unasked.
  [[nodiscard]] virtual bool isEmbedded() const = 0;
  virtual profile::Store& store() = 0;
  /// A random number from 2 to `kMaxId`.
  virtual profile::Id freshId() = 0;
  [[nodiscard]] virtual profile::Time now() const = 0;
  /// Milliseconds on a clock that nobody can set.
  [[nodiscard]] virtual double elapsed() const = 0;
  /// The local calendar date, in days since 1970-01-01.
  [[nodiscard]] virtual int today() const = 0;
};

}  // namespace four::screen
