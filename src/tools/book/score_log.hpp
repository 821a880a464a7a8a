#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <optional>
#include <unordered_map>

#include "core/rules/game_record.hpp"
#include "engine/levels/repertoire.hpp"

namespace four::tools::book {

using levels::sharedKey;
/// The same from a position's discs.
std::uint64_t sharedKey(BoardSize size, Bitboard64 red, Bitboard64 gold);

/// The scores found so far, kept in a file of `MOVES SCORE .` lines so that a run can resume. The
/// full stop shows that a line was not cut short. Threads may share it.
class ScoreLog {
 public:
  /// Reads what the file holds, skipping unfinished lines, and opens it for more.
  explicit ScoreLog(const std::filesystem::path& path, BoardSize size = kStandardBoard);

  [[nodiscard]] bool isWritable() const;
  [[nodiscard]] std::optional<int> find(std::uint64_t key) const;
  void add(const GameRecord& line, int score);

 private:
  mutable std::mutex mutex_;
  std::unordered_map<std::uint64_t, int> scores_;
  std::ofstream file_;
};

}  // namespace four::tools::book
