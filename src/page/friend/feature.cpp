#include "page/friend/feature.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "page/friend/game.hpp"
#include "page/friend/letter.hpp"
#include "page/friend/wording.hpp"
#include "page/profile/people.hpp"

namespace four::friends {
namespace {

using json::field;

/// Each game needs a connection of its own, so only so many are followed from other screens.
constexpr std::size_t kMaxLines = 8;
constexpr profile::Time kDay = profile::Time{24} * 3600 * 1000;
/// As long as the relay keeps a letter.
constexpr profile::Time kFollowFor = 30 * kDay;

std::string_view textOf(const Json& object, std::string_view key) {
  return json::readString(field(object, key)).value_or("");
}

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
      // Only the script can check a signature. It answers with "friend.link".
      Json details;
      details["value"] = *value;
      host_.signal("friend.read", details);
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

  std::optional<Json> call(std::string_view name, const Json& arguments) override {
    if (!name.starts_with("friend.")) {
      return std::nullopt;
    }
    sittings_.refresh();
    Sitting* sitting = sittings_.find(textOf(arguments, "secret"));
    Json answer;
    if (name == "friend.me") {
      answer["name"] = personName(host_.store().profile(), host_.store().player());
      answer["hasKey"] = !sittings_.ownKey().empty();
    } else if (name == "friend.key" && isToken(textOf(arguments, "id"))) {
      sittings_.addKey(textOf(arguments, "id"), textOf(arguments, "pair"));
    } else if (name == "friend.invite") {
      invite(arguments);
    } else if (name == "friend.link") {
      answer = json::writeMessage(openLink(arguments));
    } else if (name == "friend.list") {
      answer = list();
    } else if (name == "friend.lines") {
      answer = lines(textOf(arguments, "shown"));
    } else if (sitting == nullptr) {
      return std::nullopt;
    } else if (name == "friend.letter") {
      const bool wasFree = !sitting->table.match.hasGuest();
      answer["news"] = json::writeMessage(takeLetter(*sitting, arguments));
      answer["joined"] = wasFree && sitting->table.match.hasGuest();
    } else if (name == "friend.status") {
      takeStatus(*sitting, arguments);
    } else if (name == "friend.remove") {
      sittings_.remove(*sitting);
    }
    return answer;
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

  void invite(const Json& arguments) {
    const std::string_view secret = textOf(arguments, "secret");
    const std::string key = sittings_.ownKey();
    if (!isToken(secret) || !isToken(key)) {
      return;
    }
    profile::Store& store = host_.store();
    const std::string name = profile::tidyName(textOf(arguments, "name"));
    namePerson(store, store.player(), name);
    const auto match =
        Match::invitation({key, name}, parseSide(textOf(arguments, "side")).value_or(Side::Red),
                          parseBoard(textOf(arguments, "board")).value_or(kStandardBoard));
    Sitting& sitting = sittings_.add(secret, {key, match});
    sitting.owner = store.player();
    sittings_.save(sitting);
    host_.open(show(sitting, false));
  }

  /// Returns why the link opens nothing.
  Message openLink(const Json& arguments) {
    const std::string_view secret = textOf(arguments, "secret");
    const std::string_view from = textOf(arguments, "from");
    const std::string_view text = textOf(arguments, "text");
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
    sitting.link = textOf(arguments, "fragment");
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
  Message takeLetter(Sitting& sitting, const Json& arguments) {
    const Match before = sitting.table.match;
    const bool wasStuck = sitting.outdated || sitting.lags();
    const std::string_view from = textOf(arguments, "from");
    deliver(sitting, from, textOf(arguments, "text"));
    if (sitting.table.match == before && (sitting.outdated || sitting.lags()) == wasStuck) {
      return {};
    }
    if (sitting.address() == shown_) {
      host_.announce(describeChange(before, sitting));
      return {};
    }
    return from == sitting.table.key ? Message() : newsOf(before, sitting);
  }

  void takeStatus(Sitting& sitting, const Json& arguments) {
    const Relay relay = json::readName(field(arguments, "status"), kRelays).value_or(Relay::None);
    const bool wasHere = sitting.friendIsHere();
    sitting.present.clear();
    for (const Json& key :
         json::readArray(field(arguments, "present")).value_or(std::span<const Json>())) {
      sitting.present.emplace_back(json::readString(key).value_or(""));
    }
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
  Json list() {
    Json rows = Json::array();
    for (const bool waiting : {true, false}) {
      for (const Sitting* sitting : sittings_.list()) {
        if ((awaitsChoice(sitting->table) || needsLink(*sitting)) == waiting) {
          Json& row = rows.emplace_back();
          row["secret"] = sitting->secret;
          row["link"] = sitting->address();
          row["title"] = json::writeMessage(titleOf(*sitting));
          row["detail"] = json::writeMessage(
              say("friend.list.detail",
                  {{"summary", summaryOf(*sitting)},
                   {"count", sitting->table.match.round.position().discCount()}}));
          row["waiting"] = waiting;
        }
      }
    }
    return rows;
  }

  /// The games that should be connected to the relay, and what each has to send.
  Json lines(std::string_view shown) {
    shown_ = shown;
    std::vector<Sitting*> wanted;
    if (Sitting* sitting = sittings_.findByAddress(shown)) {
      wanted.push_back(sitting);
    }
    for (Sitting* sitting : sittings_.list()) {
      // A finished game is followed for a while, in case of a rematch.
      const Table& table = sitting->table;
      const bool settled = table.match.round.isOver() && table.delivered();
      if (table.role() && host_.now() - sitting->time < (settled ? kDay : kFollowFor) &&
          wanted.size() < kMaxLines && sitting->address() != shown) {
        wanted.push_back(sitting);
      }
    }
    Json rows = Json::array();
    for (const Sitting* sitting : wanted) {
      const Table& table = sitting->table;
      Json& row = rows.emplace_back();
      row["secret"] = sitting->secret;
      row["link"] = sitting->address();
      row["pair"] = sittings_.pairFor(*sitting);
      row["topic"] = topicOf(table);
      row["letter"] = table.role() ? writeLetter(table.match) : std::string();
      row["delivered"] = !table.role() || table.delivered();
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
