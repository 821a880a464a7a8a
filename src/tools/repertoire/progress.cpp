#include "tools/repertoire/progress.hpp"

#include <stdexcept>

#include "core/notation/moves.hpp"

namespace four::tools::repertoire {
namespace {

std::string boundText(int score, bool reached) {
  return (reached ? " >= " : " < ") + std::to_string(score);
}

}  // namespace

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
  progress.heading_ = heading;
  progress.file_.open(path, std::ios::binary | std::ios::app);
  if (!progress.file_) {
    return Complaint{"cannot write " + path.string()};
  }
  if (wholeBytes == 0) {
    progress.write(heading);
  }
  return progress;
}

protocol::ScoreRange Progress::known(const Position& position) const {
  const auto found = known_.find(levels::sharedKey(position));
  return found == known_.end() ? protocol::ScoreRange() : found->second;
}

bool Progress::isDone(const Position& position) const {
  return done_.contains(levels::sharedKey(position));
}

void Progress::add(const Entry& entry) {
  write(entry.text());
  keep(entry);
}

void Progress::addBound(const GameRecord& line, int score, bool reached) {
  write(notation::formatMoves(line) + boundText(score, reached));
  narrow(line.position(), score, reached);
}

void Progress::addDone(const GameRecord& line) {
  write(notation::formatMoves(line) + " done");
  done_.insert(levels::sharedKey(line.position()));
}

void Progress::finish() {
  std::set<std::string> lines;
  for (const auto& [key, entry] : repertoire_.entries()) {
    lines.insert(entry.text());
  }
  const std::filesystem::path draft = path_.string() + ".new";
  file_ = std::ofstream(draft, std::ios::binary);
  write(heading_);
  for (const std::string& line : lines) {
    write(line);
  }
  file_.close();
  std::filesystem::rename(draft, path_);
}

bool Progress::read(const std::string& text, BoardSize size) {
  if (const auto entry = Entry::parse(text, size)) {
    keep(*entry);
    return true;
  }
  const std::string moves = text.substr(0, text.find(' '));
  const auto line = notation::parseMoves(moves, size);
  if (!line) {
    return false;
  }
  const std::string finding = text.substr(moves.size());
  if (finding == " done") {
    done_.insert(levels::sharedKey(line->position()));
    return true;
  }
  for (const int score : {0, 1}) {
    for (const bool reached : {false, true}) {
      if (finding == boundText(score, reached)) {
        narrow(line->position(), score, reached);
        return true;
      }
    }
  }
  return false;
}

void Progress::write(const std::string& text) {
  if (!(file_ << text << '\n' << std::flush)) {
    throw std::runtime_error("cannot write " + path_.string());
  }
}

void Progress::keep(const Entry& entry) {
  const Position& position = entry.line.position();
  narrow(position, 1, entry.decision.outcome == Outcome::Win);
  narrow(position, 0, entry.decision.outcome != Outcome::Loss);
  repertoire_.add(entry);
}

void Progress::narrow(const Position& position, int score, bool reached) {
  protocol::ScoreRange& range = known_[levels::sharedKey(position)];
  range = range &
          (reached ? protocol::ScoreRange{.low = score} : protocol::ScoreRange{.high = score - 1});
}

}  // namespace four::tools::repertoire
