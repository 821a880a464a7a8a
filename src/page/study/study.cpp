#include "page/study/study.hpp"

#include <cstddef>

#include "core/notation/moves.hpp"
#include "core/notation/study_text.hpp"

namespace four::study {
namespace {

/// Room for the study's id, or for "&embed".
constexpr std::size_t kLinkSpare = 32;

}  // namespace

std::optional<std::string> wholeLink(const Study& study) {
  std::string link = notation::linkTo(study.tree, study.shown);
  if (!study.title.empty()) {
    link += "&title=" + notation::escape(study.title);
  }
  const bool fits = link.size() + kLinkSpare <= notation::kMaxLinkLength &&
                    study.tree.moveCount() <= notation::kMaxTreeMoves;
  return fits ? std::optional(link) : std::nullopt;
}

std::string addressOf(const Study& study) {
  const auto link = wholeLink(study);
  if (study.id.empty()) {
    return link.value_or(notation::linkTo(study.shown) + "&study=");
  }
  return link ? *link + "&stored=" + study.id
              : "stored=" + study.id + "&at=" + notation::formatMoves(study.shown);
}

}  // namespace four::study
