#include "core/notation/reading.hpp"

#include <algorithm>

namespace four::notation {

void Reading::assume(const Message& assumption) {
  how = joinSentences(how, assumption);
  doubtful = true;
}

void Candidates::add(const Result<Reading>& candidate) {
  if (!candidate) {
    if (cause_.empty()) {
      cause_ = candidate.error().message;
    }
    return;
  }
  const auto same = [&](const Reading& known) {
    return known.game.position() == candidate->game.position();
  };
  if (std::ranges::none_of(readings_, same)) {
    readings_.push_back(*candidate);
  }
}

Result<Readings> Candidates::result() const {
  if (readings_.empty()) {
    return Failure{cause_};
  }
  return readings_;
}

}  // namespace four::notation
