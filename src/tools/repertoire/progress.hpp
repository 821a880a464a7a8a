#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <map>
#include <string>
#include <vector>

#include "core/protocol/score_range.hpp"
#include "core/rules/game_record.hpp"
#include "tools/checked.hpp"
#include "tools/repertoire/live_search.hpp"

namespace four::tools::repertoire {

/// The move at one of the player's turns.
struct Entry {
  GameRecord line;
  Decision decision;
  /// The replies to it after which the live search is not enough, and so another entry is due.
  std::vector<int> openReplies;
};

/// All that a run has found, in a text file to which each finding is added at once.
/// docs/solver.md describes the file. A position and its reflection share their findings.
class Progress {
 public:
  /// Reads the file, or starts it. It is refused if it was made for another board or live search.
  static Checked<Progress> open(const std::filesystem::path& path, BoardSize size,
                                std::uint64_t liveNodes);

  /// Its line may reach the position's reflection. Null if there is none.
  [[nodiscard]] const Entry* entryFor(const Position& position) const;
  [[nodiscard]] protocol::ScoreRange known(const Position& position) const;
  [[nodiscard]] std::size_t entryCount() const { return entries_.size(); }

  // These throw if the file cannot be written.

  const Entry& add(const Entry& entry);
  /// Notes whether the score after `line` is at least `score`.
  void addBound(const GameRecord& line, int score, bool reached);

 private:
  bool read(const std::string& text, BoardSize size);
  void write(const std::string& text);
  const Entry& keep(const Entry& entry);
  void narrow(const Position& position, int score, bool reached);

  std::filesystem::path path_;
  std::ofstream file_;
  std::map<std::uint64_t, Entry> entries_;
  std::map<std::uint64_t, protocol::ScoreRange> known_;
};

}  // namespace four::tools::repertoire
