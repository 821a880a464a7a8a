#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "core/rules/random.hpp"
#include "page/friend/letter.hpp"
#include "page/friend/table.hpp"

namespace four::test {

/// A fingerprint for tests, where a letter's sender is simply stated.
inline std::string keyOf(char letter) {
  return std::string(22, letter);
}

/// One invitation played out over a network that loses, repeats, delays, reorders and garbles
/// letters, and whose broker forgets them. Two people race for the seat, and the loser watches.
/// With `twoTabs`, each player also has a second tab that is often out of date, and plays from it.
class Simulation {
 public:
  struct Tally {
    int games = 0;
    int moves = 0;
    int letters = 0;
    int takeBacks = 0;
    int resignations = 0;
    int lostSeats = 0;
    int forks = 0;
  };

  Simulation(std::uint64_t seed, bool twoTabs, Tally& tally)
      : random_(seed), twoTabs_(twoTabs), tally_(tally) {
    const auto match = friends::Match::invitation({keyOf('H'), "Hana"}, random_.pick(kSides),
                                                  random_.pick(kBoards));
    tabs_ = {{keyOf('H'), match}, {"", match, match}, {"", match, match}};
    if (twoTabs) {
      tabs_.insert(tabs_.end(), {tabs_[0], tabs_[1], tabs_[2]});
    }
    loss_ = random_.below(60);
    rematches_ = random_.below(3);
  }

  /// What went wrong, or nothing.
  std::string run() {
    constexpr int kMaxSteps = 100'000;
    for (int step = 0; fault_.empty() && !(finished() && settle()); ++step) {
      expect(step < kMaxSteps, "the game never ended");
      const std::size_t tab = below(tabs_.size());
      const int roll = random_.below(100);
      if (roll < 45) {
        act(tab);
      } else if (roll < 55) {
        send(tab);
      } else if (roll < 92) {
        deliver();
      } else if (roll < 93) {
        retained_.clear();
      } else if (roll < 96) {
        reconnect(tab);
      } else {
        catchUp(tab);
      }
    }
    checkEndings();
    return fault_;
  }

 private:
  static constexpr std::size_t kPeople = 3;

  struct Packet {
    std::size_t to;
    std::string from;
    std::string letter;
  };

  std::size_t below(std::size_t bound) {
    return static_cast<std::size_t>(random_.below(static_cast<int>(bound)));
  }

  void expect(bool holds, const char* fault) {
    if (!holds && fault_.empty()) {
      fault_ = fault;
    }
  }

  [[nodiscard]] bool finished() const {
    return tabs_[0].match.rematches >= rematches_ && tabs_[0].match.round.isOver();
  }

  void act(std::size_t tab) {
    using friends::Deed;
    friends::Table& table = tabs_[tab];
    if (!table.role()) {
      const std::size_t person = tab % kPeople;
      table.sit({keyOf(static_cast<char>('A' + person)), "Guest"});
      return;
    }
    constexpr std::array<std::pair<Deed, int>, 6> kChancesInThousand{{{Deed::Undo, 100},
                                                                      {Deed::Ask, 10},
                                                                      {Deed::Grant, 400},
                                                                      {Deed::Refuse, 400},
                                                                      {Deed::Resign, 1},
                                                                      {Deed::Rematch, 500}}};
    for (const auto& [deed, chance] : kChancesInThousand) {
      // A tab cannot know whether the other has sent the move, so two tabs are live play only.
      const bool wanted = deed == Deed::Rematch ? table.match.rematches < rematches_
                                                : deed != Deed::Undo || !twoTabs_;
      if (random_.below(1000) < chance && wanted && table.can(deed)) {
        table.perform(deed);
        tally_.takeBacks += deed == Deed::Grant ? 1 : 0;
        tally_.resignations += deed == Deed::Resign ? 1 : 0;
        return acted(tab);
      }
    }
    if (table.canMove()) {
      table.move(random_.pick(table.match.round.position().legalColumns()));
      ++tally_.moves;
      acted(tab);
    }
  }

  void acted(std::size_t tab) {
    const friends::Table& table = tabs_[tab];
    written_[{table.key, table.match.rematches}] = table.match.round.log();
    noteEnding(tab);
    if (random_.percent(80)) {
      send(tab);
    }
  }

  void send(std::size_t tab) {
    friends::Table& table = tabs_[tab];
    if (!table.role()) {
      return;
    }
    table.markSent();
    const std::string letter = friends::writeLetter(table.match);
    retained_[table.key] = letter;
    for (std::size_t to = 0; to < tabs_.size(); ++to) {
      if (!random_.percent(loss_)) {
        flying_.push_back({to, table.key, letter});
      }
    }
  }

  void deliver() {
    for (std::size_t count = tabs_.size(); count > 0 && !flying_.empty(); --count) {
      std::swap(flying_[below(flying_.size())], flying_.back());
      Packet packet = flying_.back();
      if (!random_.percent(10)) {
        flying_.pop_back();
      }
      if (random_.percent(3)) {
        garble(packet);
      } else if (receive(packet) == friends::Verdict::News) {
        send(packet.to);
      }
    }
  }

  /// A garbled letter has lost its signature, so at best it comes from a stranger.
  void garble(Packet& packet) {
    packet.from = keyOf('S');
    packet.letter[below(packet.letter.size())] = static_cast<char>(random_.below(128));
    if (random_.percent(50)) {
      packet.letter.resize(below(2 * friends::kMaxLetterBytes), '4');
    }
    const friends::Table before = tabs_[packet.to];
    receive(packet);
    expect(tabs_[packet.to] == before, "junk changed a table");
  }

  friends::Verdict receive(const Packet& packet) {
    friends::Table& table = tabs_[packet.to];
    const friends::Match before = table.match;
    const auto verdict = table.receive(packet.from, packet.letter);
    ++tally_.letters;
    tally_.lostSeats += verdict == friends::Verdict::Displaced ? 1 : 0;
    if (table.role() && !table.match.covers(before)) {
      ++tally_.forks;
      expect(twoTabs_, "a letter rewound a game");
    }
    expect(twoTabs_ || verdict != friends::Verdict::Misfit, "an honest letter was refused");
    noteEnding(packet.to);
    return verdict;
  }

  void reconnect(std::size_t tab) {
    for (const auto& [from, letter] : retained_) {
      receive({tab, from, letter});
    }
    send(tab);
  }

  void catchUp(std::size_t tab) {
    if (twoTabs_) {
      tabs_[tab].merge(tabs_[(tab + kPeople) % tabs_.size()]);
      noteEnding(tab);
    }
  }

  void noteEnding(std::size_t tab) {
    const friends::Match& match = tabs_[tab].match;
    if (match.rematches > 0) {
      endings_[tab][match.rematches - 1] = match.previous;
    }
    if (match.round.isOver()) {
      endings_[tab][match.rematches] = match.round;
    }
  }

  /// Lets the network work until all is quiet, and returns whether the match is still finished.
  bool settle() {
    constexpr int kEnough = 10;
    for (const Packet& packet : std::exchange(flying_, {})) {
      receive(packet);
    }
    std::vector<friends::Table> before;
    for (int pass = 0; before != tabs_ && fault_.empty(); ++pass) {
      expect(pass < kEnough, "the devices never fell quiet");
      before = tabs_;
      for (std::size_t from = 0; from < tabs_.size(); ++from) {
        catchUp(from);
        const std::string letter = friends::writeLetter(tabs_[from].match);
        for (std::size_t to = 0; to < tabs_.size() && tabs_[from].role(); ++to) {
          receive({to, tabs_[from].key, letter});
        }
      }
    }
    return finished();
  }

  void checkEndings() {
    const friends::Match& match = tabs_[0].match;
    std::size_t seated = 0;
    for (std::size_t tab = 0; tab < tabs_.size(); ++tab) {
      const friends::Table& table = tabs_[tab];
      expect(table.match.guest == match.guest, "they disagree on who has the seat");
      if (!table.role() && twoTabs_) {
        continue;
      }
      expect(table.match.rematches == match.rematches && table.match.round == match.round,
             "they disagree on the game");
      if (table.role()) {
        ++seated;
        expect(table.delivered(), "a player was never told that all had arrived");
        checkRounds(tab);
      }
    }
    expect(seated == tabs_.size() / kPeople * 2, "there are not two players");
    tally_.games += match.rematches + 1;
  }

  void checkRounds(std::size_t tab) {
    // With two tabs, one of two rival moves has to go, and a tab may sleep through a round.
    for (int number = 0; !twoTabs_ && number <= tabs_[0].match.rematches; ++number) {
      const friends::Round& ending = endings_[tab][number];
      const friends::Round& hosts = endings_[0][number];
      expect(ending.isOver() && ending.log() == hosts.log() && ending.record() == hosts.record(),
             "they disagree on a result");
      expect(ending.log().starts_with(written_[{tabs_[tab].key, number}]), "a move was lost");
    }
  }

  Random random_;
  bool twoTabs_;
  Tally& tally_;
  int loss_ = 0;
  int rematches_ = 0;
  /// The host and the two who answer, then their second tabs.
  std::vector<friends::Table> tabs_;
  std::vector<Packet> flying_;
  std::map<std::string, std::string> retained_;
  /// Each key's log after its last deed in each round.
  std::map<std::pair<std::string, int>, std::string> written_;
  std::map<std::size_t, std::map<int, friends::Round>> endings_;
  std::string fault_;
};

}  // namespace four::test
