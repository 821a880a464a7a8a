#include "page/view/sdl/typesetter.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <string_view>
#include <utility>

#include "page/view/sdl/browser_text.hpp"

namespace four::view {
namespace {

/// The height of Nunito's capitals, as a share of the font's size.
constexpr float kCapHeight = 0.705F;
/// Enough for the other side's headline and every column's number in its other colour.
constexpr int kSpareLines = 10;

/// Whether the font has every character of some UTF-8.
bool covers(TTF_Font* font, std::string_view text) {
  while (!text.empty()) {
    const auto lead = static_cast<unsigned char>(text.front());
    const int length = std::max(1, std::countl_one(lead));
    Uint32 character = length == 1 ? lead : lead & (0x7fU >> length);
    for (const char byte : text.substr(1, static_cast<std::size_t>(length - 1))) {
      character = character << 6 | (static_cast<Uint32>(byte) & 0x3f);
    }
    if (TTF_GlyphIsProvided32(font, character) == 0) {
      return false;
    }
    text.remove_prefix(std::min(static_cast<std::size_t>(length), text.size()));
  }
  return true;
}

}  // namespace

Typesetter::Typesetter(SDL_Renderer* renderer, std::vector<std::uint8_t> fontFile)
    : renderer_(renderer), fontFile_(std::move(fontFile)) {
  SDL_RWops* bytes = SDL_RWFromConstMem(fontFile_.data(), static_cast<int>(fontFile_.size()));
  font_.reset(TTF_OpenFontRW(bytes, 1, size_));
  if (font_) {
    // Letters keep their true spacing rather than snapping to whole pixels.
    TTF_SetFontHinting(font_.get(), TTF_HINTING_LIGHT_SUBPIXEL);
  }
}

Area Typesetter::areaOf(const Caption& caption) {
  const Line* line = lineFor(caption.lettering);
  if (line == nullptr) {
    return {};
  }
  const int width = line->texture.width();
  return {caption.x - width / 2, caption.y - line->middle, width, line->texture.height()};
}

void Typesetter::draw(const std::vector<Caption>& captions, const Area& area) {
  for (const Caption& caption : captions) {
    if (const Area own = areaOf(caption); own.width > 0 && own.overlaps(area)) {
      lineFor(caption.lettering)->texture.draw({0, 0, own.width, own.height}, own.x, own.y);
    }
  }
}

void Typesetter::trim(const std::vector<Caption>& captions) {
  ++frame_;
  int spare = 0;
  for (Line& line : lines_) {
    if (std::ranges::find(captions, line.lettering, &Caption::lettering) != captions.end()) {
      line.shown = frame_;
    } else {
      ++spare;
    }
  }
  for (; spare > kSpareLines; --spare) {
    lines_.erase(std::ranges::min_element(lines_, {}, &Line::shown));
  }
}

Typesetter::Line* Typesetter::lineFor(const Lettering& lettering) {
  const auto known = std::ranges::find(lines_, lettering, &Line::lettering);
  if (known != lines_.end()) {
    return &*known;
  }

  if (!covers(font_.get(), lettering.text)) {
    const DrawnText drawn = drawInBrowser(lettering);
    lines_.push_back({lettering,
                      Texture(renderer_, SDL_PIXELFORMAT_ABGR8888, drawn.width, drawn.height,
                              drawn.pixels.data(), 4 * drawn.width),
                      drawn.height / 2});
    return &lines_.back();
  }

  setSize(lettering.size);
  int width = 0;
  TTF_SizeUTF8(font_.get(), lettering.text.c_str(), &width, nullptr);
  if (width > lettering.maxWidth) {
    setSize(std::max(1, lettering.size * lettering.maxWidth / width));
  }

  const auto channel = [&](int shift) { return static_cast<Uint8>(lettering.colour >> shift); };
  const Owned<SDL_Surface, SDL_FreeSurface> surface(TTF_RenderUTF8_Blended(
      font_.get(), lettering.text.c_str(), {channel(16), channel(8), channel(0), 255}));
  if (!surface) {
    return nullptr;
  }
  lines_.push_back(
      {lettering,
       Texture(renderer_, surface->format->format, surface->w, surface->h, surface->pixels,
               surface->pitch),
       TTF_FontAscent(font_.get()) - snap(kCapHeight * static_cast<float>(size_) / 2)});
  return &lines_.back();
}

void Typesetter::setSize(int size) {
  // A change of size throws away every glyph rendered so far.
  if (std::exchange(size_, size) != size) {
    TTF_SetFontSize(font_.get(), size);
  }
}

}  // namespace four::view
