// What the page and the worker send each other.

#include "core/notation/moves.hpp"
#include "core/protocol/codec.hpp"
#include "fuzz/fuzz.hpp"

namespace four::fuzz {
namespace {

std::vector<protocol::Request> requests() {
  const GameRecord game = *notation::parseMoves("4453");
  return {protocol::MoveRequest{game, Level::Master, 5}, protocol::HintRequest{game},
          protocol::AssessRequest{game, 2}, protocol::ProofRequest{game, {1, 9}, 3}};
}

}  // namespace

std::vector<std::string> seeds() {
  const std::vector<protocol::HoleMark> marks{{{1, 0}, Side::Gold}};
  const Message words = say("study.move", {{"move", 3}, {"side", "red"}, {"column", 4}});
  const protocol::Hint hint{3,     Outcome::Win, 4,     protocol::Reason::Win,
                            words, words,        marks, {3, 2, 3}};
  const protocol::Assessment assessment{
      Outcome::Draw, 0, {0, -2, {}, 0, 0, 0, 0}, 3, protocol::Grade::Good, words, marks, "centre"};
  std::vector<std::string> messages;
  for (const protocol::Reply& reply : std::vector<protocol::Reply>{
           protocol::MoveReply{3}, hint, assessment, protocol::Proof{{1, 4}}}) {
    messages.push_back(encode(reply));
  }
  for (const protocol::Request& request : requests()) {
    messages.push_back(encode(request));
  }
  return messages;
}

bool exercise(std::string_view input) {
  const auto request = protocol::decodeRequest(input);
  if (request) {
    require(!gameOf(*request).isOver());
    const auto again = protocol::decodeRequest(encode(*request));
    require(again && *again == *request);
  }
  const auto reply = protocol::decodeReply(input);
  if (reply) {
    const auto again = protocol::decodeReply(encode(*reply));
    require(again && *again == *reply);
    for (const protocol::Request& asked : requests()) {
      require(!answers(*reply, asked) || reply->index() == asked.index());
    }
  }
  return request || reply;
}

}  // namespace four::fuzz
