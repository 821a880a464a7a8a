#include "engine/coach/alternative.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <tuple>
#include <variant>

#include "core/rules/bitboard.hpp"
#include "core/rules/lines.hpp"
#include "core/text/message.hpp"
#include "engine/coach/best_play.hpp"
#include "engine/coach/faults.hpp"
#include "engine/coach/reply.hpp"
#include "engine/coach/tactics.hpp"

namespace four::coach {
namespace {

using protocol::Alternative;
using protocol::kShortTurns;

/// How much an open line draws the eye to one of its holes, by the discs that it holds: the mover's
/// own line, and one of the other side's.
using Pull = std::array<int, 4>;
constexpr Pull kOwnPull{1, 3, 10, 100};
constexpr Pull kOtherPull{0, 2, 8, 50};

int pullOf(const Tactics& view, int column, Bitboard discs, const Pull& pull) {
  int sum = 0;
  for (const Bitboard line : view.openLines(column)) {
    sum += pull[static_cast<std::size_t>(holeCount(line & discs))];
  }
  return sum;
}

/// The least score that keeps the result of a move, or all of its score if it has no result to
/// keep.
int resultOf(ScoreRange value) {
  return std::min(value.low, 1);
}

/// Sets one column beside the best.
class Weighing {
 public:
  Weighing(RootSearch& root, const Choice& best, int column)
      : root_(root), best_(best), column_(column) {}

  [[nodiscard]] Alternative verdict() const {
    if (!root_.fallsShort(column_, resultOf(kept_)) && !root_.fallsShort(column_, kept_.low)) {
      return {column_, say(noWorseKey())};
    }
    if (kept_.low > 0 && played().value.high == 0) {
      // An answer that wins says more than one that only draws.
      root_.fallsShort(column_, 0);
    }
    if (root_.interrupted()) {
      return {column_, {}};
    }
    if (auto found = slip()) {
      return *found;
    }
    Alternative worse = answered();
    worse.text = joinSentences(worse.text, words(costKey(), {}));
    return worse;
  }

 private:
  [[nodiscard]] Choice played() const { return {column_, root_.value(column_)}; }

  [[nodiscard]] bool losesSoon() const {
    return played().value.high < 0 && endsWithin(position_, played(), kShortTurns);
  }

  [[nodiscard]] MessageKey noWorseKey() const {
    const ScoreRange value = played().value;
    if (best_.best && value.low >= kept_.high) {
      return "hint.instead.equal";
    }
    return value.low > 0 ? "doubt.keeps-win" : "hint.instead.unproven";
  }

  [[nodiscard]] MessageKey costKey() const {
    const ScoreRange value = played().value;
    if (losesSoon()) {
      return "doubt.weaker-defence.near";
    }
    if (kept_.low < 0) {
      return "hint.instead.weaker";
    }
    if (value.high < 0) {
      return "cost.game";
    }
    if (value.high == 0) {
      return value.exact() ? "cost.draw" : "cost.win";
    }
    return value.low > 0 ? "doubt.slower-win" : "hint.instead.slower";
  }

  /// A four that is overlooked, or a short tactic that is allowed, in the review's words.
  [[nodiscard]] std::optional<Alternative> slip() const {
    if (!losesSoon() && Tactics(position_).wins() == 0) {
      return {};
    }
    const Fault fault = findFault(root_, {.played = played(), .best = best_, .mistake = true});
    const Reason reason = fault.cause.reason;
    if (fault.deep || !fault.cause.key || (isMissedWin(reason) && reason != Reason::MissedFour)) {
      return {};
    }
    const std::vector<Argument>& more = fault.remark.more;
    const auto named = std::ranges::find(more, "reply", &Argument::name);
    std::optional<int> reply;
    if (named != more.end()) {
      reply = static_cast<int>(std::get<std::int64_t>(named->value)) - 1;
    } else if (reason != Reason::MissedFour) {
      reply = columnsOf(position_.size(), fault.remark.named).front();
    }
    Remark remark = fault.remark;
    if (reason == Reason::AllowsForcedWin) {
      // The rest of that four may be far from built.
      remark.marks = marksOn(position_.size(), remark.named, opponent(position_.sideToMove()));
    }
    return told({reason, *fault.cause.key, remark}, reply);
  }

  /// A threat that the other side has already, and under which the mover ends up having to play.
  [[nodiscard]] std::optional<Alternative> zugzwang() const {
    const Side other = opponent(position_.sideToMove());
    const Bitboard threats = position_.after(column_).threats(other);
    if (kept_.low < 0 || played().value.high >= 0 || threats == 0) {
      return {};
    }
    const std::vector<int> line = root_.outlook(column_);
    const Finish finish(position_, line);
    if (!finish.zugzwang || (finish.hole & threats) == 0) {
      return {};
    }
    return told({Reason::Zugzwang,
                 "hint.reply.zugzwang",
                 {.named = finish.hole,
                  .marks = marksOn(position_.size(), finish.hole, other),
                  .more = {{"reply", line[1] + 1}}}},
                line[1]);
  }

  /// The other side's answer and its point, if one is proven.
  [[nodiscard]] Alternative answered() const {
    if (auto found = zugzwang()) {
      return *found;
    }
    // The hint's own hole shows the difference between the two columns best.
    const int most = played().value.high;
    const bool costsResult = kept_.low >= 0 && most < resultOf(kept_);
    const bool takesHole = costsResult && !losesSoon() && root_.refutes(column_, best_.column);
    const int bound = costsResult ? std::max(most + 1, 0) : kept_.low;
    const auto reply =
        takesHole ? best_.column : root_.answerTo(column_, losesSoon() ? most + 1 : bound);
    return reply ? told(pointOf(*reply), reply) : Alternative{column_, {}};
  }

  /// The review's words for `reply`, unless the column itself has invited it.
  [[nodiscard]] Point pointOf(int reply) const {
    Point point = pointOfReply(position_, column_, reply, best_.column);
    if (point.reason == Reason::AllowsThreat) {
      return point;
    }
    const Side side = position_.sideToMove();
    const auto retell = [&](MessageKey key, Side owner) {
      point.key = key;
      point.remark.marks = marksOn(position_.size(), point.remark.named, owner);
    };
    if (position_.after(column_).winsAt(reply, side)) {
      retell("hint.reply.block", side);
    } else if (reply == best_.column) {
      retell("fault.gives-hole", opponent(side));
    } else if (reply == column_) {
      retell("hint.reply.above", opponent(side));
    }
    return point;
  }

  [[nodiscard]] Alternative told(const Point& point, std::optional<int> reply) const {
    return {column_, words(point.key, point.remark), point.remark.marks, reply};
  }

  /// Only a short loss is counted in turns, however much else happens to be known.
  [[nodiscard]] Message words(MessageKey key, const Remark& remark) const {
    return phrase(key, position_, losesSoon() ? played() : Choice{column_}, remark);
  }

  RootSearch& root_;
  const Choice& best_;
  const int column_;
  const Position& position_ = root_.position();
  const ScoreRange kept_ = root_.value(best_.column);
};

}  // namespace

std::vector<int> temptations(const Position& position, int best) {
  const Tactics tactics(position);
  const Side side = position.sideToMove();
  std::vector<int> columns = position.legalColumns();
  std::erase(columns, best);
  std::vector<std::tuple<bool, int, int, int>> ranked;
  ranked.reserve(columns.size());
  for (const int column : columns) {
    const int pull = pullOf(tactics, column, position.discs(side), kOwnPull) +
                     pullOf(tactics.passed(), column, position.discs(opponent(side)), kOtherPull);
    const bool losesAtOnce = tactics.after(column).wins() != 0;
    ranked.emplace_back(losesAtOnce, -pull, position.size().offCentre(column), column);
  }
  std::ranges::sort(ranked);
  std::ranges::transform(ranked, columns.begin(),
                         [](const auto& rank) { return std::get<3>(rank); });
  return columns;
}

std::optional<int> findTemptingColumn(RootSearch& root, const Choice& best) {
  const ScoreRange kept = root.value(best.column);
  const std::vector<int> columns = temptations(root.position(), best.column);
  for (const int score : {resultOf(kept), kept.low}) {
    for (const int column : columns) {
      if (root.fallsShort(column, score)) {
        return column;
      }
    }
  }
  return std::nullopt;
}

Alternative describeAlternative(RootSearch& root, const Choice& best, int column) {
  return Weighing(root, best, column).verdict();
}

}  // namespace four::coach
