#include "page/friend/feature.hpp"

#include <optional>
#include <string>
#include <vector>

#include "page/friend/game_activity.hpp"
#include "page/friend/letter.hpp"
#include "page/friend/live.hpp"
#include "page/friend/pasted_link.hpp"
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
    const Letter& letter = correspondence.replica.letter;
    Letter blank = letter;
    blank.sheet = Scoresheet(letter.board());
    host_.announce(
        joinSentences(asSentence(titleOf(correspondence)), describeChange(blank, correspondence)));
    return std::make_unique<GameActivity>(host_, correspondences_, correspondence, replay);
  }

  Self on(const DescribeSelf& /*call*/) {
    const profile::Store& store = host_.store();
    return {personName(store.profile(), store.player()), !correspondences_.ownKey().empty()};
  }

  void on(const AddKey& key) {
    if (isToken(key.id)) {
      correspondences_.addKey(key.id, key.pair);
    }
  }

  static std::optional<std::string> on(const FindLink& call) { return findPastedLink(call.text); }

  void on(const ReportSent& call) {
    if (Correspondence* correspondence = correspondences_.find(call.secret)) {
      correspondence->receive(call.from, call.text);
      correspondences_.save(*correspondence);
    }
  }

  void on(const RemoveGame& call) {
    if (Correspondence* correspondence = correspondences_.find(call.secret)) {
      correspondences_.remove(*correspondence);
    }
  }

  void on(const Invite& call) {
    const std::string_view secret = call.secret;
    const std::string key = correspondences_.ownKey();
    if (!isToken(secret) || !isToken(key)) {
      return;
    }
    profile::Store& store = host_.store();
    const std::string name = profile::tidyName(call.name);
    namePerson(store, store.player(), name);
    const auto letter =
        Letter::invitation({key, name}, call.side, call.board.value_or(kStandardBoard));
    Correspondence& correspondence = correspondences_.add(secret, {key, letter});
    correspondence.owner = store.player();
    correspondences_.save(correspondence);
    host_.open(show(correspondence, false));
  }

  Message on(const OpenLetter& call) {
    const std::string_view secret = call.secret;
    const std::string_view from = call.from;
    const std::string_view text = call.text;
    if (Correspondence* known = correspondences_.find(secret); known != nullptr && known->owner) {
      const GameRecord before = known->replica.letter.sheet.record();
      host_.notify(explain(known->receive(from, text), *known));
      correspondences_.save(*known);
      host_.open(show(*known, !before.startsWith(known->replica.letter.sheet.record())));
      return {};
    }
    if (correspondences_.wasRemoved(secret)) {
      return say("friend.link.removed");
    }
    const auto letter = readLetter(text);
    if (!letter || !letter->roleOf(from) || !isToken(secret)) {
      const bool newer = !letter && letter.error() == LetterError::Newer;
      return say(newer ? "friend.link.newer" : "friend.link.stranger");
    }
    Correspondence& correspondence = correspondences_.add(secret, {"", *letter, *letter});
    if (!correspondence.replica.letter.covers(*letter)) {
      correspondence.replica = {"", *letter, *letter};
    }
    correspondence.link = "friend=" + call.value;
    // The key can be here without its game, as after importing an old export. Only the player's
    // own signature shows that they ever took the seat.
    if (const auto owner = correspondences_.ownerOfKey(from)) {
      correspondence.replica = {std::string(from), *letter};
      correspondence.replica.markSent();
      correspondence.owner = owner;
      correspondences_.save(correspondence);
    }
    host_.open(show(correspondence, true));
    return {};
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
