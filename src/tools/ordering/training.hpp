#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>

#include "core/rules/board.hpp"
#include "tools/checked.hpp"

namespace four::tools::ordering {

struct Training {
  /// Samples are added to this file as they are made, and all that it holds are used.
  std::filesystem::path samples;
  int searches = 12'000;
  int epochs = 5;
  int trials = 12'000;
  BoardSize size = kStandardBoard;
};

/// One round of training from the shipped weights: samples more searches, fits the network afresh,
/// and tunes the habits beside it. Returns the new weights file.
Checked<std::string> train(const Training& training, std::ostream& progress);

}  // namespace four::tools::ordering
