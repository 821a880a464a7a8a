#include "tools/repertoire/progress.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "core/notation/moves.hpp"
#include "tools/book/score_log.hpp"

namespace four::tools::repertoire {

Checked<Progress> Progress::open(const std::filesystem::path& path, BoardSize size,
                                 std::uint64_t liveNodes) {
  const std::string heading =
      "repertoire " + std::string(nameOf(size)) + " nodes " + std::to_string(liveNodes);
  Progress progress;
  std::ifstream earlier(path, std::ios::binary);
  std::uintmax_t wholeBytes = 0;
  int number = 1;
  for (std::string text; std::getline(earlier, text); ++number) {
    if (number == 1 && text != heading) {
      return Complaint{path.string() + " does not start with \"" + heading + "\""};
    }
    // A last line with no end was cut short.
    if (earlier.eof()) {
      std::filesystem::resize_file(path, wholeBytes);
      break;
    }
    if (number > 1 && !progress.read(text, size)) {
      return Complaint{path.string() + ": line " + std::to_string(number) + " is damaged"};
    }
    wholeBytes += text.size() + 1;
  }
  progress.path_ = path;
  progress.file_.open(path, std::ios::binary | std::ios::app);
  if (!progress.file_) {
    return Complaint{"cannot write " + path.string()};
  }
  if (wholeBytes == 0) {
    progress.write(heading);
  }
  return progress;
}

const Entry* Progress::entryFor(const Position& position) const {
  const auto found = entries_.find(book::sharedKey(position));
  return found == entries_.end() ? nullptr : &found->second;
}

protocol::ScoreRange Progress::known(const Position& position) const {
  const auto found = known_.find(book::sharedKey(position));
  return found == known_.end() ? protocol::ScoreRange() : found->second;
}

const Entry& Progress::add(const Entry& entry) {
  std::string replies;
  for (const int reply : entry.openReplies) {
    replies += std::to_string(reply + 1);
  }
  write(notation::formatMoves(entry.line) + " " + std::string(nameOf(entry.decision.outcome)) +
        " " + std::to_string(entry.decision.column + 1) + " " + (replies.empty() ? "-" : replies));
  return keep(entry);
}

void Progress::addBound(const GameRecord& line, int score, bool reached) {
  write(notation::formatMoves(line) + (reached ? " >= " : " < ") + std::to_string(score));
  narrow(line.position(), score, reached);
}

bool Progress::read(const std::string& text, BoardSize size) {
  std::istringstream words(text);
  std::string moves;
  std::string kind;
  int number = 0;
  const bool whole = static_cast<bool>(words >> moves >> kind >> number);
  const auto line = notation::parseMoves(moves, size);
  if (!whole || !line) {
    return false;
  }
  if (kind == ">=" || kind == "<") {
    const bool sound = number == 0 || number == 1;
    if (sound) {
      narrow(line->position(), number, kind == ">=");
    }
    return sound;
  }
  const auto outcome =
      std::ranges::find(kOutcomes, kind, [](Outcome each) { return nameOf(each); });
  std::string replies;
  if (outcome == kOutcomes.end() || number < 1 || !line->canPlay(number - 1) ||
      !(words >> replies)) {
    return false;
  }
  Entry entry{*line, {*outcome, number - 1}, {}};
  const GameRecord moved = line->after(entry.decision.column);
  for (const char digit : replies == "-" ? "" : replies) {
    const auto answered = notation::playDigit(moved, digit);
    if (!answered || answered->isOver()) {
      return false;
    }
    entry.openReplies.push_back(answered->lastMove());
  }
  keep(entry);
  return true;
}

void Progress::write(const std::string& text) {
  if (!(file_ << text << '\n' << std::flush)) {
    throw std::runtime_error("cannot write " + path_.string());
  }
}

const Entry& Progress::keep(const Entry& entry) {
  const Position& position = entry.line.position();
  narrow(position, 1, entry.decision.outcome == Outcome::Win);
  narrow(position, 0, entry.decision.outcome != Outcome::Loss);
  return entries_[book::sharedKey(position)] = entry;
}

void Progress::narrow(const Position& position, int score, bool reached) {
  protocol::ScoreRange& range = known_[book::sharedKey(position)];
  range = range &
          (reached ? protocol::ScoreRange{.low = score} : protocol::ScoreRange{.high = score - 1});
}

}  // namespace four::tools::repertoire
