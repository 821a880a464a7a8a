#include "engine/search/solver.hpp"

#include <utility>
#include <variant>
#include <vector>

#include "engine/search/board_solver.hpp"
#include "engine/search/parallel_search.hpp"
#include "engine/search/wide_search.hpp"

namespace four::search {

namespace {

template <BoardSize Size>
struct SearchFor {
  using Type = WideSearch<Size>;
};

template <BoardSize Size>
  requires(Size.isNarrow())
struct SearchFor<Size> {
  using Type = ParallelSearch<GridOf<Size>>;
};

template <BoardSize Size>
using SolverFor = BoardSolver<typename SearchFor<Size>::Type>;

template <std::size_t... Index>
std::variant<std::monostate, SolverFor<BoardSize{kBoards[Index].columns, kBoards[Index].rows}>...>
    anySolver(std::index_sequence<Index...>);

/// The solver of any one board, or none yet.
using AnySolver = decltype(anySolver(std::make_index_sequence<kBoards.size()>()));

}  // namespace

/// The boundary where a runtime board size becomes a template parameter.
class Solver::State {
 public:
  State(std::size_t tableBytes, std::size_t threads)
      : tables_(TieredTable::forThreads(tableBytes, threads)) {}

  void setBook(const Book* book) { book_ = book; }

  void clear() {
    engine_.emplace<std::monostate>();
    withBoard(board_, [this]<BoardSize Size>() { engineFor<Size>(); });
  }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  template <typename Question>
  auto ask(BoardSize size, const Budget& budget, Question question) {
    const std::uint64_t before = budget.nodes;
    const auto answer =
        withBoard(size, [&]<BoardSize Size>() { return question(engineFor<Size>()); });
    nodes_ += before - budget.nodes;
    return answer;
  }

 private:
  template <BoardSize Size>
  SolverFor<Size>& engineFor() {
    auto* engine = std::get_if<SolverFor<Size>>(&engine_);
    if (engine == nullptr) {
      if constexpr (Size.isNarrow()) {
        engine = &engine_.emplace<SolverFor<Size>>(tables_, Weights::shipped(Size));
      } else {
        engine = &engine_.emplace<SolverFor<Size>>(tables_);
      }
      board_ = Size;
    }
    engine->setBook(book_ != nullptr && book_->board() == Size ? book_ : nullptr);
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
