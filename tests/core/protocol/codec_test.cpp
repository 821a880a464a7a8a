#include "core/protocol/codec.hpp"

#include <doctest/doctest.h>

#include <limits>

#include "support/positions.hpp"
#include "support/words.hpp"

namespace four::protocol {
namespace {

using test::kBigBoard;

std::vector<Request> sampleRequests() {
  return {MoveRequest{test::game("4453"), Level::Master, std::numeric_limits<std::uint64_t>::max()},
          MoveRequest{test::game("88", kBigBoard), Level::Club},
          HintRequest{test::game("-")},
          HintRequest{test::game("4"), true},
          HintRequest{.game = test::game("4"), .instead = 6},
          AssessRequest{test::game("44"), 6, false, true, true},
          AssessRequest{test::game("44"), {}},
          AssessRequest{.game = test::game("4"), .known = {7, ScoreRange{-3, 0}}},
          ProofRequest{test::game("45", kBigBoard), {1, 20}, 70}};
}

const Hint kHint{2,
                 Outcome::Win,
                 18,
                 Reason::DoubleThreat,
                 say("key", {{"name", "A “title”"}, {"count", 2}, {"inner", verbatim("x")}}),
                 verbatim("Text"),
                 {{{1, 0}, Side::Red}},
                 {2, 1, 5},
                 verbatim("Exact"),
                 Alternative{3, verbatim("Worse"), {{{3, 2}, Side::Gold}}, 3}};
const Assessment kAssessment{Outcome::Draw,
                             0,
                             {0, {}, -3, 0, {}, -21, 0},
                             3,
                             Grade::LosingMove,
                             verbatim("Text"),
                             {{{6, 5}, Side::Gold}},
                             "centre",
                             true,
                             Reason::OffCentre,
                             {0, 3},
                             {{0, 0}, {}, {-3, -3}, {0, 0}, {-20, -1}, {-21, -21}, {0, 0}}};

std::vector<Reply> sampleReplies() {
  return {MoveReply{7}, MoveReply{0, true}, Hint{}, kHint, kAssessment, Proof{{-9, -1}}};
}

TEST_CASE("every message survives the trip") {
  for (const Request& request : sampleRequests()) {
    const auto decoded = decodeRequest(encode(request));
    REQUIRE(static_cast<bool>(decoded));
    CHECK(*decoded == request);
  }
  for (const Reply& reply : sampleReplies()) {
    const auto decoded = decodeReply(encode(reply));
    REQUIRE(static_cast<bool>(decoded));
    CHECK(*decoded == reply);
  }
}

TEST_CASE("each reason keeps the spelling that saves and the command line have") {
  std::string names;
  for (const Reason reason : kReasons) {
    names.append(nameOf(reason)).append(" ");
    CHECK(isMissedWin(reason) == nameOf(reason).starts_with("missed-"));
  }
  CHECK(names ==
        "win block double-threat last-column too-late forced-win stop-double-threat odd-threat "
        "even-threat hole-above only-win only-draw threat centre spoil build holds-longest best "
        "estimate deciding-line tempo stop-threat key-hole "
        "slower-win keeps-win weaker-defence unproven missed-four no-block "
        "missed-double-threat allows-double-threat missed-forced-win allows-forced-win "
        "wasted-threat off-centre zugzwang deciding-threat gives-hole winning-line allows-threat "
        "missed-threat missed-zugzwang lost-line fewer-lines result ");
}

TEST_CASE("a request that cannot be served is refused with its cause") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "not JSON"},
      {"[]", "type"},
      {R"({"type":"dance"})", "type"},
      {R"({"type":"hint"})", "moves"},
      {R"({"type":"hint","moves":"1212121"})", "moves"},
      {R"({"type":"hint","moves":"444444","instead":3})", "instead"},
      {R"({"type":"hint","moves":"4","board":"9x6"})", "moves"},
      {R"({"type":"move","moves":"4","level":"wizard","seed":1})", "level"},
      {R"({"type":"move","moves":"4","level":"club","seed":-1})", "seed"},
      {R"({"type":"prove","moves":"4","known":{"low":2,"high":1},"round":0})", "known"},
      {R"({"type":"prove","moves":"4","known":{"low":1,"high":2},"round":-1})", "round"},
      {R"({"type":"assess","moves":"4","known":[{"low":1,"high":2}]})", "known"},
      {R"({"type":"assess","moves":"444444","played":3,"everyColumn":true})", "played"}};
  for (const auto& [text, cause] : cases) {
    const auto decoded = decodeRequest(text);
    REQUIRE_FALSE(static_cast<bool>(decoded));
    CHECK(test::mentions(decoded.error().message, cause));
  }
}

TEST_CASE("a damaged message is refused or reads as one that can be sent again") {
  Random random(5);
  const auto check = [&](const auto& samples, auto decode) {
    for (int round = 0; round < test::scaled(1000, 30'000); ++round) {
      std::string text = encode(random.pick(samples));
      const auto at = static_cast<std::size_t>(random.below(static_cast<int>(text.size())));
      text[at] = random.pick(std::string_view("0189-.e\"\\[]{},:n \xff"));
      if (const auto decoded = decode(text)) {
        const auto again = decode(encode(*decoded));
        REQUIRE(static_cast<bool>(again));
        CHECK(*again == *decoded);
      }
    }
  };
  check(sampleRequests(), decodeRequest);
  check(sampleReplies(), decodeReply);
}

TEST_CASE("a reply answers only a request of its kind that it is possible for") {
  CHECK(answers(kHint, HintRequest{test::game("4455")}));
  CHECK_FALSE(answers(kHint, AssessRequest{test::game("4455"), {}}));
  CHECK_FALSE(answers(kHint, HintRequest{test::game("222222")}));
  CHECK_FALSE(answers(kHint, HintRequest{test::game("44444")}));
  CHECK(answers(kAssessment, AssessRequest{test::game("4"), {}}));
  CHECK_FALSE(answers(kAssessment, AssessRequest{test::game("4", kBigBoard), {}}));
  CHECK(answers(MoveReply{7}, MoveRequest{GameRecord(kBigBoard)}));
  CHECK_FALSE(answers(MoveReply{7}, MoveRequest{GameRecord()}));
}

}  // namespace
}  // namespace four::protocol
