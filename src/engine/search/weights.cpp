#include "engine/search/weights.hpp"

#include "engine/search/features.hpp"

namespace four::search {

std::size_t Weights::fileBytes(BoardSize size) {
  const std::size_t count =
      size == kBigBoard ? Features<BigGrid>::kCount : Features<StandardGrid>::kCount;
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
  return weightFiles()[size == kBigBoard ? 1 : 0];
}

const Weights& Weights::shipped(BoardSize size) {
  if (size == kBigBoard) {
    static const Weights kBig = parse(shippedFile(size));
    return kBig;
  }
  static const Weights kStandard = parse(shippedFile(size));
  return kStandard;
}

}  // namespace four::search
