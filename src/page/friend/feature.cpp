#include "page/friend/feature.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "page/friend/game_activity.hpp"
#include "page/friend/identity.hpp"
#include "page/friend/letter.hpp"
#include "page/friend/live.hpp"
#include "page/friend/pasted_link.hpp"
#include "page/friend/terms_wording.hpp"
#include "page/friend/wording.hpp"
#include "page/profile/people.hpp"

namespace four::friends {
namespace {

class Friends final : public screen::Feature {
 public:
  explicit Friends(screen::Host& host)
      : host_(host),
        correspondences_(host.store(), [&host] { return host.now(); }),
        live_(host, correspondences_) {}

  screen::Opening open(const notation::Link& link) override {
    if (link.has("friend")) {
      host_.signal(ReadLink{std::string(link.token("friend"))});
      return std::unique_ptr<screen::Activity>();
    }
    if (!link.has("match")) {
      return screen::NotMine{};
    }
    Correspondence* correspondence = correspondences_.findByAddress("match=" + link.word("match"));
    if (correspondence == nullptr) {
      return Failure{say("friend.link.elsewhere")};
    }
    return show(*correspondence, false);
  }

  bool serve(border::Call& call) override {
    return live_.serve(call) || call.serve(FeatureCalls{}, [this](const auto& each) {
      correspondences_.refresh();
      return on(each);
    });
  }

  void refresh() override { correspondences_.refresh(); }

 private:
  std::unique_ptr<screen::Activity> show(Correspondence& correspondence, bool replay) {
    const Correspondence shown = correspondence.asShown();
    Letter blank = shown.replica.letter;
    blank.sheet = blank.sheet.blank();
    host_.announce(joinSentences(asSentence(titleOf(shown)), describeChange(blank, shown)));
    return std::make_unique<GameActivity>(host_, correspondences_, correspondence, replay);
  }

  Self on(const DescribeSelf& /*call*/) {
    const profile::Store& store = host_.store();
    return {nickname(store), !ownKey(store).empty(),
            verbatim(personName(store.profile(), store.player()))};
  }

  void on(const AddKey& key) {
    if (isToken(key.id)) {
      addKey(host_.store(), key.id, key.pair);
    }
  }

  static std::optional<std::string> on(const FindLink& call) { return findPastedLink(call.text); }

  void on(const ReportSent& call) { correspondences_.deliver(call.secret, call.from, call.text); }

  void on(const RemoveGame& call) { correspondences_.remove(call.secret); }

  static std::vector<Message> on(const ListTerms& call) {
    return titlesOf(Terms::chosenIn(call.options));
  }

  void on(const Invite& call) {
    profile::Store& store = host_.store();
    const std::string key = ownKey(store);
    if (!isToken(call.secret) || !isToken(key)) {
      return;
    }
    const Replica replica{key, Letter::invitation({key, useNickname(store, call.name)}, call.starts,
                                                  Terms::chosenIn(call.options),
                                                  std::hash<std::string>()(call.secret))};
    keep(correspondences_.visit(call.secret, replica), replica);
  }

  /// Makes a copy the present player's, and shows it.
  void keep(Correspondence& correspondence, const Replica& replica) {
    correspondence.replica = replica;
    correspondence.owner = host_.store().player();
    correspondences_.save(correspondence);
    host_.open(show(correspondence, false));
  }

  /// The copy that a link opens: the present player's, or else that of whoever here it is for.
  Correspondence* addresseeOf(const OpenLetter& call) {
    if (Correspondence* own = correspondences_.findOwn(call.secret)) {
      return own;
    }
    if (correspondences_.wasRemoved(call.secret) || holdsKey(host_.store(), call.from)) {
      return nullptr;
    }
    return otherReader(call);
  }

  /// The copy of a player here who did not write this letter.
  Correspondence* otherReader(const OpenLetter& call) {
    for (Correspondence* each : correspondences_.copiesOf(call.secret)) {
      if (each->owner && each->replica.role() && each->replica.key != call.from) {
        return each;
      }
    }
    return nullptr;
  }

  Message on(const OpenLetter& call) {
    Correspondence* known = addresseeOf(call);
    correspondences_.deliver(call.secret, call.from, call.text, known);
    if (known == nullptr) {
      return correspondences_.wasRemoved(call.secret) ? say("friend.link.removed") : visit(call);
    }
    const GameRecord before = known->asShown().replica.letter.sheet.record();
    const Arrival arrival = known->receive(call.from, call.text);
    correspondences_.save(*known);
    host_.notify(arrival == Arrival::Own && otherReader(call) != nullptr
                     ? say("friend.link.passed", {{"name", titleOf(known->rival())}})
                     : explain(arrival, *known));
    host_.open(show(*known, !before.startsWith(known->asShown().replica.letter.sheet.record())));
    return {};
  }

  /// Opens a link to a game of which the present player has no copy.
  Message visit(const OpenLetter& call) {
    const auto letter = readLetter(call.text);
    if (!letter || !letter->roleOf(call.from) || !isToken(call.secret)) {
      const bool newer = !letter && letter.error() == LetterError::Newer;
      return say(newer ? "friend.link.newer" : "friend.link.stranger");
    }
    Correspondence& correspondence = correspondences_.visit(call.secret, {"", *letter, *letter});
    // The key can be here without its game, as after importing an old export. Only the player's
    // own signature shows that they ever took the seat.
    if (holdsKey(host_.store(), call.from)) {
      keep(correspondence, {.key = call.from, .letter = *letter, .sent = letter->progress()});
      return {};
    }
    if (!correspondence.replica.letter.covers(*letter)) {
      correspondence.replica = {"", *letter, *letter};
    }
    // Someone else on this device may know that the seat has been taken.
    for (const Correspondence* each : correspondences_.copiesOf(call.secret)) {
      if (each->owner) {
        correspondence.replica.receive(each->replica.key, writeLetter(each->replica.letter));
      }
    }
    correspondence.link = "friend=" + call.value;
    host_.open(show(correspondence, true));
    return {};
  }

  /// An opponent who is sent such a link by mistake is not prompted to ask for its code.
  bool on(const WantsSeat& call) {
    const Correspondence* own = correspondences_.findOwn(call.secret);
    return (own == nullptr || !own->replica.role()) && !correspondences_.wasRemoved(call.secret);
  }

  void on(const TakeSeat& call) {
    const auto letter = readLetter(call.text);
    if (!letter || !letter->roleOf(call.from) || !isToken(call.secret) ||
        !on(WantsSeat{call.secret})) {
      return;
    }
    profile::Store& store = host_.store();
    if (ownKey(store).empty()) {
      useNickname(store, (call.from == letter->host.key ? letter->host : letter->guest).name);
    }
    addKey(store, call.from, call.pair);
    Replica replica{
        .key = call.from, .letter = *letter, .sent = call.sent ? letter->progress() : -1};
    Correspondence* own = correspondences_.findOwn(call.secret);
    Correspondence& copy = own != nullptr ? *own : correspondences_.visit(call.secret, replica);
    // While watching, this tab may have seen a reply that the link lacks.
    const Letter& seen = copy.replica.letter;
    if (seen.guest.key == letter->guest.key && seen.progress() > letter->progress()) {
      replica.receive((call.from == seen.host.key ? seen.guest : seen.host).key, writeLetter(seen));
    }
    keep(copy, replica);
    host_.notify(say("friend.seat.taken"));
  }

  /// The games that wait for this player come first.
  std::vector<FriendGame> on(const ListGames& /*call*/) {
    std::vector<FriendGame> rows;
    for (const bool waiting : {true, false}) {
      for (const Correspondence* correspondence : correspondences_.list()) {
        if ((awaitsChoice(correspondence->replica) || needsLink(*correspondence)) == waiting) {
          const Message detail =
              say("friend.list.detail",
                  {{"summary", summaryOf(*correspondence)},
                   {"count", correspondence->replica.letter.sheet.record().moveCount()}});
          rows.push_back({correspondence->secret, correspondence->address(),
                          titleOf(*correspondence), detail, waiting});
        }
      }
    }
    return rows;
  }

  screen::Host& host_;
  Correspondences correspondences_;
  Live live_;
};

}  // namespace

std::unique_ptr<screen::Feature> makeFeature(screen::Host& host) {
  return std::make_unique<Friends>(host);
}

}  // namespace four::friends
