#pragma once

#include <memory>
#include <optional>
#include <variant>

#include "core/notation/link.hpp"
#include "page/screen/activity.hpp"
#include "page/screen/download.hpp"

namespace four::screen {

/// The link is for some other feature.
struct NotMine {};
/// The link has to wait. The app keeps it and opens it again after the download; the shell offers
/// Try again on a failure.
struct Needs {
  Download download;
};
/// What comes of a link. A null activity means that it was dealt with, and opens no screen.
using Opening = std::variant<NotMine, Needs, Failure, std::unique_ptr<Activity>>;

/// A part of the product beyond the first game: reviews, study, learning or distant friends. It
/// lives as long as the app, and is not used until the shell has loaded web/extras.js.
class Feature {
 public:
  virtual ~Feature() = default;

  virtual Opening open(const notation::Link& link) = 0;
  /// Answers a call from the feature's script, if it is one of those in its calls.hpp: a question
  /// for a dialog, a command, or news from the network.
  virtual bool serve(border::Call& call) = 0;
  /// Called when the date or the stored facts change from outside.
  virtual void refresh() {}
  /// Does a slice of the counting that its dialogs would otherwise wait for. Returns whether any is
  /// left.
  virtual bool countOn() { return false; }

  /// Work for the worker, asked for only while the top activity wants nothing. It is called after
  /// every event, so it must be quick.
  [[nodiscard]] virtual std::optional<protocol::Request> wanted() { return std::nullopt; }
  virtual void receive(const protocol::Reply& /*reply*/) {}
};

}  // namespace four::screen
