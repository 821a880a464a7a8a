#pragma once

#include <cstddef>
#include <vector>

#include "core/rules/position.hpp"
#include "engine/search/book.hpp"

namespace four::tools::book {

/// The `count` unfinished positions of `fewest` to `most` discs that a plausible game is likeliest
/// to reach from `root`, the likeliest first. A reflected pair appears once.
///
/// A plausible player goes by the levels' network, and errs the more often the closer the choice
/// looks. Where `book` knows the best moves, it plays one of those a part of the time.
std::vector<Position> likeliestPositions(const Position& root, const search::Book& book, int fewest,
                                         int most, std::size_t count);

}  // namespace four::tools::book
