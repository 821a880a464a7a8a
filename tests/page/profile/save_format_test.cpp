#include "page/profile/save_format.hpp"

#include <doctest/doctest.h>
#include <nlohmann/json.hpp>

#include <string>
#include <vector>

#include "page/profile/game.hpp"
#include "page/profile/import.hpp"
#include "support/files.hpp"
#include "support/positions.hpp"
#include "support/words.hpp"

namespace four::profile {
namespace {

using test::mentions;

std::string exportOf(const std::string& version) {
  return test::readSource("tests/fixtures/saves/" + version + "/export.json");
}

Profile decoded(std::string_view text) {
  const auto profile = decodeSave(text);
  REQUIRE(static_cast<bool>(profile));
  return profile->facts;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  REQUIRE(mentions(text, from));
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string refusal(std::string_view text) {
  const auto import = Import::read(text, Store([] { return 1; }));
  if (!import) {
    return test::words(import.error().message);
  }
  return import->unreadable() == 0 ? "accepted" : "less " + std::to_string(import->unreadable());
}

TEST_CASE("every field survives a round trip") {
  Store store([] { return 5; });
  store.adopt(decoded(exportOf("v1")));
  Game game = practiceGame(test::game("445"), {Seat::here(kMaxId), Seat::here(3)}, 9);
  game.id = kMaxId;
  game.play(0);
  game.record = game.record.endedWith(Ending::resignationOf(Side::Gold));
  store.put(kGames, "a \"slot\" },", writeGame(game), 3);
  store.remove(kResults, "87197632146738");
  const Profile again = decoded(encodeSave(store.profile()));
  CHECK(again == store.profile());
  CHECK(readGame(again.find(kGames, 3, "a \"slot\" },")->value()) == game);
}

TEST_CASE("a file saved again by an editor reads the same") {
  for (const char* version : {"v1", "v2"}) {
    const std::string file = exportOf(version);
    const std::string indented = replaced(Json::parse(file).dump(1, '\t'), "\n", "\r\n");
    CHECK(decoded("\xEF\xBB\xBF" + indented + "\r\n") == decoded(file));
  }
}

TEST_CASE("a wrong file is refused with its cause") {
  CHECK(mentions(refusal(""), "empty"));
  CHECK(mentions(checkImportSize(257e6)->message, "256 MB"));
  CHECK(mentions(refusal(std::string(100'000, '[')), "not valid JSON"));
  CHECK(refusal(R"({"name":"something else"})") == "The file is not a Four in a Row export.");
  CHECK(refusal("[1, 2]") == "The file is not a Four in a Row export.");
  for (const char* version : {"v1", "v2"}) {
    const std::string file = exportOf(version);
    CHECK(mentions(refusal(file.substr(0, file.size() / 2)), "cut short"));
    CHECK(mentions(refusal(replaced(file, R"("version":)", R"("version":1)")), "newer version"));
  }
}

TEST_CASE("an entry that cannot be read is left out, and counted") {
  for (const char* version : {"v1", "v2"}) {
    const std::string file = exportOf(version);
    CHECK(refusal(replaced(file, "1415161", "1111111")) == "less 1");
    CHECK(refusal(replaced(file, R"("shown":2)", R"("shown":5)")) == "less 1");
    CHECK(decoded(replaced(file, R"("loss")", R"("lost")")).list(kResults).size() == 2);
  }
  CHECK(refusal(replaced(exportOf("v1"), R"("dark")", "7")) == "less 1");
}

TEST_CASE("a kind that is listed twice is read whole") {
  const std::string file = exportOf("v2");
  const std::string second = R"({"id":"87197632146738","owner":0,"order":1798171250647,)"
                             R"("time":1798171250647,"aided")";
  CHECK(decoded(replaced(file, ",\n" + second, "],\"results\":[" + second)) == decoded(file));
}

TEST_CASE("an entry that is too deep or too wide is damage, in whatever order the file is") {
  const std::string fact = R"({"id":"a","owner":0,"order":1,"time":1,"more":)";
  const auto fileWith = [&](const std::string& more) {
    return R"({"notes":[)" + fact + more + "}," + fact +
           R"(0}],"version":2,"format":"four-in-a-row"})";
  };
  CHECK(refusal(fileWith("[[1],{\"a\":[2]}]")) == "accepted");
  CHECK(refusal(fileWith(std::string(50, '[') + std::string(50, ']'))) == "less 1");
  CHECK(refusal(fileWith(Json(std::vector(110'000, 0)).dump())) == "less 1");
  CHECK(refusal(fileWith('"' + std::string(300'000, 'a') + '"')) == "accepted");
}

TEST_CASE("a save with random damage is refused, or else saves and opens again") {
  const std::string_view bytes = "0123456789-.e\"{}[],:tn ";
  Random random(5);
  for (const char* version : {"v1", "v2"}) {
    const std::string file = exportOf(version);
    int accepted = 0;
    for (int round = 0; round < test::scaled(150, 15000); ++round) {
      std::string damaged = file;
      damaged[static_cast<std::size_t>(random.below(static_cast<int>(file.size())))] =
          random.pick(bytes);
      if (const auto profile = decodeSave(damaged)) {
        ++accepted;
        REQUIRE(decoded(encodeSave(profile->facts)) == profile->facts);
        REQUIRE((profile->unreadable == 0) == profile->leftovers.empty());
      }
    }
    CHECK(accepted > 0);
  }
}

}  // namespace
}  // namespace four::profile
