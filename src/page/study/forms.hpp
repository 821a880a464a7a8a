#pragma once

#include <string_view>

#include "core/json/fields.hpp"
#include "core/notation/link.hpp"

namespace four::study {

// What the dialogs are told about a text that comes in and a position that goes out. The types are
// in web/study/types.d.ts.

/// Each way to read pasted text, with the link that opens it, or the cause for which there is none.
Json describeText(std::string_view text, BoardSize usual);

/// A position for drawing: its holes, the order of its moves, and how it stands. The first `setUp`
/// discs were not played in any known order.
Json describePosition(const GameRecord& game, int setUp);

/// Every form in which `shown` can be sent, given the link that its screen offers. Null if that is
/// not a link to a position.
Json describeForms(const notation::Link& link, const GameRecord& shown);

}  // namespace four::study
