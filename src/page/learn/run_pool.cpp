#include "page/learn/run_pool.hpp"

#include <nlohmann/json.hpp>

#include <cstdint>
#include <utility>

#include "core/json/lists.hpp"
#include "core/rules/random.hpp"

namespace four::learn {

std::optional<RunPool> RunPool::parse(std::string_view text, const course::Course& course) {
  const auto readPuzzle = [&](const Json& id) {
    const course::Puzzle* puzzle = course.findPuzzle(json::readString(id).value_or(""));
    return puzzle == nullptr ? std::nullopt : std::optional(puzzle);
  };
  const auto readStep = [&](const Json& step) -> std::optional<Step> {
    auto puzzles = json::readSome(json::field(step, "puzzles"), readPuzzle);
    if (!puzzles) {
      return std::nullopt;
    }
    const auto take =
        json::readInt(json::field(step, "take"), 1, static_cast<int>(puzzles->size()));
    if (!take) {
      return std::nullopt;
    }
    return Step{static_cast<std::size_t>(*take), std::move(*puzzles)};
  };
  const auto file = json::parseJson(text);
  auto steps = file ? json::readSome(json::field(*file, "steps"), readStep) : std::nullopt;
  if (!steps) {
    return std::nullopt;
  }
  RunPool pool;
  pool.steps_ = std::move(*steps);
  return pool;
}

RunOrder RunPool::orderFor(std::string_view word) const {
  std::uint64_t seed = 0;
  for (const char byte : word) {
    seed = mix(seed, static_cast<unsigned char>(byte));
  }
  Random random(seed);
  RunOrder order;
  for (const Step& step : steps_) {
    RunOrder left = step.puzzles;
    for (std::size_t count = 0; count < step.take; ++count) {
      const auto drawn = left.begin() + random.below(static_cast<int>(left.size()));
      order.push_back(*drawn);
      left.erase(drawn);
    }
  }
  return order;
}

}  // namespace four::learn
