#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "core/rules/random.hpp"
#include "page/friend/channel.hpp"
#include "page/friend/replicas.hpp"
#include "page/friend/scorer.hpp"

namespace four::test {

/// One invitation played out over a network that loses, repeats, delays, reorders and garbles
/// letters. Two people race for the seat, and the loser watches.
class Simulation {
 public:
  struct Options {
    /// Whether channels send everything, through a relay that drops connections and forgets
    /// letters. Otherwise the players send links, again and again.
    bool live = false;
    /// Each person also has a second tab that is often out of date, and plays from it.
    bool twoTabs = false;
    /// Withholds every letter that a channel has sent before, which no game should survive.
    bool withholdsResends = false;
    /// The two visitors come and go before the host is back, and the first to join must be seated.
    bool hostAway = false;
  };

  struct Tally {
    int games = 0;
    int moves = 0;
    int letters = 0;
    int resends = 0;
    int takeBacks = 0;
    int resignations = 0;
    int lostSeats = 0;
    int forks = 0;
    /// Invitations that both visitors answered while the host was away.
    int races = 0;
    int matches = 0;
    int swaps = 0;
    int evenOpenings = 0;
  };

  Simulation(std::uint64_t seed, Options options, Tally& tally)
      : random_(seed), options_(options), tally_(tally) {
    const Side side = random_.pick(kSides);
    const friends::Terms terms = randomTerms(random_);
    const friends::Replica host = hostOf(side, terms, random_.next());
    for (std::size_t tab = 0; tab < kPeople * (options.twoTabs ? 2 : 1); ++tab) {
      tabs_.push_back(
          {tab % kPeople == 0 ? host : visitorOf(host), friends::Channel(std::to_string(tab))});
    }
    loss_ = random_.below(60);
    rematches_ = random_.below(terms.length ? 5 : 3);
    restless_ = random_.percent(50);
  }

  /// What went wrong, or nothing.
  std::string run() {
    constexpr int kMaxSteps = 100'000;
    const std::string first = options_.hostAway ? visitWhileHostIsAway() : "";
    for (int step = 0; fault_.empty() && !(finished() && settle()); ++step) {
      expect(step < kMaxSteps, "the game never ended");
      Tab& tab = tabs_[below(tabs_.size())];
      const int roll = random_.below(100);
      if (roll < 45) {
        act(tab);
      } else if (roll < 55) {
        sendLink(tab);
        wait(random_.below(4000));
      } else if (roll < 92) {
        deliverSome();
      } else if (roll < 96) {
        disturb(tab);
      } else {
        mergeTabs(tab);
      }
    }
    checkEndings();
    expect(first.empty() || tabs_[0].replica.letter.guest.key == first,
           "the first to join lost the seat");
    return fault_;
  }

 private:
  static constexpr std::size_t kPeople = 3;

  struct Tab {
    friends::Replica replica;
    /// It never connects unless the game is live.
    friends::Channel channel;
    bool present = true;
    std::string lastSent = {};
    /// How each game ended, by its number.
    std::map<int, friends::Scoresheet> endings = {};
    /// The host's score in the match before each game.
    std::map<int, profile::MatchScore> scores = {};

    [[nodiscard]] bool online() const {
      return channel.connection() == friends::Connection::Online;
    }
  };

  struct Packet {
    Tab* to;
    std::string from;
    friends::Publication message;
  };

  std::size_t below(std::size_t bound) {
    return static_cast<std::size_t>(random_.below(static_cast<int>(bound)));
  }

  [[nodiscard]] std::size_t indexOf(const Tab& tab) const {
    return static_cast<std::size_t>(&tab - tabs_.data());
  }

  void expect(bool holds, const char* fault) {
    if (!holds && fault_.empty()) {
      fault_ = fault;
    }
  }

  [[nodiscard]] bool finished() const {
    const friends::Letter& hosts = tabs_[0].replica.letter;
    return hosts.rematches >= rematches_ && hosts.sheet.isOver() && !hosts.isBetweenGames();
  }

  // The players.

  /// Ends with the host's return, and gives the key of whoever joined first.
  std::string visitWhileHostIsAway() {
    const int loss = std::exchange(loss_, 0);
    const std::size_t index = 1 + below(2);
    Tab& first = tabs_[index];
    Tab& second = tabs_[3 - index];
    act(first);
    // The second may join before or after connecting, and before or after the first's claim is out.
    for (int turns = random_.below(8); turns > 0; --turns) {
      wait(1 + random_.below(4000));
      Tab& tab = random_.percent(50) ? first : second;
      if (random_.percent(50)) {
        act(tab);
      } else if (tab.online()) {
        tab.channel.setConnection(friends::Connection::Offline);
      } else {
        connect(tab);
      }
      deliverAmongVisitors();
    }
    for (Tab* tab : {&first, &second}) {
      wait(1);
      connect(*tab);
      act(*tab);
      deliverAmongVisitors();
      wait(friends::Channel::kAnswerGap);
      deliverAmongVisitors();
      tab->channel.setConnection(friends::Connection::Offline);
    }
    tally_.races += second.replica.key.empty() ? 0 : 1;

    Tab& host = tabs_[0];
    if (options_.live) {
      connect(host);
      deliverAll();
      deliverAll();
    } else {
      // The host opens the links in any order, and answers after the last.
      const bool inOrder = random_.percent(50);
      for (Tab* tab : {inOrder ? &first : &second, inOrder ? &second : &first}) {
        tab->replica.markSent();
        post(tab->replica, host.replica);
      }
      sendLink(host);
    }
    loss_ = loss;
    return first.replica.key;
  }

  /// A relay delivers in order. A link goes to the host alone, who has yet to open it.
  void deliverAmongVisitors() {
    while (options_.live && !flying_.empty()) {
      deliverAll();
    }
    flying_.clear();
  }

  void act(Tab& tab) {
    using friends::Command;
    friends::Replica& replica = tab.replica;
    if (!replica.role()) {
      replica.sit({keyOf(static_cast<char>('A' + indexOf(tab) % kPeople)), "Guest", now_ + 1});
      return publishDue(tab);
    }
    constexpr std::array<std::pair<Command, int>, 8> kChancesInThousand{{{Command::Undo, 100},
                                                                         {Command::Ask, 10},
                                                                         {Command::Grant, 400},
                                                                         {Command::Refuse, 400},
                                                                         {Command::Swap, 400},
                                                                         {Command::Next, 500},
                                                                         {Command::Resign, 1},
                                                                         {Command::Rematch, 500}}};
    for (const auto& [command, chance] : kChancesInThousand) {
      if (random_.below(1000) < chance && wants(replica, command) && replica.can(command)) {
        replica.perform(command);
        tally_.takeBacks += command == Command::Grant ? 1 : 0;
        tally_.resignations += command == Command::Resign ? 1 : 0;
        return acted(tab);
      }
    }
    if (replica.canMove()) {
      replica.move(random_.pick(replica.letter.sheet.position().legalColumns()));
      ++tally_.moves;
      acted(tab);
    }
  }

  [[nodiscard]] bool wants(const friends::Replica& replica, friends::Command command) const {
    switch (command) {
      case friends::Command::Rematch:
        return replica.letter.rematches < rematches_;
      case friends::Command::Undo:
        // A live game offers none, since a move may leave at any moment.
        return !options_.live;
      case friends::Command::Next:
        // Going on from an ending that lost to another tab's move needs Catch up.
        return !options_.twoTabs || replica.delivered();
      default:
        return true;
    }
  }

  void acted(Tab& tab) {
    const friends::Letter& letter = tab.replica.letter;
    written_[{tab.replica.key, letter.rematches}] = letter.sheet.log();
    changed(tab);
    if (random_.percent(80)) {
      sendLink(tab);
    }
  }

  void sendLink(Tab& tab) {
    if (!options_.live && tab.replica.role()) {
      tab.replica.markSent();
      broadcast(tab, {"", writeLetter(tab.replica.letter)});
    }
  }

  void mergeTabs(Tab& tab) {
    if (options_.twoTabs) {
      tab.replica.merge(tabs_[(indexOf(tab) + kPeople) % tabs_.size()].replica);
      changed(tab);
    }
  }

  void changed(Tab& tab) {
    const friends::Letter& letter = tab.replica.letter;
    if (tab.replica.role() == friends::Role::Host && letter.hasGuest()) {
      guests_.insert(letter.guest.key);
    }
    tab.scores[letter.rematches] = letter.earlier;
    if (letter.rematches > 0) {
      tab.endings[letter.rematches - 1] = letter.previous;
    }
    if (letter.sheet.isOver()) {
      tab.endings[letter.rematches] = letter.sheet;
    }
    publishDue(tab);
  }

  // The shell and the relay.

  void publishDue(Tab& tab) {
    for (const auto& message : tab.channel.takeDue(tab.replica, tab.present, now_)) {
      if (message.retain) {
        const std::string whole = message.topic + message.text;
        const bool resend = std::exchange(tab.lastSent, whole) == whole;
        tally_.resends += resend ? 1 : 0;
        if (resend && options_.withholdsResends) {
          continue;
        }
        retained_[message.topic] = {nullptr, tab.replica.key, message};
      }
      broadcast(tab, message);
    }
  }

  void wait(friends::Milliseconds span) {
    now_ += span;
    for (Tab& tab : tabs_) {
      if (const auto time = tab.channel.wakeAt(); time && *time <= now_) {
        tab.channel.expire(now_);
        publishDue(tab);
      }
    }
  }

  void disturb(Tab& tab) {
    if (!tab.online()) {
      connect(tab);
    } else if (random_.percent(25)) {
      retained_.clear();
    } else if (restless_ && random_.percent(50)) {
      tab.present = !tab.present;
      publishDue(tab);
    } else if (restless_) {
      tab.channel.setConnection(friends::Connection::Offline);
      broadcast(tab, tab.channel.will());
    }
  }

  void connect(Tab& tab) {
    if (options_.live) {
      tab.channel.setConnection(friends::Connection::Online);
      for (const auto& [topic, kept] : retained_) {
        flying_.push_back({&tab, kept.from, kept.message});
      }
      publishDue(tab);
    }
  }

  // The network.

  void broadcast(const Tab& from, const friends::Publication& message) {
    for (Tab& to : tabs_) {
      if (!random_.percent(loss_)) {
        flying_.push_back({&to, from.replica.key, message});
      }
    }
  }

  void deliverSome() {
    for (std::size_t count = tabs_.size(); count > 0 && !flying_.empty(); --count) {
      std::swap(flying_[below(flying_.size())], flying_.back());
      Packet packet = flying_.back();
      if (!random_.percent(10)) {
        flying_.pop_back();
      }
      if (packet.message.topic != friends::kHeartbeatTopic && random_.percent(3)) {
        garble(packet);
      } else {
        receive(packet);
      }
    }
  }

  void deliverAll() {
    for (const Packet& packet : std::exchange(flying_, {})) {
      receive(packet);
    }
  }

  /// A garbled letter has lost its signature, so at best it comes from a stranger.
  void garble(Packet& packet) {
    std::string& text = packet.message.text;
    packet.from = keyOf('S');
    text[below(text.size())] = static_cast<char>(random_.below(128));
    if (random_.percent(50)) {
      text.resize(below(2 * friends::kMaxLetterBytes), '4');
    }
    const friends::Replica before = packet.to->replica;
    receive(packet);
    expect(packet.to->replica == before, "junk changed a replica");
  }

  void receive(const Packet& packet) {
    using friends::Arrival;
    Tab& tab = *packet.to;
    if (options_.live && !tab.online()) {
      return;
    }
    if (packet.message.topic == friends::kHeartbeatTopic) {
      tab.channel.hear(packet.from, packet.message.text, now_);
      return publishDue(tab);
    }
    const friends::Letter before = tab.replica.letter;
    const bool wasSeated = tab.replica.role().has_value();
    const Arrival arrival = tab.replica.receive(packet.from, packet.message.text);
    ++tally_.letters;
    if (arrival == Arrival::Latecomer) {
      tab.channel.repeat();
    }
    tally_.lostSeats += arrival == Arrival::Displaced ? 1 : 0;
    if (arrival == Arrival::Misfit) {
      considerCatchingUp(tab, *friends::readLetter(packet.message.text));
    }
    if (wasSeated && tab.replica.role() && arrival != Arrival::Reseated &&
        !tab.replica.letter.covers(before)) {
      ++tally_.forks;
      expect(options_.twoTabs, "a letter rewound a game");
    }
    expect(options_.twoTabs || arrival != Arrival::Misfit, "an honest letter was refused");
    changed(tab);
    if (arrival == Arrival::News) {
      sendLink(tab);
    }
  }

  /// When the host's tabs have seated different people, whoever gives way forgets their own moves.
  /// Rival moves can also leave a match with two scores, until one player accepts the other's.
  void considerCatchingUp(Tab& tab, const friends::Letter& theirs) {
    const friends::Letter& own = tab.replica.letter;
    const bool split = theirs.rematches == own.rematches && theirs.earlier != own.earlier;
    const bool willing = split ? tab.replica.role() == friends::Role::Guest : guests_.size() > 1;
    if (willing && tab.replica.mayCatchUp(theirs)) {
      tab.replica.catchUp(theirs);
    }
  }

  // The end.

  /// Mends the network until all is quiet, and returns whether the last game is still over.
  bool settle() {
    const int loss = std::exchange(loss_, 0);
    for (Tab& tab : tabs_) {
      if (!tab.online()) {
        connect(tab);
      }
    }
    runUntilQuiet();
    for (const Tab& tab : tabs_) {
      expect(!tab.replica.role() || tab.replica.delivered(),
             "a player was never told that all had arrived");
    }
    // Nobody resends for a watcher, who gets what was lost on connecting again.
    for (Tab& tab : tabs_) {
      if (!tab.replica.role()) {
        connect(tab);
      }
    }
    runUntilQuiet();
    loss_ = loss;
    return finished();
  }

  void runUntilQuiet() {
    constexpr int kEnough = 10;
    constexpr friends::Milliseconds kStep = 5000;
    std::vector<friends::Replica> before;
    for (int pass = 0; !std::ranges::equal(before, tabs_, {}, {}, &Tab::replica) && fault_.empty();
         ++pass) {
      expect(pass < kEnough, "the devices never fell quiet");
      before.clear();
      for (const Tab& tab : tabs_) {
        before.push_back(tab.replica);
      }
      for (Tab& tab : tabs_) {
        mergeTabs(tab);
        sendLink(tab);
      }
      const auto end = now_ + friends::Channel::kSlowHeartbeat + 2 * kStep;
      while (now_ < end) {
        wait(kStep);
        deliverAll();
      }
    }
  }

  void checkEndings() {
    const friends::Letter& hosts = tabs_[0].replica.letter;
    std::size_t seated = 0;
    for (Tab& tab : tabs_) {
      const friends::Letter& letter = tab.replica.letter;
      expect(letter.guest.key == hosts.guest.key, "they disagree on who has the seat");
      if (!tab.replica.role() && options_.twoTabs) {
        continue;
      }
      expect(letter.rematches == hosts.rematches && letter.sheet == hosts.sheet,
             "they disagree on the game");
      expect(letter.earlier == hosts.earlier, "they disagree on the score");
      if (tab.replica.role()) {
        ++seated;
        expect(tab.replica.delivered(), "a player was never told that all had arrived");
        checkGames(tab);
        checkScores(tab);
        checkPresence(tab);
      }
    }
    expect(seated == tabs_.size() / kPeople * 2, "there are not two players");
    tally_.games += hosts.rematches + 1;
  }

  void checkGames(Tab& tab) {
    // With two tabs, one of two rival moves has to go, and a tab may sleep through a game.
    for (int game = 0; !options_.twoTabs && game <= tabs_[0].replica.letter.rematches; ++game) {
      const friends::Scoresheet& ending = tab.endings[game];
      const friends::Scoresheet& hosts = tabs_[0].endings[game];
      expect(ending.isOver() && ending.log() == hosts.log() && ending.record() == hosts.record(),
             "they disagree on a result");
      expect(ending.log().starts_with(written_[{tab.replica.key, game}]), "a move was lost");
    }
  }

  void checkScores(Tab& tab) {
    const friends::Letter& letter = tab.replica.letter;
    const bool hosts = tab.replica.role() == friends::Role::Host;
    Scorer scorer(letter.terms(), letter.firstSide);
    for (int game = 0; !options_.twoTabs && game <= letter.rematches; ++game) {
      const friends::Scoresheet& ending = tab.endings[game];
      expect(tab.scores[game] == scorer.score(), "a score differs from the separate count");
      expect(scorer.add(ending), "a game broke the terms");
      tally_.swaps += hosts && ending.isSwapped() ? 1 : 0;
      tally_.evenOpenings += hosts && ending.record().start() > 0 ? 1 : 0;
    }
    expect(options_.twoTabs || letter.matchOutcome(friends::Role::Host) == scorer.outcome(),
           "a match's result differs from the separate count");
    tally_.matches += hosts ? scorer.matches() : 0;
  }

  void checkPresence(const Tab& tab) {
    const friends::Letter& letter = tab.replica.letter;
    const std::string& rival =
        (tab.replica.key == letter.host.key ? letter.guest : letter.host).key;
    const bool there = std::ranges::any_of(tabs_, [&](const Tab& other) {
      return other.replica.key == rival && other.present && other.online();
    });
    expect(tab.channel.isPresent(rival) == there, "a player is wrong about who is there");
  }

  Random random_;
  Options options_;
  Tally& tally_;
  int loss_ = 0;
  int rematches_ = 0;
  /// Whether tabs come and go. Each return sends the letter, which would hide a fault in resending.
  bool restless_ = false;
  friends::Milliseconds now_ = 0;
  /// The host and the two who answer, then their second tabs.
  std::vector<Tab> tabs_;
  std::vector<Packet> flying_;
  /// By topic.
  std::map<std::string, Packet> retained_;
  /// Each key's log after the last thing that it did in each game.
  std::map<std::pair<std::string, int>, std::string> written_;
  /// The key of everyone whom a tab of the host's has seated.
  std::set<std::string> guests_;
  std::string fault_;
};

}  // namespace four::test
