#include "page/app/clock_choices.hpp"

#include <array>
#include <string>

#include "page/profile/people.hpp"
#include "page/profile/settings.hpp"

namespace four::app {
namespace {

using profile::Allowance;
using profile::TimeControl;

constexpr Allowance kUsualTime{180, 2};
constexpr std::array<Allowance, 5> kPresetTimes{{{30, 1}, {60, 0}, kUsualTime, {300, 3}, {600, 5}}};

Message titleOfAllowance(Allowance allowance) {
  const auto inSeconds = [](int count) { return say("clock.short.seconds", {{"count", count}}); };
  const Message time = allowance.seconds % 60 == 0
                           ? say("clock.short.minutes", {{"count", allowance.seconds / 60}})
                           : inSeconds(allowance.seconds);
  return allowance.increment == 0
             ? time
             : say("clock.plus", {{"time", time}, {"increment", inSeconds(allowance.increment)}});
}

}  // namespace

Message titleOfClock(const TimeControl& control) {
  const Message first = titleOfAllowance(control.first);
  return control.first == control.second
             ? first
             : say("clock.odds", {{"first", first}, {"second", titleOfAllowance(control.second)}});
}

ClockChoices list(const ListClocks& call, const profile::Store& store) {
  const profile::Settings settings(store.profile());
  const auto [own, other] = settings.clock().value_or(TimeControl{kUsualTime, kUsualTime});
  const auto level = parseLevel(call.opponent);
  ClockChoices choices{
      {{std::string(profile::kNoClock), say("clock.none")}},
      {{titleOfPerson(store.profile(), settings.player()), own.seconds, own.increment},
       {level ? titleOf(*level) : titleOfPerson(store.profile(), settings.rival()), other.seconds,
        other.increment}},
      own != other};
  for (const Allowance each : kPresetTimes) {
    choices.presets.push_back({TimeControl{each, each}.name(), titleOfAllowance(each)});
  }
  return choices;
}

}  // namespace four::app
