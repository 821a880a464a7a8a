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
  static Letter invitation(Player host, Side side, BoardSize board);

  [[nodiscard]] BoardSize board() const { return sheet.position().size(); }
  [[nodiscard]] bool hasGuest() const { return !guest.key.empty(); }
  [[nodiscard]] std::optional<Role> roleOf(std::string_view key) const;
  /// In the present game. Colours swap at each rematch.
  [[nodiscard]] Side sideOf(Role role) const;
  [[nodiscard]] const Player& playerOf(Side side) const;

  /// Whether the two came of one invitation.
  [[nodiscard]] bool sharesTerms(const Letter& other) const;
  /// Whether `other` holds nothing that this does not.
  [[nodiscard]] bool covers(const Letter& other) const;
  /// Grows with everything that either player does.
  [[nodiscard]] int progress() const;

  /// Starts the next game, after `last`.
  void rematch(const Scoresheet& last);

  bool operator==(const Letter&) const = default;

  Player host;
  Player guest;
  /// The host's colour in the first game.
  Side firstSide = Side::Red;
  int rematches = 0;
  Scoresheet sheet;
  /// How the game before ended, for a friend who missed its last letter.
  Scoresheet previous;
};

// As text a letter has one field a line, to be signed and sent by link or relay. A later
// release may add lines at the end. It raises the version only if this one must not read on.

inline constexpr int kLetterVersion = 1;
inline constexpr std::size_t kMaxLetterBytes = 1500;
inline constexpr std::size_t kMaxNameBytes = 100;

enum class LetterError : std::uint8_t { Junk, Newer };

std::string writeLetter(const Letter& letter);
Result<Letter, LetterError> readLetter(std::string_view text);

/// Whether `text` can be a key's fingerprint or an invitation's secret: 16 bytes in base64url.
bool isToken(std::string_view text);

}  // namespace four::friends
