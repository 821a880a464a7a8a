#include "page/learn/run_word.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>

namespace four::learn {
namespace {

/// Every `step`th letter from `first` to `last` is written as the one `shift` further on.
struct Folding {
  int first;
  int last;
  int step;
  int shift;
};

// The C library's own folding depends on the locale and on its release.
constexpr std::array<Folding, 28> kFoldings{{
    {0xFF01, 0xFF5E, 1, '!' - 0xFF01},  // Full-width forms, as Chinese and Japanese keyboards type.
    {'A', 'Z', 1, 32},
    {0xC0, 0xD6, 1, 32},  // Accented Latin.
    {0xD8, 0xDE, 1, 32},
    {0x100, 0x12E, 2, 1},
    {0x130, 0x130, 1, 'i' - 0x130},  // Turkish pairs its two kinds of I the other way.
    {0x131, 0x131, 1, 'i' - 0x131},
    {0x132, 0x136, 2, 1},
    {0x139, 0x147, 2, 1},
    {0x14A, 0x176, 2, 1},
    {0x178, 0x178, 1, 0xFF - 0x178},
    {0x179, 0x17D, 2, 1},
    {0x1A0, 0x1A0, 1, 1},
    {0x1AF, 0x1AF, 1, 1},
    {0x218, 0x21A, 2, 1},
    {0x1E00, 0x1E94, 2, 1},
    {0x1E9E, 0x1E9E, 1, 0xDF - 0x1E9E},
    {0x1EA0, 0x1EFE, 2, 1},
    {0x386, 0x386, 1, 38},  // Greek.
    {0x388, 0x38A, 1, 37},
    {0x38C, 0x38C, 1, 64},
    {0x38E, 0x38F, 1, 63},
    {0x391, 0x3AB, 1, 32},
    {0x3C2, 0x3C2, 1, 1},
    {0x400, 0x40F, 1, 80},  // Cyrillic.
    {0x410, 0x42F, 1, 32},
    {0x48A, 0x4BE, 2, 1},
    {0x4D0, 0x52E, 2, 1},
}};
constexpr int kSharpS = 0xDF;

int folded(int letter) {
  for (const auto& [first, last, step, shift] : kFoldings) {
    if (letter >= first && letter <= last && (letter - first) % step == 0) {
      letter += shift;
    }
  }
  return letter;
}

std::string inUtf8(int letter) {
  if (letter < 0x80) {
    return {static_cast<char>(letter)};
  }
  std::string bytes;
  int room = 0x3F;
  for (; letter > room; letter >>= 6, room >>= 1) {
    bytes.insert(bytes.begin(), static_cast<char>(0x80 | (letter & 0x3F)));
  }
  return static_cast<char>((~room << 1) | letter) + bytes;
}

/// Takes one printable letter from the front of `text`.
std::optional<int> takeLetter(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const int ones = std::countl_one(lead);
  const std::string_view bytes = text.substr(0, static_cast<std::size_t>(std::clamp(ones, 1, 4)));
  text.remove_prefix(bytes.size());
  int letter = lead & (0xFF >> ones);
  for (const char byte : bytes.substr(1)) {
    letter = (letter << 6) | (byte & 0x3F);
  }
  const bool printable =
      letter >= ' ' && letter <= 0x10FFFF && (letter < 0xD800 || letter > 0xDFFF);
  return printable && inUtf8(letter) == bytes ? std::optional(letter) : std::nullopt;
}

}  // namespace

std::optional<std::string> runWord(std::string_view typed) {
  typed.remove_prefix(std::min(typed.find_first_not_of(' '), typed.size()));
  std::string word;
  int length = 0;
  while (!typed.empty()) {
    const auto letter = takeLetter(typed);
    if (!letter) {
      return std::nullopt;
    }
    const int small = folded(*letter);
    word += small == kSharpS ? "ss" : inUtf8(small);
    length += small == kSharpS ? 2 : 1;
  }
  return length <= kMaxRunWord ? std::optional(word) : std::nullopt;
}

}  // namespace four::learn
