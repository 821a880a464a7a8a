#pragma once

#include <cstdint>

#include "core/rules/position.hpp"
#include "engine/search/book.hpp"
#include "engine/search/solver.hpp"

namespace four::tools::book {

/// Finds a position's score and a move that keeps it, as a hint does, with an empty table and the
/// `book`. If that takes over `nodes`, the book gains the position and the one after that move, so
/// that it takes few from then on. Requires an unfinished game of under `Book::mostDiscs` discs.
void addIfSlow(search::Book& book, search::Solver& solver, const Position& position,
               std::uint64_t nodes);

}  // namespace four::tools::book
