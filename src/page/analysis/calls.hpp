#pragma once

#include <string>

#include "page/border/call.hpp"

// What web/review/proof.js reports, and is shown.

namespace four::analysis {

/// Whether the board is out of sight, and so is not worth proving.
struct HideProof {
  bool hidden = false;
  FOUR_CALL("proof.hidden", void, hidden)
};

using Calls = border::List<HideProof>;

/// The progress of a long proof, with the button that stops or continues it.
struct ProofPanel {
  Message status;
  /// The same in a sentence.
  Message description;
  std::string action;
  Message label;
  int percent = 0;
  /// How often the worker has reported.
  int rounds = 0;
  bool hidden = false;
  FOUR_PACKET("proof", status, description, action, label, percent, rounds, hidden)
};

using Panels = border::List<ProofPanel>;

}  // namespace four::analysis
