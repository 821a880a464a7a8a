#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "page/profile/profile.hpp"

namespace four::profile {

/// A kind's file that is too long to read or write in one piece while someone plays. It has a fact
/// on each line, so it can be read in slices, searched for one fact, and changed a line at a time.
class LongFile {
 public:
  /// More changes or searches than this cost as much as going through the whole file.
  static constexpr std::size_t kMostSearches = 32;
  static bool isLong(std::string_view text) { return text.size() > std::size_t{32} * 1024; }
  /// Whether `text` is long, and begins and ends as the game writes it.
  static bool suits(std::string_view kind, std::string_view text);

  /// The facts go into `profile`. Storage may lack those in `unsaved`.
  LongFile(std::string kind, Profile& profile, const Profile& unsaved)
      : kind_(std::move(kind)), profile_(&profile), unsaved_(&unsaved) {}

  /// Takes what storage now holds. If lines have only been added, the rest is not read again.
  void open(std::string text);
  /// Notes that `text` has been written from all of the kind's facts.
  void wrote(std::string_view text);

  [[nodiscard]] bool isRead() const { return text_.empty(); }
  /// Reads the lines that start within so many bytes.
  void readOn(std::size_t bytes = std::string::npos);
  /// Reads this fact ahead of its turn, if the file has it.
  void fetch(Id owner, std::string_view id);
  /// Puts the unsaved facts into `text`, the file as it was opened. Returns whether that changed.
  bool patch(std::string& text);

  /// Whether it is known to hold every fact but the unsaved ones.
  [[nodiscard]] bool isComplete() const { return complete_; }
  /// Whether some line was not a fact. All that could be saved has then been read.
  [[nodiscard]] bool isFaulty() const { return faulty_; }

 private:
  std::optional<Fact> readLine(std::string_view line);
  /// Reads the fact, and returns the part of `text` that holds it; empty if none does.
  std::string_view search(std::string_view text, Id owner, std::string_view id);
  void take(Fact fact);
  void salvage();

  std::string kind_;
  Profile* profile_;
  const Profile* unsaved_;
  /// Kept only until it has been read. `next_` is where the last line that was read ends.
  std::string text_;
  std::size_t next_ = 0;
  /// Where the last line ends, and once it has been read, a hash of all before that.
  std::size_t end_ = 0;
  std::size_t hash_ = 0;
  /// How many lines are the same as a saved fact in the profile.
  std::size_t matches_ = 0;
  bool complete_ = false;
  bool faulty_ = false;
  std::set<std::string, std::less<>> fetched_;
  /// Values that have been checked. Most kinds have few different ones.
  std::set<std::string, std::less<>> sound_;
};

}  // namespace four::profile
