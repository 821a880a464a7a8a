#include "page/friend/feature.hpp"

#include <algorithm>
#include <cstddef>
#include <string>
#include <utility>
#include <vector>

#include "page/friend/game.hpp"
#include "page/friend/letter.hpp"
#include "page/friend/wording.hpp"
#include "page/profile/people.hpp"

namespace four::friends {
namespace {

/// Each game needs a connection of its own, so only so many are followed from other screens.
constexpr std::size_t kMaxLines = 8;
constexpr profile::Time kDay = profile::Time{24} * 3600 * 1000;
/// As long as the relay keeps a letter.
constexpr profile::Time kFollowFor = 30 * kDay;

/// Someone who asks for the seat must not overwrite the letter of whoever has it.
std::string_view topicOf(const Table& table) {
  if (table.role() == Role::Host) {
    return "host";
  }
  return table.heard && table.heard->hasGuest() ? "guest" : "claim";
}

class Friends final : public screen::Feature {
 public:
  explicit Friends(screen::Host& host)
      : host_(host), sittings_(host.store(), [&host] { return host.now(); }) {}

  screen::Opening open(const notation::Link& link) override {
    if (const auto value = link.text("friend")) {
      host_.signal(ReadLink{std::string(*value)});
      return std::unique_ptr<screen::Activity>();
    }
    if (!link.has("match")) {
      return screen::NotMine{};
    }
    Sitting* sitting = sittings_.findByAddress("match=" + link.word("match"));
    if (sitting == nullptr) {
      return Failure{say("friend.link.elsewhere")};
    }
    return show(*sitting, false);
  }

  bool serve(border::Call& call) override {
    return call.serve(FeatureCalls{}, [this](const auto& each) {
      sittings_.refresh();
      return on(each);
    });
  }

  void refresh() override { sittings_.refresh(); }

 private:
  std::unique_ptr<screen::Activity> show(Sitting& sitting, bool replay) {
    const Match& match = sitting.table.match;
    Match blank = match;
    blank.round = Round(match.board());
    host_.announce(joinSentences(asSentence(titleOf(sitting)), describeChange(blank, sitting)));
    return std::make_unique<Game>(host_, sittings_, sitting, replay);
  }

  Self on(const DescribeSelf& /*call*/) {
    const profile::Store& store = host_.store();
    return {personName(store.profile(), store.player()), !sittings_.ownKey().empty()};
  }

  void on(const AddKey& key) {
    if (isToken(key.id)) {
      sittings_.addKey(key.id, key.pair);
    }
  }

  Receipt on(const DeliverLetter& call) {
    Sitting* sitting = sittings_.find(call.secret);
    if (sitting == nullptr) {
      return {};
    }
    const bool wasFree = !sitting->table.match.hasGuest();
    return {takeLetter(*sitting, call), wasFree && sitting->table.match.hasGuest()};
  }

  void on(const ReportStatus& call) {
    if (Sitting* sitting = sittings_.find(call.secret)) {
      takeStatus(*sitting, call);
    }
  }

  void on(const RemoveGame& call) {
    if (Sitting* sitting = sittings_.find(call.secret)) {
      sittings_.remove(*sitting);
    }
  }

  void on(const Invite& call) {
    const std::string_view secret = call.secret;
    const std::string key = sittings_.ownKey();
    if (!isToken(secret) || !isToken(key)) {
      return;
    }
    profile::Store& store = host_.store();
    const std::string name = profile::tidyName(call.name);
    namePerson(store, store.player(), name);
    const auto match =
        Match::invitation({key, name}, call.side,
                          call.board.value_or(kStandardBoard));
    Sitting& sitting = sittings_.add(secret, {key, match});
    sitting.owner = store.player();
    sittings_.save(sitting);
    host_.open(show(sitting, false));
  }

  Message on(const OpenLetter& call) {
    const std::string_view secret = call.secret;
    const std::string_view from = call.from;
    const std::string_view text = call.text;
    if (Sitting* known = sittings_.find(secret); known != nullptr && known->owner) {
      const GameRecord before = known->table.match.round.record();
      host_.notify(explain(deliver(*known, from, text), *known));
      host_.open(show(*known, !before.startsWith(known->table.match.round.record())));
      return {};
    }
    if (sittings_.wasRemoved(secret)) {
      return say("friend.link.removed");
    }
    const auto letter = readLetter(text);
    if (!letter || !letter->roleOf(from) || !isToken(secret)) {
      const bool newer = !letter && letter.error() == LetterError::Newer;
      return say(newer ? "friend.link.newer" : "friend.link.stranger");
    }
    Sitting& sitting = sittings_.add(secret, {"", *letter, *letter});
    if (!sitting.table.match.covers(*letter)) {
      sitting.table = {"", *letter, *letter};
    }
    sitting.link = call.fragment.value_or("");
    // The key can be here without its game, as after importing an old export. Only the player's
    // own signature shows that they ever took the seat.
    if (const auto owner = sittings_.ownerOfKey(from)) {
      sitting.table = {std::string(from), *letter};
      sitting.table.markSent();
      sitting.owner = owner;
      sittings_.save(sitting);
    }
    host_.open(show(sitting, true));
    return {};
  }

  Verdict deliver(Sitting& sitting, std::string_view from, std::string_view text) {
    const Verdict verdict = sitting.table.receive(from, text);
    if (verdict == Verdict::Newer || verdict == Verdict::News) {
      sitting.outdated = verdict == Verdict::Newer;
    }
    if (verdict == Verdict::Misfit) {
      sitting.refused = *readLetter(text);
    }
    sittings_.save(sitting);
    return verdict;
  }

  /// Returns the news of a game that is not on the screen.
  Message takeLetter(Sitting& sitting, const DeliverLetter& call) {
    const Match before = sitting.table.match;
    const bool wasStuck = sitting.outdated || sitting.lags();
    const std::string_view from = call.from;
    deliver(sitting, from, call.text);
    if (sitting.table.match == before && (sitting.outdated || sitting.lags()) == wasStuck) {
      return {};
    }
    if (sitting.address() == shown_) {
      host_.announce(describeChange(before, sitting));
      return {};
    }
    return from == sitting.table.key ? Message() : newsOf(before, sitting);
  }

  void takeStatus(Sitting& sitting, const ReportStatus& call) {
    const Relay relay = call.status;
    const bool wasHere = sitting.friendIsHere();
    sitting.present = call.present;
    const Relay last = std::exchange(sitting.relay, relay);
    const bool here = sitting.friendIsHere();
    if (sitting.address() != shown_) {
      return;
    }
    if (relay != last && (relay == Relay::Offline || last == Relay::Offline)) {
      host_.announce(relay == Relay::Offline ? adviceFor(sitting) : say("friend.said.online"));
    } else if (here != wasHere && relay == Relay::Online) {
      host_.announce(joinSentences(
          say(here ? "friend.said.here" : "friend.said.away", {{"name", titleOf(sitting.rival())}}),
          asSentence(headlineOf(sitting))));
    }
  }

  /// The games that wait for this player come first.
  std::vector<FriendGame> on(const ListGames& /*call*/) {
    std::vector<FriendGame> rows;
    for (const bool waiting : {true, false}) {
      for (const Sitting* sitting : sittings_.list()) {
        if ((awaitsChoice(sitting->table) || needsLink(*sitting)) == waiting) {
          const Message detail = say("friend.list.detail",
                  {{"summary", summaryOf(*sitting)},
                   {"count", sitting->table.match.round.record().moveCount()}});
          rows.push_back({sitting->secret, sitting->address(), titleOf(*sitting), detail, waiting});
        }
      }
    }
    return rows;
  }

  std::vector<WantedLine> on(const ListLines& call) {
    shown_ = call.shown;
    std::vector<Sitting*> wanted;
    if (Sitting* sitting = sittings_.findByAddress(shown_)) {
      wanted.push_back(sitting);
    }
    for (Sitting* sitting : sittings_.list()) {
      // A finished game is followed for a while, in case of a rematch.
      const Table& table = sitting->table;
      const bool settled = table.match.round.isOver() && table.delivered();
      if (table.role() && host_.now() - sitting->time < (settled ? kDay : kFollowFor) &&
          wanted.size() < kMaxLines && sitting->address() != shown_) {
        wanted.push_back(sitting);
      }
    }
    std::vector<WantedLine> rows;
    for (const Sitting* sitting : wanted) {
      const Table& table = sitting->table;
      rows.push_back({sitting->secret, sitting->address(), sittings_.pairFor(*sitting),
                      std::string(topicOf(table)), table.role() ? writeLetter(table.match) : "",
                      !table.role() || table.delivered()});
    }
    return rows;
  }

  screen::Host& host_;
  Sittings sittings_;
  /// The address of the screen on top.
  std::string shown_;
};

}  // namespace

std::unique_ptr<screen::Feature> makeFeature(screen::Host& host) {
  return std::make_unique<Friends>(host);
}

}  // namespace four::friends
