// What the page and the worker send each other.

#include "fuzz/fuzz.hpp"
#include "protocol/codec.hpp"
#include "rules/notation.hpp"

namespace four::fuzz {
namespace {

std::vector<Request> requests() {
  const Position position = *parseMoves("4453");
  return {MoveRequest{position, Level::Master, 5}, PonderRequest{position}, HintRequest{position},
          AssessRequest{position, 2}};
}

}  // namespace

std::vector<std::string> seeds() {
  const std::vector<HoleMark> marks{{{1, 0}, Side::Gold}};
  const Hint hint{3, Outcome::Win, 4, "win", "Title", "Text", marks, {3, 2, 3}};
  const Assessment assessment{
      Outcome::Draw, 0, {0, -2, {}, 0, 0, 0, 0}, 3, Grade::Good, "Text", marks, "centre"};
  std::vector<std::string> messages;
  for (const Reply& reply : std::vector<Reply>{MoveReply{3}, PonderReply{}, hint, assessment}) {
    messages.push_back(encode(reply));
  }
  for (const Request& request : requests()) {
    messages.push_back(encode(request));
  }
  return messages;
}

bool exercise(std::string_view input) {
  const auto request = decodeRequest(input);
  if (request) {
    require(!positionOf(*request).isOver());
    const auto again = decodeRequest(encode(*request));
    require(again && *again == *request);
  }
  const auto reply = decodeReply(input);
  if (reply) {
    const auto again = decodeReply(encode(*reply));
    require(again && *again == *reply);
    for (const Request& asked : requests()) {
      require(!answers(*reply, asked) || reply->index() == asked.index());
    }
  }
  return request || reply;
}

}  // namespace four::fuzz
