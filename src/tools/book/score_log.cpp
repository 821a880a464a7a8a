#include "tools/book/score_log.hpp"

#include <algorithm>
#include <sstream>
#include <string>

#include "core/notation/moves.hpp"
#include "engine/search/grid.hpp"

namespace four::tools::book {

std::uint64_t sharedKey(BoardSize size, Bitboard64 red, Bitboard64 gold) {
  const Bitboard64 plain = keyOf(size, red, gold);
  return std::min(plain, search::mirrored(size, plain));
}

ScoreLog::ScoreLog(const std::filesystem::path& path, BoardSize size) {
  std::ifstream earlier(path);
  bool cutShort = false;
  for (std::string line; std::getline(earlier, line);) {
    cutShort = earlier.eof();
    std::istringstream words(line);
    std::string moves;
    int score = 0;
    std::string stop;
    if (words >> moves >> score >> stop && stop == ".") {
      if (const auto game = notation::parseMoves(moves, size)) {
        scores_[sharedKey(game->position())] = score;
      }
    }
  }
  file_.open(path, std::ios::app);
  if (cutShort) {
    file_ << '\n';
  }
}

bool ScoreLog::isWritable() const {
  const std::scoped_lock lock(mutex_);
  return file_.good();
}

std::optional<int> ScoreLog::find(std::uint64_t key) const {
  const std::scoped_lock lock(mutex_);
  const auto found = scores_.find(key);
  return found == scores_.end() ? std::nullopt : std::optional(found->second);
}

void ScoreLog::add(const GameRecord& line, int score) {
  const std::scoped_lock lock(mutex_);
  scores_[sharedKey(line.position())] = score;
  file_ << notation::formatMoves(line) << ' ' << score << " .\n" << std::flush;
}

}  // namespace four::tools::book
