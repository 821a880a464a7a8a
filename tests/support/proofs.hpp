#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <variant>

#include "engine/coach/service.hpp"
#include "page/screen/activity.hpp"

namespace four::test {

inline bool isProving(const std::optional<protocol::Request>& request) {
  return request && std::holds_alternative<protocol::ProofRequest>(*request);
}

/// A worker to which every position is as hard as the big board's opening: it proves nothing but in
/// a long proof. So a test can follow one to its end on a position that takes no time.
class SlowWorker {
 public:
  protocol::Reply serve(const protocol::Request& request) {
    if (const auto* round = std::get_if<protocol::ProofRequest>(&request)) {
      auto proof = std::get<protocol::Proof>(service_.serve(request));
      // One stage at a time, even where the service knows more.
      if (!round->known.outcome() && proof.known.outcome()) {
        proof.known = {proof.known.low < 0 ? -kMaxCells : std::min(proof.known.low, 1),
                       proof.known.high > 0 ? kMaxCells : std::max(proof.known.high, -1)};
      }
      return proof;
    }
    const auto* assess = &std::get<protocol::AssessRequest>(request);
    const auto columns = static_cast<std::size_t>(assess->game.position().size().columns);
    protocol::Assessment answer{.best = assess->game.position().legalColumns().front(),
                                .text = verbatim("A guess.")};
    answer.known = assess->known;
    answer.known.resize(columns);
    bool results = true;
    bool exact = true;
    for (const int column : assess->game.position().legalColumns()) {
      results = results && answer.value(column).outcome();
      exact = exact && answer.value(column).exact();
    }
    if (results) {
      const auto known = answer.known;
      answer = std::get<protocol::Assessment>(service_.serve(request));
      answer.known = known;
      answer.score = exact ? answer.score : std::nullopt;
    }
    answer.scores.clear();
    for (const protocol::ScoreRange known : answer.known) {
      answer.scores.push_back(known.exact());
    }
    return answer;
  }

  /// Answers the activity until it wants nothing, or `enough` says so.
  void work(screen::Activity& activity, auto enough) {
    for (int count = 0; count < 1000 && !enough(); ++count) {
      if (const auto request = activity.wanted()) {
        activity.receive(serve(*request));
      }
    }
  }

 private:
  coach::Service service_{std::size_t{2} << 20};
};

}  // namespace four::test
