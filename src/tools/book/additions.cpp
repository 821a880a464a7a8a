#include "tools/book/additions.hpp"

#include "engine/coach/best_play.hpp"
#include "engine/coach/effort.hpp"
#include "engine/coach/prover.hpp"

namespace four::tools::book {

void addIfSlow(search::Book& book, search::Solver& solver, const Position& position,
               std::uint64_t nodes) {
  solver.setBook(&book);
  solver.clear();
  const std::uint64_t before = solver.nodes();
  search::Budget unlimited = search::Budget::unlimited();
  coach::Prover prover(solver);
  prover.beginRequest(position.size(), coach::kQuickGlance);
  prover.beginSlice(unlimited);
  const coach::ScoreRange score = prover.settle(position, unlimited);
  const auto column = coach::findEasiestMove(prover, position, score, unlimited);
  if (column && solver.nodes() - before > nodes) {
    book.add({position, score.low});
    book.add({position.after(*column), -score.low});
  }
}

}  // namespace four::tools::book
