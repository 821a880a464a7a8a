#include "engine/search/solver.hpp"

#include <utility>
#include <variant>
#include <vector>

#include "engine/search/board_solver.hpp"

namespace four::search {

namespace {

template <std::size_t... Index>
std::variant<std::monostate, BoardSolver<Grid<kBoards[Index].columns, kBoards[Index].rows>>...>
    anySolver(std::index_sequence<Index...>);

/// The solver of any one board, or none yet.
using AnySolver = decltype(anySolver(std::make_index_sequence<kNarrowBoardCount>()));

}  // namespace

/// The boundary where a runtime board size becomes a template parameter.
class Solver::State {
 public:
  State(std::size_t tableBytes, std::size_t threads)
      : tables_(TieredTable::forThreads(tableBytes, threads)) {}

  void setBook(const Book* book) { book_ = book; }

  void clear() {
    engine_.emplace<std::monostate>();
    withNarrowBoard(board_, [this]<BoardSize Size>() { engineFor<GridOf<Size>>(); });
  }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  template <typename Question>
  auto ask(BoardSize size, const Budget& budget, Question question) {
    const std::uint64_t before = budget.nodes;
    const auto answer = withNarrowBoard(
        size, [&]<BoardSize Size>() { return question(engineFor<GridOf<Size>>()); });
    nodes_ += before - budget.nodes;
    return answer;
  }

 private:
  template <typename G>
  BoardSolver<G>& engineFor() {
    BoardSolver<G>* engine = std::get_if<BoardSolver<G>>(&engine_);
    if (engine == nullptr) {
      engine = &engine_.emplace<BoardSolver<G>>(tables_, Weights::shipped(G::kSize));
      board_ = G::kSize;
    }
    engine->setBook(book_ != nullptr && book_->board() == G::kSize ? book_ : nullptr);
    return *engine;
  }

  std::vector<TieredTable> tables_;
  AnySolver engine_;
  BoardSize board_ = kStandardBoard;
  const Book* book_ = nullptr;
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
  if (!position.size().isNarrow()) {
    budget.nodes = 0;
    return std::nullopt;
  }
  return state_->ask(position.size(), budget,
                     [&](auto& engine) { return engine.solve(position, budget, guess); });
}

int Solver::solve(const Position& position) {
  Budget budget = Budget::unlimited();
  return solve(position, budget).value_or(0);
}

std::optional<bool> Solver::reaches(const Position& position, int score, Budget& budget) {
  if (!position.size().isNarrow()) {
    budget.nodes = 0;
    return std::nullopt;
  }
  return state_->ask(position.size(), budget,
                     [&](auto& engine) { return engine.reaches(position, score, budget); });
}

}  // namespace four::search
