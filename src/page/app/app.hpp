#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules/random.hpp"
#include "page/app/effects.hpp"
#include "page/app/events.hpp"
#include "page/app/inquiry.hpp"
#include "page/play/play_link.hpp"
#include "page/play/session.hpp"
#include "page/profile/import.hpp"
#include "page/screen/feature.hpp"

namespace four::app {

struct Clock {
  std::function<profile::Time()> now;
  /// The local calendar date, in days since 1970-01-01.
  std::function<int()> today;
  /// Milliseconds on a clock that nobody can set.
  std::function<double()> elapsed;
};

/// The download that holds all that the first game does not need.
inline constexpr std::string_view kExtras = "extras";

/// The worker. `Loaded` says that it has failed to answer, or is being tried again.
inline constexpr std::string_view kEngine = "engine";

/// The page's controller. Everything enters through `handle`; what follows is read from `screen()`
/// and `takeEffects()`. The game is always at the bottom, with any other activities stacked on it.
/// Events that make no sense at the moment are ignored.
class App final : private screen::Host {
 public:
  App(std::uint64_t seed, Clock clock);

  /// Returns the event's answer, or null.
  Json handle(const event::Event& event);
  /// With reduced motion a disc takes no time to land.
  void setReducedMotion(bool reduced) { reducedMotion_ = reduced; }

  [[nodiscard]] const screen::Screen& screen() const { return screen_; }
  Effects takeEffects();
  [[nodiscard]] const play::Session& session() const { return session_; }
  [[nodiscard]] const profile::Profile& profile() const { return store_.profile(); }
  /// The address of each screen on top of the game, lowest first.
  [[nodiscard]] std::vector<std::string> fragments() const;
  /// A download that the app is waiting for, if any.
  [[nodiscard]] std::string needs() const;
  /// Whether a link has yet to be opened, and so must stay in the address.
  [[nodiscard]] bool holdsLink() const { return !links_.empty(); }
  /// How long until every disc has landed, before which a reply would only be held.
  [[nodiscard]] double landsAfterMs() const;
  /// When a reply that is waiting for a disc to land needs a `Wake`.
  [[nodiscard]] std::optional<double> wakeAfterMs() const;

  [[nodiscard]] bool hasUnsaved() const { return archive_.hasUnsaved(); }
  std::optional<std::string> takeJournal() { return archive_.takeJournal(); }

 private:
  void announce(const Message& sentence) override;
  void notify(const Message& notice) override { effects_.notice = notice; }
  void share(const std::string& fragment) override { effects_.share = fragment; }
  void openDialog(std::string_view name) override { effects_.dialog = name; }
  void signal(std::string_view name, const Json& details) override;
  void follow(const std::string& fragment) override { links_ = {fragment}; }
  void open(std::unique_ptr<screen::Activity> activity) override { opening_ = std::move(activity); }
  void close() override { closing_ = true; }
  void playFrom(const GameRecord& start) override;
  profile::Store& store() override { return store_; }
  profile::Id freshId() override;
  [[nodiscard]] profile::Time now() const override { return clock_.now(); }
  [[nodiscard]] int today() const override { return today_; }

  // app.cpp: the events of play, and what ends every event.
  void on(const event::Drop& drop);
  void on(const event::Act& act);
  void on(const event::Seek& seek);
  void on(const event::Tick& tick);
  void on(const event::Wake& /*wake*/) {}
  bool on(const event::Answer& answer);
  void settle();
  /// Reads the top screen, and notes when its new discs will land and whether they end the game.
  void look();
  void ask();
  void refreshAll();
  /// The player has turned to something else, so a notice or a link that failed is stale.
  void moveOn();

  // navigation.cpp: links and the stack.
  void on(const event::Open& open);
  void on(const event::Back& back);
  void on(const event::Loaded& loaded);
  screen::Activity& top();
  void navigate();
  void push(std::unique_ptr<screen::Activity> activity);
  screen::Opening go(const std::string& fragment);
  screen::Opening openPlayLink(const notation::Link& link);
  void startFromLink(const play::PlayLink& link);
  void openStoredGame(const profile::StoredGame& stored);
  std::unique_ptr<play::Session> newSession();

  // storage.cpp
  void on(const event::Start& start);
  bool on(const event::Replay& replay);
  bool on(const event::Exchange& exchange);
  void on(const event::Saved& /*saved*/) { archive_.confirm(); }
  Json on(const event::Offer& offer);
  void applyImport();
  void resumeStored();
  void followPlayer();

  // calls.cpp: what the shell's dialogs ask for.
  Json on(const event::Call& call);
  bool command(std::string_view name, const Json& arguments);
  void startPractice(std::string_view opponent);

  Random random_;
  Clock clock_;
  int today_;
  Effects effects_;
  profile::Store store_;
  profile::Archive archive_{store_};
  play::Session session_;
  /// Empty until `kExtras` has been loaded. Layers may refer into them.
  std::vector<std::unique_ptr<screen::Feature>> features_;
  std::vector<std::unique_ptr<screen::Activity>> layers_;
  screen::Screen screen_;

  Inquiry inquiry_;
  /// Who made the open request, if not the top activity.
  screen::Feature* asker_ = nullptr;
  bool awaitsExtras_ = false;
  /// The open request will get no reply unless the player tries again.
  bool engineDown_ = false;
  /// The event is one that plays a disc, as opposed to stepping through a game, so an end is cued.
  bool mayEndGame_ = false;
  double landsAt_ = 0;
  bool reducedMotion_ = false;

  // Changes of screen, made once whoever asked for them has returned.
  std::unique_ptr<screen::Activity> opening_;
  bool closing_ = false;
  std::vector<std::string> links_;
  /// The download that the first of `links_` waits for, and whether it has failed.
  std::string linkNeeds_;
  bool linkStalled_ = false;

  std::optional<play::PlayLink> unconfirmedLink_;
  GameRecord practiceStart_;
  std::optional<profile::Import> import_;
  std::string ownSlot_;
  profile::Id player_ = profile::kFirstPerson;
  bool started_ = false;
  bool storageOpen_ = false;
};

}  // namespace four::app
