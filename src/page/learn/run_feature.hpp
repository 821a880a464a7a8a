#pragma once

#include <optional>

#include "page/learn/calls.hpp"
#include "page/learn/runs.hpp"
#include "page/screen/feature.hpp"

namespace four::learn {

/// The part of learning that opens `#run` links. The course must be loaded before the pool.
class RunFeature final : public screen::Feature {
 public:
  RunFeature(screen::Host& host, const course::Course& course) : host_(&host), course_(&course) {}

  screen::Opening open(const notation::Link& link) override;
  bool serve(border::Call& call) override;
  void refresh() override;

  /// For the list of puzzles.
  [[nodiscard]] Row row() const;

 private:
  screen::Host* host_;
  const course::Course* course_;
  std::optional<Runs> runs_;
};

}  // namespace four::learn
