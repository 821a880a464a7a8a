#include "page/app/dialogs.hpp"

#include <type_traits>
#include <utility>

#include "page/app/clock_choices.hpp"
#include "page/app/import_preview.hpp"
#include "page/app/lists.hpp"
#include "page/app/picker.hpp"
#include "page/profile/belongings.hpp"
#include "page/profile/bin.hpp"
#include "page/profile/match_record.hpp"
#include "page/profile/people.hpp"

namespace four::app {

bool Dialogs::obey(border::Call& call) {
  return call.serve(Commands{}, [this](const auto& command) { on(command); });
}

bool Dialogs::answer(border::Call& call) const {
  return call.serve(Questions{}, [this]<typename Question>(const Question& question) {
    if constexpr (std::is_same_v<Question, PreviewImport>) {
      return import_ ? previewOf(*import_, host_.store())
                     : ImportPreview{.error = import_.error().message};
    } else if constexpr (std::is_same_v<Question, DescribeResigning>) {
      return describeResigning(lobby_.game(), host_.store().profile());
    } else if constexpr (std::is_same_v<Question, DescribeResigningMatch>) {
      return lobby_.game().terms.length ? say("match.resign.text") : Message();
    } else {
      return list(question, host_.store());
    }
  });
}

bool Dialogs::countOn() const {
  const profile::Profile& profile = host_.store().profile();
  const profile::Id player = host_.store().player();
  return profile.countOn<profile::MatchTotals>(player, profile, player);
}

void Dialogs::offer(std::string_view file) {
  // Two large files at once might not fit.
  on(CancelImport{});
  import_ = profile::Import::read(file, host_.store());
}

void Dialogs::on(const ChooseSetting& choice) {
  choose(host_.store(), choice.name, choice.value);
}

void Dialogs::on(const StartGame& start) {
  choose(host_.store(), "opponent", start.opponent.value_or(""));
  choose(host_.store(), "side", start.side.value_or(""));
  lobby_.newGame();
}

void Dialogs::on(const DiscardGame& game) {
  discardGame(host_.store(), game.slot);
}

void Dialogs::on(const ResetRecords& /*call*/) {
  resetRecords(host_.store());
}

void Dialogs::on(const NamePerson& naming) {
  const auto person = profile::parseId(naming.person.value_or(""));
  namePerson(host_.store(), person ? *person : host_.freshId(), naming.name);
}

void Dialogs::on(const RemovePerson& removal) {
  if (const auto person = profile::parseId(removal.person)) {
    removePerson(host_.store(), *person);
  }
}

void Dialogs::on(const Restore& call) {
  restore(host_.store(), call.entry);
}

void Dialogs::on(const Forget& call) {
  forget(host_.store(), call.entry);
}

void Dialogs::on(const SendArrival& call) {
  if (const auto person = profile::parseId(call.person); person && import_) {
    import_->send(*person, profile::parseId(call.destination));
  }
}

void Dialogs::on(const ApplyImport& /*call*/) {
  if (auto chosen = std::exchange(import_, profile::Import())) {
    lobby_.adopt(std::move(*chosen));
  }
}

}  // namespace four::app
