#include "page/profile/seats.hpp"

#include <nlohmann/json.hpp>

namespace four::profile {

std::optional<Seat> Seat::parse(std::string_view name) {
  if (const auto level = parseLevel(name)) {
    return computer(*level);
  }
  const bool isHere = name.starts_with(kHerePrefix);
  const auto person = parseId(name.substr(name.find(':') + 1));
  if (!person || (!isHere && !name.starts_with("away:"))) {
    return std::nullopt;
  }
  return isHere ? here(*person) : away(*person);
}

std::optional<Level> Seat::level() const {
  return kind_ == Kind::Computer ? std::optional(static_cast<Level>(who_)) : std::nullopt;
}

std::string Seat::name() const {
  if (const auto computerLevel = level()) {
    return std::string(nameOf(*computerLevel));
  }
  return std::string(isHere() ? kHerePrefix : "away:") + std::to_string(who_);
}

Seats Seats::of(Seat own, Side side, Seat rival) {
  return side == Side::Red ? Seats{own, rival} : Seats{rival, own};
}

bool Seats::include(Id person) const {
  return red == Seat::here(person) || gold == Seat::here(person);
}

Side Seats::home() const {
  return (bothHere() ? red.person() < gold.person() : red.isHere()) ? Side::Red : Side::Gold;
}

std::optional<Side> Seats::you() const {
  return bothHere() ? std::nullopt : std::optional(home());
}

void writeSeats(Json& object, const Seats& seats) {
  object["red"] = seats.red.name();
  object["gold"] = seats.gold.name();
}

std::optional<Seats> readSeats(const Json& object, BoardSize board) {
  const auto red = Seat::parse(json::readString(json::field(object, "red")).value_or(""));
  const auto gold = Seat::parse(json::readString(json::field(object, "gold")).value_or(""));
  if (!red || !gold || red == gold || (!red->isHere() && !gold->isHere())) {
    return std::nullopt;
  }
  const Seats seats{*red, *gold};
  const auto level = seats.rival().level();
  return !level || playsOn(*level, board) ? std::optional(seats) : std::nullopt;
}

}  // namespace four::profile
