#include <doctest/doctest.h>

#include <initializer_list>
#include <limits>
#include <ranges>
#include <string_view>
#include <unordered_map>

#include "engine/search/board_solver.hpp"
#include "engine/search/parallel_search.hpp"
#include "plain_search.hpp"
#include "support/positions.hpp"
#include "worst_case.hpp"

namespace four::search {
namespace {

using test::kBigBoard;

using StandardGrid = GridOf<kStandardBoard>;
using BigGrid = GridOf<kBigBoard>;

/// A board that only the tests search. It has no weights, and so never consults a network.
template <int Columns, int Rows>
using SmallGrid = Grid<Columns, Rows, std::numeric_limits<int>::max()>;

/// Any habits give the same scores, so a small board borrows some.
template <typename G>
const Weights& weightsFor() {
  return Weights::shipped(G::kCells < StandardGrid::kCells ? kStandardBoard : G::kSize);
}

/// The true scores of everything that follows from some random late positions.
template <typename G>
PlainSearch& truthFor() {
  static PlainSearch truth = [] {
    // Small boards have fewer lines, so far fewer of their games end early.
    constexpr bool kIsSmall = G::kCells < StandardGrid::kCells;
    constexpr int kEmptyHoles = kIsSmall ? 13 : 15;
    PlainSearch search;
    Random random(G::kKeyBits);
    for (int game = 0; game < (kIsSmall ? 15 : 40) * test::scaled(1, 10); ++game) {
      search.score(quietPosition(G::kSize, G::kCells - kEmptyHoles, random));
    }
    return search;
  }();
  return truth;
}

template <typename G>
struct Known {
  Position position;
  Node<G> node;
  int score = 0;
};

/// Children come before their parents.
template <typename G>
const std::vector<Known<G>>& knownOn() {
  static const std::vector<Known<G>> kKnown = [] {
    std::vector<Known<G>> known;
    for (const Position& position : truthFor<G>().visited()) {
      known.push_back({position, Node<G>::from(position), truthFor<G>().score(position)});
    }
    return known;
  }();
  return kKnown;
}

/// Holds bounds to the truth, in the position that each was found for, in some others that its
/// proof claims to cover, and in the worst case that the proof allows.
template <typename G>
class Referee {
 public:
  Referee() {
    for (const Known<G>& known : knownOn<G>()) {
      if (auto& others = byHeights_[known.node.heights]; others.size() < kMostOthers) {
        others.push_back(&known);
      }
    }
  }

  [[nodiscard]] bool upholds(const Known<G>& known, int target, const ProvenBound& bound) {
    const bool reaches = bound.score >= target;
    const auto covers = [&](const Node<G>& other) {
      return bound.proof.holdsFor(other.linesOf(reaches), other.linesOf(!reaches));
    };
    const auto allows = [&](int score) {
      return reaches ? score >= bound.score : score <= bound.score;
    };
    for (const Known<G>* other : byHeights_[known.node.heights]) {
      if (other != &known && covers(other->node)) {
        ++othersCovered;
        if (!allows(other->score)) {
          return false;
        }
      }
    }
    return covers(known.node) && allows(known.score) &&
           WorstCase<G>::upholds(known.node, target, bound);
  }

  int othersCovered = 0;

 private:
  static constexpr std::size_t kMostOthers = 4;

  std::unordered_map<std::uint32_t, std::vector<const Known<G>*>> byHeights_;
};

/// How often the follow-up plan needed each rule beyond claimeven, as told by the lines left.
struct RuleCounts {
  int vertical = 0;
  int baseinverse = 0;
  int aftereven = 0;

  template <typename G>
  void count(const Node<G>& node, const Proof& proof) {
    using Lines = LineIndex<G>;
    const Bitboard64 claimed = node.empty() & G::kTopParityRows & ~node.reachable();
    (Lines::all() - node.waiterLines - Lines::touching(claimed)).forEach([&](int line) {
      const bool upright = (LineSet::only(line) & Lines::upright()).any();
      const bool based = hasSeveral(Lines::holesOf(line) & node.reachable());
      vertical += upright && !proof.open.any() ? 1 : 0;
      baseinverse += based && !proof.open.any() ? 1 : 0;
      aftereven += !upright && !based && (node.waiterThreats & claimed) == 0 ? 1 : 0;
    });
  }
};

/// Holds one solver to the truth in each of `games`, so that each meets the proofs of those before.
template <typename G>
void checkInTurn(std::initializer_list<std::string_view> games) {
  TieredTable tables(0);
  BoardSolver<ParallelSearch<G>> solver(tables, weightsFor<G>());
  Budget budget = Budget::unlimited();
  for (const std::string_view moves : games) {
    Position position(G::kSize);
    for (const char column : moves) {
      position = position.after(column - '1');
    }
    CHECK_MESSAGE(solver.solve(position, budget) == PlainSearch().score(position),
                  discsOf(position));
  }
}

}  // namespace

// Both parities of height, of width and of the number of holes, and the board that fills 64 bits.
#define EVERY_GRID \
  SmallGrid<4, 4>, SmallGrid<5, 5>, SmallGrid<6, 4>, SmallGrid<4, 7>, StandardGrid, BigGrid

TEST_CASE_TEMPLATE("a node agrees with the rules", G, EVERY_GRID) {
  Random random(1);
  for (int round = 0; round < test::scaled(100, 1000); ++round) {
    const GameRecord game = test::randomGame(G::kSize, random);
    Node<G> node;
    for (int count = 0; count + 1 < game.moveCount(); ++count) {
      node = node.after(node.reachable() & G::columnMask(game.move(count)));
      const Position position = game.positionAfter(count + 1);
      const Side side = position.sideToMove();
      REQUIRE(node.moverThreats == position.threats(side));
      REQUIRE(node.waiterThreats == position.threats(opponent(side)));
      REQUIRE(node.reachable() == position.reachableHoles());
      REQUIRE(G::mirrored(node.mover) == position.mirrored().discs(side));
      const Node<G> direct = Node<G>::from(position);
      REQUIRE((node.moverLines == direct.moverLines && node.waiterLines == direct.waiterLines));
      REQUIRE((node.withTwo == direct.withTwo && node.withThree == direct.withThree));
      REQUIRE(node.heightOf(game.move(count)) == position.height(game.move(count)));
      REQUIRE(LineIndex<G>::mirrored(node.withThree) == node.mirrored().withThree);
    }
  }
}

TEST_CASE_TEMPLATE("every line has a number of its own", G, EVERY_GRID) {
  using Lines = LineIndex<G>;
  std::vector<Bitboard64> numbered;
  Lines::all().forEach([&](int line) { numbered.push_back(Lines::holesOf(line)); });
  CHECK(std::ranges::is_permutation(numbered, allLines(G::kSize)));
  CHECK(Lines::holesOf(Lines::all()) == G::kHoles);
  CHECK_FALSE(Lines::through(0).any());
}

TEST_CASE_TEMPLATE("only moves that lose at once are left out", G, EVERY_GRID) {
  for (const Position& position : truthFor<G>().visited()) {
    Bitboard64 safe = 0;
    for (int column = 0; column < G::kColumns; ++column) {
      if (position.canPlay(column) && !Node<G>::from(position.after(column)).canWinNow()) {
        safe |= G::bit(position.landingCell(column));
      }
    }
    REQUIRE(Node<G>::from(position).safeMoves() == safe);
  }
}

TEST_CASE_TEMPLATE("the follow-up plan never claims more than is true", G, EVERY_GRID) {
  Referee<G> referee;
  int draws = 0;
  int losses = 0;
  int lossesToOddThreats = 0;
  RuleCounts rules;
  for (const Known<G>& known : knownOn<G>()) {
    const Node<G>& node = known.node;
    const bool even = (G::kCells - node.discs) % 2 == 0;
    for (int target = 1; target > -3 && (node.waiterThreats & node.reachable()) == 0; --target) {
      ProvenBound bound;
      if (!FollowUp<G>::denies(node, target, bound)) {
        continue;
      }
      if (bound.score >= target || !referee.upholds(known, target, bound)) {
        FAIL(discsOf(known.position));
      }
      draws += bound.score == 0 ? 1 : 0;
      (even ? losses : lossesToOddThreats) += bound.score < 0 ? 1 : 0;
      if (even) {
        rules.count(node, bound.proof);
      }
    }
  }
  CHECK(draws > 0);
  CHECK(losses > 0);
  CHECK(lossesToOddThreats > 0);
  CHECK(referee.othersCovered > 0);
  if constexpr (G::kSize == BoardSize{5, 5}) {
    CHECK(rules.vertical > 0);
    CHECK(rules.baseinverse > 0);
    CHECK(rules.aftereven > 0);
  }
}

TEST_CASE_TEMPLATE("the bounds on the last two turns are exact", G, EVERY_GRID) {
  Referee<G> referee;
  Random random(5);
  for (const Known<G>& known : knownOn<G>()) {
    const Node<G>& node = known.node;
    const std::array nearer{node.winIn(0) + 1, -node.winIn(1), 1 - node.winIn(1)};
    for (const int target : {node.winIn(2), 1 - node.winIn(3), random.pick(nearer)}) {
      const auto branch = Branch<G>::root(node, target);
      const ProvenBound bound = branch.boundNearTheEnd();
      if (!branch.isNearTheEnd() || (bound.score >= target) != (known.score >= target) ||
          !referee.upholds(known, target, bound)) {
        FAIL(discsOf(known.position), " at ", target);
      }
    }
  }
  CHECK(referee.othersCovered > 0);
}

TEST_CASE_TEMPLATE("playing out forced moves keeps the score", G, EVERY_GRID) {
  PlainSearch& truth = truthFor<G>();
  Random random(2);
  for (const auto& [position, node, best] : knownOn<G>()) {
    const auto parent = Branch<G>::root(node, random.below(9) - 4);
    for (Bitboard64 moves = parent.replies; moves != 0; moves &= moves - 1) {
      Branch<G> branch;
      branch.follow(parent, lowestOf(moves));
      if (ProvenBound bound; branch.settle(bound)) {
        const int score = -truth.score(position.after(columnOf(G::kSize, moves)));
        const int claimed = branch.scoreOfMove(bound.score);
        if (claimed >= parent.target ? score < claimed : score > claimed) {
          FAIL(discsOf(position));
        }
      }
    }
  }
}

TEST_CASE_TEMPLATE("a search's proof holds for every position that it covers", G, EVERY_GRID) {
  Referee<G> referee;
  TieredTable tables(0);
  Search<G> search(tables, weightsFor<G>());
  Random random(4);
  Budget budget = Budget::unlimited();
  for (const Known<G>& known : std::views::reverse(knownOn<G>())) {
    const auto root = Branch<G>::root(known.node, random.below(5) - 2);
    if (root.isNearTheEnd() || random.percent(75)) {
      continue;
    }
    search.start(root);
    search.run(budget);
    if (ProvenBound bound;
        !tables.find(root, bound) || !referee.upholds(known, root.target, bound)) {
      FAIL(discsOf(known.position), " at ", root.target);
    }
  }
  CHECK(referee.othersCovered > 100);
}

TEST_CASE_TEMPLATE("the whole search agrees with plain search", G, EVERY_GRID) {
  PlainSearch& truth = truthFor<G>();
  TieredTable tables(0);
  BoardSolver<ParallelSearch<G>> solver(tables, weightsFor<G>());
  Random random(3);
  Budget budget = Budget::unlimited();
  // Parents come last, and searching them first leaves their children's bounds to be relied on.
  const std::vector<Position>& positions = truth.visited();
  for (const Position& position : std::views::reverse(positions)) {
    const int score = truth.score(position);
    const int target = random.below(9) - 4;
    const auto guess = random.percent(50) ? std::optional(random.below(41) - 20) : std::nullopt;
    if (solver.reaches(position, target, budget) != (score >= target) ||
        solver.solve(position, budget, guess) != score) {
      FAIL(discsOf(position));
    }
  }
  CHECK(positions.size() > 5'000);
}

// The last two games of each list have the same heights. Where one comes to have two of the mover's
// discs on top of a column, the last has three.
TEST_CASE("a vertical that answers two discs in a column is not relied on against three") {
  checkInTurn<SmallGrid<4, 7>>({"314112132322433433442", "324113421323344224331"});
  checkInTurn<StandardGrid>(
      {"163136647521466463522212413733771", "215151111222627333343344466667776"});
  checkInTurn<BigGrid>({"13112151122323222433545444454565566667668788787",
                        "1311215112232322243354544445456556666687877886",
                        "8753246613833211245444435521452268255116667678"});
}

TEST_CASE("small empty boards have their known results") {
  const auto solveEmpty = []<typename G>(G /*grid*/) {
    TieredTable tables(0);
    Budget budget = Budget::unlimited();
    return BoardSolver<ParallelSearch<G>>(tables, weightsFor<G>())
        .solve(Position(G::kSize), budget);
  };
  CHECK(solveEmpty(SmallGrid<4, 4>{}) == 0);
  CHECK(solveEmpty(SmallGrid<5, 5>{}) == 0);
  CHECK(solveEmpty(SmallGrid<4, 7>{}) == 0);
  CHECK(solveEmpty(SmallGrid<6, 4>{}) == -1);
}

}  // namespace four::search
