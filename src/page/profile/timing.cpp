#include "page/profile/timing.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cstddef>

namespace four::profile {
namespace {

constexpr Milliseconds kTenth = 100;

std::optional<Milliseconds> parseCount(std::string_view digits, Milliseconds most) {
  Milliseconds count = -1;
  const char* end = digits.data() + digits.size();
  const bool whole = std::from_chars(digits.data(), end, count).ptr == end;
  return whole && !digits.starts_with('-') && count >= 0 && count <= most ? std::optional(count)
                                                                          : std::nullopt;
}

std::optional<Allowance> parseAllowance(std::string_view name) {
  const std::size_t plus = name.find_first_of("+ ");
  const auto seconds = parseCount(name.substr(0, plus), Allowance::kMost);
  const auto increment =
      parseCount(plus == std::string_view::npos ? "0" : name.substr(plus + 1), Allowance::kMost);
  if (!seconds || !increment || *seconds + *increment == 0) {
    return std::nullopt;
  }
  return Allowance{static_cast<int>(*seconds), static_cast<int>(*increment)};
}

std::string nameOfAllowance(Allowance allowance) {
  return std::to_string(allowance.seconds) + "+" + std::to_string(allowance.increment);
}

std::string formatTimes(const MoveTimes& times, Milliseconds unit) {
  std::string text;
  for (const Milliseconds time : times) {
    text.append(text.empty() ? "" : ".").append(std::to_string((time + unit / 2) / unit));
  }
  return text;
}

std::optional<MoveTimes> parseTimes(std::string_view text, Milliseconds unit) {
  constexpr Milliseconds kLongest = Milliseconds{1000} * Allowance::kMost * kMaxCells;
  MoveTimes times;
  while (!text.empty()) {
    const std::string_view digits = text.substr(0, text.find('.'));
    text.remove_prefix(std::min(digits.size() + 1, text.size()));
    const auto count = parseCount(digits, kLongest / unit);
    if (!count || std::ssize(times) > kMaxCells + 1) {
      return std::nullopt;
    }
    times.push_back(*count * unit);
  }
  return times;
}

}  // namespace

std::optional<TimeControl> TimeControl::parse(std::string_view name) {
  const std::size_t stroke = name.find('/');
  const auto one = parseAllowance(name.substr(0, stroke));
  const auto other =
      stroke == std::string_view::npos ? one : parseAllowance(name.substr(stroke + 1));
  return one && other ? std::optional(TimeControl{*one, *other}) : std::nullopt;
}

std::string TimeControl::name() const {
  return nameOfAllowance(first) + (first == second ? "" : "/" + nameOfAllowance(second));
}

Milliseconds Timing::left(Side side, const GameRecord& game) const {
  Milliseconds time = allowance(side).atStart();
  for (int move = game.start() + kFreeMoves; move < game.moveCount(); ++move) {
    time += Position::sideOfMove(move) == side ? Milliseconds{1000} * allowance(side).increment : 0;
  }
  for (std::size_t move = side == Side::Red ? 0 : 1; move < spent.size(); move += 2) {
    time -= spent[move];
  }
  return time;
}

void Timing::charge(int move, Milliseconds time) {
  const auto index = static_cast<std::size_t>(move);
  spent.resize(std::max(spent.size(), index + 1));
  spent[index] = std::max<Milliseconds>(spent[index] + time, 0);
}

void Timing::takeBack(const GameRecord& before, const GameRecord& after) {
  const Timing was = *this;
  const int next = after.moveCount();
  spent.resize(static_cast<std::size_t>(next));
  for (const int move : {next, next + 1}) {
    const Side side = Position::sideOfMove(move);
    const Milliseconds had = was.left(side, before);
    const Milliseconds increment = Milliseconds{1000} * allowance(side).increment;
    const Milliseconds keeps = std::max(was.left(side, after), std::min(had, increment));
    charge(move, left(side, after) - keeps);
  }
}

void writeTiming(Json& object, const std::optional<Timing>& timing) {
  if (timing) {
    object["clock"] = timing->control.name();
    object["spent"] = formatTimes(timing->spent, 1);
  }
}

std::optional<Timing> readTiming(const Json& object) {
  const auto text = [&](std::string_view key) {
    return json::readString(json::field(object, key)).value_or("");
  };
  const auto control = TimeControl::parse(text("clock"));
  const auto spent = parseTimes(text("spent"), 1);
  return control && spent ? std::optional(Timing{*control, *spent}) : std::nullopt;
}

std::string keysOfTimes(const MoveTimes& times, const GameRecord& game) {
  MoveTimes played = times;
  played.resize(static_cast<std::size_t>(game.moveCount()));
  return times.empty() || played.empty() ? "" : "&spent=" + formatTimes(played, kTenth);
}

Result<MoveTimes> readTimes(const notation::Link& link, const GameRecord& game) {
  const auto times = parseTimes(link.token("spent"), kTenth);
  if (!times || (link.has("spent") && std::ssize(*times) != game.moveCount())) {
    return link.refuse("link.badTimes", "spent");
  }
  return *times;
}

}  // namespace four::profile
