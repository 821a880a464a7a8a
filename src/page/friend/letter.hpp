#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/text/result.hpp"
#include "page/friend/scoresheet.hpp"

namespace four::friends {

/// The host made the invitation, and the guest answered it.
enum class Role : std::uint8_t { Host, Guest };

inline constexpr int kMaxRematches = 9999;

struct Player {
  /// The fingerprint of the seat's public key. Empty while the seat is free.
  std::string key;
  std::string name;
  /// When a guest took the seat, in milliseconds by their own clock. 0 if the letter does not say.
  std::int64_t joined = 0;

  /// False both ways if either time is unknown.
  [[nodiscard]] bool joinedBefore(const Player& other) const;
  bool operator==(const Player&) const = default;
};

/// The whole state of a correspondence, as one player tells it to the other.
struct Letter {
  /// `seed` chooses an even opening. With `starts`, the host has the first move.
  static Letter invitation(Player host, bool starts, const Terms& terms, std::uint64_t seed = 0);

  [[nodiscard]] const Terms& terms() const { return sheet.terms(); }
  [[nodiscard]] BoardSize board() const { return sheet.position().size(); }
  [[nodiscard]] bool hasGuest() const { return !guest.key.empty(); }
  [[nodiscard]] std::optional<Role> roleOf(std::string_view key) const;
  /// The colour at the start of the present game. They alternate from one game to the next.
  [[nodiscard]] Side seatOf(Role role) const;
  [[nodiscard]] Side sideOf(Role role) const { return sheet.afterSwap(seatOf(role)); }
  /// Who has the present game's first move.
  [[nodiscard]] Role starter() const;
  [[nodiscard]] const Player& playerOf(Side side) const;

  /// Whether the two came of one invitation.
  [[nodiscard]] bool sharesTerms(const Letter& other) const;
  /// Whether `other` holds nothing that this does not.
  [[nodiscard]] bool covers(const Letter& other) const;
  /// Grows with everything that either player does.
  [[nodiscard]] int progress() const;

  /// The score of the match, with the present game if it is over.
  [[nodiscard]] profile::MatchScore score(Role role) const;
  /// How the match has ended. Empty while it goes on, and for single games.
  [[nodiscard]] std::optional<Outcome> matchOutcome(Role role) const;
  /// Whether the present game is over, and its match has another.
  [[nodiscard]] bool isBetweenGames() const;
  /// Whether the score in `later` can have come of this one's, by playing on.
  [[nodiscard]] bool mayLeadTo(const Letter& later) const;

  /// Starts the next game, after `last`. If that ended a match, it starts a new one.
  void rematch(const Scoresheet& last);
  /// The letter as the game before ended, though with no game before that. Requires a rematch, and
  /// has the score only within a match.
  [[nodiscard]] Letter rewound() const;

  bool operator==(const Letter&) const = default;

  Player host;
  Player guest;
  /// The host's colour in the first game.
  Side firstSide = Side::Red;
  /// The games before the present one, those of a match too.
  int rematches = 0;
  Scoresheet sheet;
  /// How the game before ended, for a friend who missed its last letter.
  Scoresheet previous;
  /// The host's score in this match before the present game.
  profile::MatchScore earlier = {};
};

// As text a letter has one field a line, to be signed and sent by link or relay. A later
// release may add lines at the end. It raises the version only if this one must not read on, and
// only in the letters that need it.

inline constexpr int kLetterVersion = 2;
inline constexpr std::size_t kMaxLetterBytes = 1500;
inline constexpr std::size_t kMaxNameBytes = 100;

enum class LetterError : std::uint8_t { Junk, Newer };

std::string writeLetter(const Letter& letter);
Result<Letter, LetterError> readLetter(std::string_view text);

/// Whether `text` can be a key's fingerprint or an invitation's secret: 16 bytes in base64url.
bool isToken(std::string_view text);

}  // namespace four::friends
