#include "page/app/import_preview.hpp"

#include <algorithm>
#include <string>

#include "page/profile/belongings.hpp"
#include "page/profile/people.hpp"

namespace four::app {
namespace {

using profile::Arrival;

ArrivalRow rowOf(const Arrival& arrival, const profile::Import& import,
                 const profile::Store& store) {
  const std::string name = knownAs(import.file(), arrival.person);
  ArrivalRow row{std::to_string(arrival.person),
                 name.empty() ? say("import.unnamed") : verbatim(name),
                 belongingsOf(import.file(), arrival.person)};
  const auto join = [&](profile::Id person) {
    const bool you = person == store.player() && personName(store.profile(), person).empty();
    row.destinations.push_back(
        {std::to_string(person), say(you ? "import.to.you" : "import.to.person",
                                     {{"name", titleOfPerson(store.profile(), person)}})});
  };
  if (arrival.match == Arrival::Match::Certain) {
    join(*arrival.twin);
  } else {
    const bool plays = arrival.person == import.newcomer();
    row.destinations.push_back({"new", say(plays ? "import.to.device" : "import.to.new")});
    std::ranges::for_each(arrival.candidates, join);
  }
  if (!import.isUndecided(arrival)) {
    const auto destination = import.destinationOf(arrival);
    row.chosen = destination ? std::to_string(*destination) : "new";
  }
  return row;
}

}  // namespace

ImportPreview previewOf(const profile::Import& import, const profile::Store& store) {
  ImportPreview preview{.changes = import.changes(store)};
  bool anyoneNew = false;
  for (const Arrival& arrival : import.arrivals()) {
    preview.people.push_back(rowOf(arrival, import, store));
    anyoneNew = anyoneNew || !import.destinationOf(arrival);
  }
  if (import.unreadable() > 0) {
    preview.omitted = say("import.omitted", {{"count", static_cast<int>(import.unreadable())}});
  }
  preview.needless = preview.changes.empty() && !anyoneNew;
  return preview;
}

}  // namespace four::app
