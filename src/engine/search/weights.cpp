#include "engine/search/weights.hpp"

#include <cassert>

#include "engine/search/features.hpp"

namespace four::search {

std::size_t Weights::fileBytes(BoardSize size) {
  const std::size_t count =
      withNarrowBoard(size, []<BoardSize Size>() { return Features<GridOf<Size>>::kCount; });
  return sizeof(habits) + count * kUnits;
}

Weights Weights::parse(std::string_view file) {
  std::size_t offset = 0;
  const auto takeSigned = [&] { return std::int64_t{static_cast<std::int8_t>(file[offset++])}; };
  Weights weights;
  for (Habits& set : weights.habits) {
    for (std::int16_t& habit : set) {
      const std::int64_t low = takeSigned() & 0xff;
      habit = static_cast<std::int16_t>(takeSigned() * 256 + low);
    }
  }
  weights.rows.resize((file.size() - offset) / kUnits);
  for (Row& row : weights.rows) {
    for (std::size_t unit = 0; unit < kUnits; ++unit) {
      row.words[unit / kLanes] += static_cast<std::uint64_t>(takeSigned()) << (unit % kLanes * 16);
    }
  }
  return weights;
}

std::string_view Weights::shippedFile(BoardSize size) {
  return weightFiles()[indexOf(size)];
}

const Weights& Weights::shipped(BoardSize size) {
  return withNarrowBoard(size, []<BoardSize Size>() -> const Weights& {
    assert(shippedFile(Size).size() == fileBytes(Size));
    static const Weights kWeights = parse(shippedFile(Size));
    return kWeights;
  });
}

}  // namespace four::search
