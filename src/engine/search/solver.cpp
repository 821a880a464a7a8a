#include "engine/search/solver.hpp"

#include <array>
#include <variant>
#include <vector>

#include "engine/search/board_solver.hpp"

namespace four::search {

/// The boundary where a runtime board size becomes a template parameter.
class Solver::State {
 public:
  State(std::size_t tableBytes, std::size_t threads)
      : tables_(TieredTable::forThreads(tableBytes, threads)) {}

  void setBook(const Book* book) {
    if (book == nullptr) {
      books_ = {};
    } else {
      bookFor(book->board()) = book;
    }
  }
  void clear() {
    if (std::holds_alternative<BoardSolver<BigGrid>>(engine_)) {
      engine_.emplace<BoardSolver<BigGrid>>(tables_);
    } else {
      engine_.emplace<BoardSolver<StandardGrid>>(tables_);
    }
  }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  template <typename Question>
  auto ask(BoardSize size, const Budget& budget, Question question) {
    const std::uint64_t before = budget.nodes;
    const auto answer = withBoard(size, [&]<BoardSize Size>() {
      return question(engineFor<Grid<Size.columns, Size.rows>>());
    });
    nodes_ += before - budget.nodes;
    return answer;
  }

 private:
  const Book*& bookFor(BoardSize size) { return books_[size == kBigBoard ? 1 : 0]; }

  template <typename G>
  BoardSolver<G>& engineFor() {
    BoardSolver<G>* engine = std::get_if<BoardSolver<G>>(&engine_);
    if (engine == nullptr) {
      engine = &engine_.emplace<BoardSolver<G>>(tables_);
    }
    engine->setBook(bookFor(G::kSize));
    return *engine;
  }

  std::vector<TieredTable> tables_;
  std::variant<std::monostate, BoardSolver<StandardGrid>, BoardSolver<BigGrid>> engine_;
  std::array<const Book*, kBoards.size()> books_{};
  std::uint64_t nodes_ = 0;
};

Solver::Solver(std::size_t tableBytes, std::size_t threads)
    : state_(std::make_unique<State>(tableBytes, threads)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

void Solver::setBook(const Book* book) {
  state_->setBook(book);
}

void Solver::clear() {
  state_->clear();
}

std::uint64_t Solver::nodes() const {
  return state_->nodes();
}

std::optional<int> Solver::solve(const Position& position, Budget& budget,
                                 std::optional<int> guess) {
  return state_->ask(position.size(), budget,
                     [&](auto& engine) { return engine.solve(position, budget, guess); });
}

int Solver::solve(const Position& position) {
  Budget budget = Budget::unlimited();
  return solve(position, budget).value_or(0);
}

std::optional<bool> Solver::reaches(const Position& position, int score, Budget& budget) {
  return state_->ask(position.size(), budget,
                     [&](auto& engine) { return engine.reaches(position, score, budget); });
}

}  // namespace four::search
