#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/rules/level.hpp"
#include "page/profile/fact.hpp"

namespace four::profile {

/// Who plays one colour.
class Seat {
 public:
  static constexpr std::string_view kHerePrefix = "here:";

  /// A person at this device.
  static Seat here(Id person) { return {Kind::Here, person}; }
  static Seat computer(Level level) { return {Kind::Computer, static_cast<Id>(level)}; }
  /// A person at another device.
  static Seat away(Id person) { return {Kind::Away, person}; }
  /// The inverse of `name`.
  static std::optional<Seat> parse(std::string_view name);

  Seat() = default;

  [[nodiscard]] bool isHere() const { return kind_ == Kind::Here; }
  [[nodiscard]] std::optional<Level> level() const;
  /// Requires a seat that is not the computer's.
  [[nodiscard]] Id person() const { return who_; }
  /// As saves spell it: "here:5193", "club" or "away:81723".
  [[nodiscard]] std::string name() const;

  bool operator==(const Seat&) const = default;

 private:
  enum class Kind : std::uint8_t { Here, Computer, Away };

  Seat(Kind kind, Id who) : kind_(kind), who_(who) {}

  Kind kind_ = Kind::Here;
  Id who_ = kFirstPerson;
};

/// The two seats of a game. At least one is here.
struct Seats {
  /// `own` in the colour `side`, against `rival`.
  static Seats of(Seat own, Side side, Seat rival);

  Seat operator[](Side side) const { return side == Side::Red ? red : gold; }
  [[nodiscard]] Seats swapped() const { return {gold, red}; }
  [[nodiscard]] bool bothHere() const { return red.isHere() && gold.isHere(); }
  [[nodiscard]] bool include(Id person) const;
  /// The colour of the seat that owns the unfinished game: the one here, or of two the lower id.
  [[nodiscard]] Side home() const;
  [[nodiscard]] Id owner() const { return (*this)[home()].person(); }
  /// The seat opposite `home`.
  [[nodiscard]] Seat rival() const { return (*this)[opponent(home())]; }
  /// The colour to call "you", unless two people share the device.
  [[nodiscard]] std::optional<Side> you() const;

  bool operator==(const Seats&) const = default;

  Seat red;
  Seat gold;
};

/// The members "red" and "gold" of an object.
void writeSeats(Json& object, const Seats& seats);
/// Nothing unless one seat is here, they differ, and any level plays on `board`.
std::optional<Seats> readSeats(const Json& object, BoardSize board);

}  // namespace four::profile
