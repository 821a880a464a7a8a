#pragma once

#include <vector>

#include "core/course/opening.hpp"
#include "page/learn/opening_calls.hpp"
#include "page/screen/feature.hpp"

namespace four::learn {

/// The part of learning that opens `#opening` links, and draws the trainer's map.
class OpeningFeature final : public screen::Feature {
 public:
  explicit OpeningFeature(screen::Host& host) : host_(&host) {}

  screen::Opening open(const notation::Link& link) override;
  bool serve(border::Call& call) override;

 private:
  bool on(const LoadOpenings& call);
  std::optional<OpeningMap> on(const DrawOpeningMap& call);
  OpeningsRow on(const DescribeOpenings& call);

  screen::Host* host_;
  /// Red's and gold's, once they are loaded. An open line refers into them.
  std::vector<course::OpeningCourse> courses_;
};

}  // namespace four::learn
