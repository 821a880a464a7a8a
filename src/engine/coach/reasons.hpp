#pragma once

#include <vector>

#include "core/protocol/messages.hpp"
#include "engine/coach/merits.hpp"
#include "engine/coach/prover.hpp"

namespace four::coach {

/// A move and what has been proven of it.
struct Choice {
  int column = 0;
  ScoreRange value;
  /// Whether no other column can be worth more.
  bool best = false;
};

/// What a sentence about a move points at.
struct Remark {
  /// The holes that fill the blanks {first}, {row} and {second}.
  Bitboard named = 0;
  /// Fills the blank {count}.
  int count = 0;
  std::vector<protocol::HoleMark> marks = {};

  /// Fills any other blanks.
  std::vector<Argument> more = {};
};

struct Explanation {
  Merit merit;
  Remark remark = {};
};

/// The most telling reason for a good move. `Best` and `Estimate` are the generic ones.
Explanation explain(Prover& prover, const Position& position, const Choice& choice,
                    search::Budget& allowance);

std::vector<protocol::HoleMark> marksOn(BoardSize size, Bitboard holes, Side side);

/// The catalogue's `key`, with every blank that a sentence about this move may have. There
/// is no {turns} unless that count is proven.
Message phrase(MessageKey key, const Position& position, const Choice& choice,
               const Remark& remark = {});

/// Whether a side is proven to win after `choice`, within `turns`.
bool endsWithin(const Position& position, const Choice& choice, int turns);

/// A sentence for each thing that can be proven of a move's result.
struct ResultKeys {
  MessageKey win;
  MessageKey untimedWin;
  MessageKey draw;
  MessageKey loss;
  MessageKey untimedLoss;
  /// The result is unproven, but no other column can be better.
  MessageKey forced;
  MessageKey estimate;

  [[nodiscard]] MessageKey of(const Choice& choice) const;
};

}  // namespace four::coach
