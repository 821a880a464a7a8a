#include "core/protocol/messages.hpp"

#include <algorithm>

namespace four::protocol {
namespace {

bool onBoard(const std::vector<HoleMark>& marks, BoardSize size) {
  return std::ranges::all_of(marks, [&](const HoleMark& mark) { return size.contains(mark.cell); });
}

bool playable(const std::vector<int>& line, Position position) {
  for (const int column : line) {
    if (!position.canPlay(column)) {
      return false;
    }
    position = position.after(column);
  }
  return true;
}

bool fits(const MoveReply& reply, const Position& position) {
  return position.canPlay(reply.column);
}

bool fits(const Alternative& other, const Position& position) {
  return position.canPlay(other.column) && onBoard(other.marks, position.size()) &&
         (!other.reply || position.after(other.column).canPlay(*other.reply));
}

bool fits(const Hint& hint, const Position& position) {
  return position.canPlay(hint.column) && onBoard(hint.marks, position.size()) &&
         playable(hint.line, position) && (!hint.instead || fits(*hint.instead, position));
}

bool fits(const Assessment& assessment, const Position& position) {
  return position.canPlay(assessment.best) && onBoard(assessment.marks, position.size()) &&
         std::ssize(assessment.scores) == position.size().columns &&
         playable(assessment.line, position);
}

bool fits(const Proof& /*proof*/, const Position& /*position*/) {
  return true;
}

}  // namespace

ScoreRange Assessment::value(int column) const {
  return column < std::ssize(known) ? known[static_cast<std::size_t>(column)] : ScoreRange();
}

const GameRecord& gameOf(const Request& request) {
  return std::visit([](const auto& asked) -> const GameRecord& { return asked.game; }, request);
}

bool answers(const Reply& reply, const Request& request) {
  return reply.index() == request.index() &&
         std::visit([&](const auto& given) { return fits(given, gameOf(request).position()); },
                    reply);
}

}  // namespace four::protocol
