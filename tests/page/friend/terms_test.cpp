#include "page/friend/terms.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "core/course/even_openings.hpp"
#include "page/friend/correspondence.hpp"
#include "page/friend/scorer.hpp"
#include "page/friend/windows.hpp"

namespace four::friends {
namespace {

Terms termsNamed(std::string_view name) {
  return Terms::parse(name).value();
}

/// Hana has chosen some Game options, moved first and invited Gus, who has joined.
struct Rivals {
  Rivals(std::initializer_list<std::pair<std::string_view, std::string_view>> options,
         int column = 3) {
    for (const auto& [name, value] : options) {
      hana.options[name] = value;
    }
    hana.invite();
    hana.drop(column);
    invitation = hana.send("invite");
    gus.follow(invitation);
    offer = gus.card();
    gus.join(invitation);
  }

  /// The last move is not sent.
  void play(std::string_view columns) {
    for (std::size_t index = 0; index < columns.size(); ++index) {
      const bool hers = hana.app.screen().scene.acceptsDrop;
      (hers ? hana : gus).drop(columns[index] - '1');
      if (index + 1 < columns.size()) {
        pass(hers ? hana : gus, hers ? gus : hana);
      }
    }
  }

  static void pass(test::Window& from, test::Window& to) { REQUIRE(to.follow(from.send()) == ""); }

  static std::string primaryOf(const test::Window& window) {
    const auto actions = window.app.screen().actions;
    const auto found = std::ranges::find(actions, true, &screen::Action::primary);
    return found == actions.end() ? "" : found->id;
  }

  test::Device hanas;
  test::Device guss;
  test::Window hana{hanas};
  test::Window gus{guss};
  Json invitation;
  /// What Gus saw before joining.
  std::string offer;
};

TEST_CASE("a match by link needs no link but those of its moves, and has a result of its own") {
  Rivals both({{"length", "best-of-2"}});
  test::Window& hana = both.hana;
  test::Window& gus = both.gus;
  CHECK(test::mentions(both.offer, "Best of 2. No take-backs. You would play Gold"));
  CHECK(gus.app.screen().actions.size() == 2);

  // Gold ends the first game, and so starts the second.
  both.play("1212131");
  CHECK(Rivals::primaryOf(gus) == "nextGame");
  gus.act("nextGame");
  CHECK(gus.app.screen().title == "Game 2 of 2");
  gus.drop(6);
  Rivals::pass(gus, hana);

  hana.save();
  test::Window restarted(both.hanas);
  restarted.open(hana.app.fragments().back());
  for (test::Window* window : {&restarted, &hana}) {
    CHECK(window->moves() == "41212131");
    CHECK(window->app.screen().banner.value().news == "You: 0 · Gus: 1");
    CHECK(test::mentions(window->card(), "Gus has begun the next game"));
    window->act("nextGame");
    CHECK(window->moves() == "7");
    CHECK(window->app.screen().plates.at(1).detail == "Score 1");
  }

  both.play("161617");
  Rivals::pass(gus, hana);
  hana.drop(0);
  const Json last = hana.send();
  gus.follow(last);
  test::Device device;
  test::Window watcher(device);
  watcher.follow(last);
  CHECK(watcher.app.screen().banner.value().news == "Hana: 1 · Gus: 1");
  for (const test::Window* window : {&hana, &gus, &watcher}) {
    CHECK(window->headline() == "The match is drawn");
  }
  CHECK(gus.history().size() == 2);

  gus.act("rematch");
  Rivals::pass(gus, hana);
  hana.act("rematch");
  CHECK(hana.app.screen().title == "Game 1 of 2");
  CHECK(hana.app.screen().plates.at(0).detail == "Score 0");
}

TEST_CASE("going on to a game that the friend starts is nothing to send") {
  Rivals both({{"length", "first-to-2"}});
  both.play("545454");
  CHECK(Rivals::primaryOf(both.hana) == "send");
  Rivals::pass(both.hana, both.gus);
  both.hana.act("nextGame");
  CHECK(Rivals::primaryOf(both.hana) == "");
  CHECK(both.gus.call("friend.list").at(0).at("waiting") == true);
}

TEST_CASE("a match that two tabs gave two scores goes on once a player catches up") {
  test::Pair pair("121212", termsNamed("7x6 first-to-2"));
  Replica second = pair.hana;
  second.move(6);
  test::post(second, pair.gus);
  pair.gus.move(1);
  pair.gus.perform(Command::Next);
  pair.hana.move(0);
  pair.hana.perform(Command::Next);
  const Replica stale = pair.hana;

  REQUIRE(test::post(pair.gus, pair.hana) == Arrival::Misfit);
  REQUIRE(pair.hana.mayCatchUp(pair.gus.letter));
  pair.hana.catchUp(pair.gus.letter);
  pair.hana.merge(stale);
  CHECK(pair.hana.letter.earlier == profile::MatchScore{0, 1, 0});
  pair.gus.move(3);
  CHECK(test::post(pair.gus, pair.hana) == Arrival::News);
}

TEST_CASE("a friend cannot forge the score, the terms, the opening or a new match") {
  test::Pair pair("1212121", termsNamed("7x6 first-to-2"));
  pair.gus.perform(Command::Next);
  pair.gus.move(3);
  Correspondence hers{test::keyOf('S'), pair.hana};
  const auto refuses = [&](const Letter& forged) {
    const Letter before = hers.replica.letter;
    hers.receive(pair.gus.key, writeLetter(forged));
    return hers.replica.letter == before && !hers.lags();
  };
  Letter forged = pair.gus.letter;
  for (const profile::MatchScore score : {profile::MatchScore{0, 1, 0}, {0, 0, 1}, {1, 1, 0}, {}}) {
    forged.earlier = score;
    CHECK(refuses(forged));
  }
  forged = pair.gus.letter;
  forged.sheet = Scoresheet(termsNamed("7x6 best-of-6"), GameRecord(kStandardBoard));
  CHECK(refuses(forged));
  CHECK(hers.receive(pair.gus.key, writeLetter(pair.gus.letter)) == Arrival::News);

  test::Pair even("", termsNamed("7x6 even"));
  forged = even.gus.letter;
  forged.sheet = Scoresheet(forged.terms(), course::evenOpenings(kStandardBoard).back());
  forged.sheet.declared(forged.sideOf(Role::Guest)).offersRematch = true;
  CHECK(even.hana.receive(even.gus.key, writeLetter(forged)) == Arrival::Misfit);

  test::Pair won("1212121", termsNamed("7x6 first-to-1"));
  won.gus.letter.rematch(won.gus.letter.sheet);
  CHECK(post(won.gus, won.hana) == Arrival::Misfit);
}

TEST_CASE("one who resigns a game of a match waits to hear that it stood") {
  test::Pair pair("12", termsNamed("7x6 best-of-4"));
  pair.gus.perform(Command::Resign);
  CHECK_FALSE(pair.gus.can(Command::Next));
  post(pair.gus, pair.hana);
  pair.hana.perform(Command::Next);
  CHECK(pair.hana.unsent());
  post(pair.hana, pair.gus);
  CHECK(pair.gus.can(Command::Next));
  CHECK(pair.gus.letter.score(Role::Guest) == profile::MatchScore{0, 1, 0});
}

TEST_CASE("a restored device is shown the score before it catches up") {
  Rivals both({{"length", "best-of-4"}});
  test::Device device;
  test::Window restored(device);
  restored.importAsOwn(both.gus.exported());
  both.play("1212131");
  both.gus.act("nextGame");
  both.gus.drop(6);
  Rivals::pass(both.gus, both.hana);
  both.hana.act("nextGame");
  both.hana.drop(6);
  restored.follow(both.hana.send());
  CHECK(test::mentions(restored.card(), "You: 1 · Hana: 0"));
  restored.act("catchUp");
  CHECK(restored.moves() == "77");
  CHECK(restored.app.screen().plates.at(0).detail == "Score 1");
}

TEST_CASE("the swap rule gives the first disc to the other player, in the records too") {
  Rivals both({{"opening", "swap"}, {"aids", "off"}});
  CHECK(test::mentions(both.offer, "No take-backs"));
  CHECK(test::mentions(both.offer, "may take red"));
  both.gus.act("take-red");
  Rivals::pass(both.gus, both.hana);
  CHECK(test::mentions(both.hana.card(), "Gus took Red"));
  both.play("545454");
  Rivals::pass(both.gus, both.hana);
  CHECK(both.hana.headline() == "Gus wins");
  CHECK(both.hana.history().at(0).seats.you() == Side::Gold);
  CHECK(both.gus.history().at(0).seats.you() == Side::Red);
}

TEST_CASE("an even opening's discs are given, and the review is told so") {
  Rivals both({{"opening", "even"}});
  both.gus.call("friend.resign");
  const GameRecord game = both.gus.history().at(0).record;
  CHECK(game.start() == game.moveCount() - 1);
  CHECK(std::ranges::count(course::evenOpenings(kStandardBoard), game.prefix(game.start())) == 1);
}

TEST_CASE("the longest letter on the widest board can be read") {
  const Terms terms{{}, std::ranges::max(kBoards, {}, &BoardSize::cells)};
  Letter letter = test::Pair("", terms).hana.letter;
  letter.host.name = letter.guest.name = std::string(kMaxNameBytes, 'n');
  letter.guest.joined = profile::kMaxTime;
  while (letter.sheet.log().size() < kLastTakeBack) {
    letter.sheet.write('9');
    letter.sheet.write(kUndo);
  }
  letter.sheet.declared(Side::Red) = {kLastTakeBack, true, true};
  letter.previous = letter.sheet;
  letter.rematches = kMaxRematches;
  const std::string text = writeLetter(letter);
  CHECK(*readLetter(text) == letter);
  // Each of the two logs may gain an answered request, and a disc in every hole.
  CHECK(text.size() + 2 * static_cast<std::size_t>(2 + terms.board.cells()) <= kMaxLetterBytes);
}

// Releases before version 2 read a letter's first line, and ask for an update if it is above 1.
// Under a 1 they know two boards, and take any other second line for damage.
TEST_CASE("an older release plays every game that it can, and is asked to update for the rest") {
  Random random(1);
  int plain = 0;
  for (int count = 0; count < 200; ++count) {
    const Terms terms = test::randomTerms(random);
    const std::string text = writeLetter(test::hostOf(Side::Red, terms).letter);
    const bool known = terms.name() == "7x6" || terms.name() == "8x7";
    plain += known ? 1 : 0;
    CHECK(text.starts_with((known ? "1\n" : "2\n") + terms.name() + "\n"));
    CHECK(readLetter(text)->terms() == terms);
  }
  CHECK(plain > 0);
}

TEST_CASE("a plain game is written, and its progress stored, as the older release does") {
  test::Pair pair("1212121");
  pair.hana.letter.rematch(pair.hana.letter.sheet);
  pair.hana.letter.sheet.write('4');
  CHECK(writeLetter(pair.hana.letter) == "1\n7x6\nred\n" + test::keyOf('H') + "\nHana\n" +
                                             test::keyOf('G') +
                                             "\nGus\n1\n4\n0\n0\n1212121\n0\n0\n");
  CHECK(pair.hana.letter.progress() == (209 + 1) * 8 + 1);
}

TEST_CASE("a game that a later release stored is kept, and exported whole") {
  Rivals both({{"length", "best-of-4"}});
  std::string file = both.gus.exported();
  for (auto at = file.find("\"2\\n"); at != std::string::npos; at = file.find("\"2\\n")) {
    file[at + 1] = '3';
  }
  test::Device device;
  test::Window older(device);
  older.importAsOwn(file);
  CHECK(older.call("friend.list").empty());
  Json link = both.invitation;
  link["text"] = "3" + link.at("text").get<std::string>().substr(1);
  CHECK(test::mentions(older.follow(link), "to update"));
  CHECK(test::mentions(older.exported(), "3\\n7x6 best-of-4"));
}

}  // namespace
}  // namespace four::friends
