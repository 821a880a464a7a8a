#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "core/rules/game_record.hpp"
#include "core/text/result.hpp"

namespace four::notation {

/// One way to understand a text.
struct Reading {
  GameRecord game;
  /// What the text was taken to be, and whatever had to be assumed.
  Message how;
  /// Whether something was assumed that the writer may not have meant.
  bool doubtful = false;
  /// The text gave only the discs, so the order of the moves is made up.
  bool diagram = false;
  /// A study's variations and notes, in the form of `writeStudy`.
  std::string study = {};

  void assume(const Message& assumption);
};

/// The likeliest first. Never empty, and no two have the same discs.
using Readings = std::vector<Reading>;

/// Gathers the readings that work, and the cause for which the likeliest did not.
class Candidates {
 public:
  void add(const Result<Reading>& candidate);
  [[nodiscard]] bool empty() const { return readings_.empty(); }
  [[nodiscard]] std::size_t size() const { return readings_.size(); }
  /// Requires that something was added.
  [[nodiscard]] Result<Readings> result() const;

 private:
  Readings readings_;
  Message cause_;
};

}  // namespace four::notation
