#include "page/profile/terms.hpp"

#include <nlohmann/json.hpp>

namespace four::profile {

Terms Terms::named(std::string_view length, std::string_view opening, std::string_view aids,
                   bool twoPeople) {
  Terms terms{MatchLength::parse(length), parseOpeningRule(opening).value_or(OpeningRule::Empty)};
  if (terms.opening == OpeningRule::Swap && !twoPeople) {
    terms.opening = OpeningRule::Empty;
  }
  terms.aids = !terms.length && (!twoPeople || aids != "off");
  return terms;
}

void writeTerms(Json& object, const Terms& terms, const Round& round) {
  if (terms.areUsual()) {
    return;
  }
  Json& written = object["terms"];
  if (terms.length) {
    written["length"] = terms.length->name();
  }
  written["opening"] = nameOf(terms.opening);
  written["aids"] = terms.aids;
  written["round"] = round.index;
  if (round.swap != Round::Swap::Open) {
    written["swapped"] = round.swap == Round::Swap::Taken;
  }
  written["goesOn"] = round.matchGoesOn;
}

bool readTerms(const Json& object, Terms& terms, Round& round) {
  using json::field;
  constexpr int kMostRounds = 1'000'000;
  const Json& written = field(object, "terms");
  const Json& length = field(written, "length");
  const auto opening = json::readName(field(written, "opening"), kOpeningRules);
  const auto aids = json::readBool(field(written, "aids"));
  const auto index = json::readInt(field(written, "round"), 0, kMostRounds);
  if (!opening || !aids || !index) {
    return written.is_null();
  }
  terms = {MatchLength::parse(json::readString(length).value_or("")), *opening, *aids};
  round.index = *index;
  if (const auto swapped = json::readBool(field(written, "swapped"))) {
    round.swap = *swapped ? Round::Swap::Taken : Round::Swap::Declined;
  }
  round.matchGoesOn = json::readBool(field(written, "goesOn")).value_or(false);
  return terms.length || length.is_null();
}

}  // namespace four::profile
