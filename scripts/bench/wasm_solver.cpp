// `four solve --no-book --cold` in the least code that also builds as WebAssembly, so that
// `four bench --peer` can time the solver under Node. wasm-solver beside it builds it.

#include <chrono>
#include <iostream>
#include <optional>
#include <string>

#include "core/notation/moves.hpp"
#include "engine/search/solver.hpp"

namespace {

std::optional<int> solveSlice(four::search::Solver& solver, const four::Position& position) {
  four::search::Budget budget{20'000};
  return solver.solve(position, budget);
}

}  // namespace

int main() {
  // Engines switch to optimised code only between calls. The worker makes a call for each slice, so
  // this must too; without the volatile pointer the linker would inline the whole search here.
  auto* const volatile slice = solveSlice;
  four::search::Solver solver(64 << 20);
  for (std::string moves; std::cin >> moves;) {
    const auto game = four::notation::parseMoves(moves);
    if (!game) {
      std::cerr << moves << " is not a position on 7x6\n";
      return 1;
    }
    solver.clear();
    const std::uint64_t nodesBefore = solver.nodes();
    const auto start = std::chrono::steady_clock::now();
    std::optional<int> score;
    while (!score) {
      score = slice(solver, game->position());
    }
    const std::chrono::duration<double, std::micro> time = std::chrono::steady_clock::now() - start;
    std::cout << moves << ' ' << *score << ' ' << solver.nodes() - nodesBefore << ' ' << std::fixed
              << time.count() << '\n';
  }
}
