#pragma once

#include <SDL_ttf.h>

#include <cstdint>
#include <vector>

#include "page/view/damage.hpp"
#include "page/view/picture.hpp"
#include "page/view/sdl/owned.hpp"
#include "page/view/sdl/texture.hpp"

namespace four::view {

/// Draws captions with SDL2_ttf, or through the browser if the font lacks their letters. It keeps a
/// texture for each line on screen, and for the last few that were, since most come back each turn.
class Typesetter {
 public:
  Typesetter(SDL_Renderer* renderer, std::vector<std::uint8_t> fontFile);

  [[nodiscard]] bool hasFont() const { return font_ != nullptr; }

  /// The pixels that a caption covers.
  Area areaOf(const Caption& caption);
  /// Draws those that reach into `area`.
  void draw(const std::vector<Caption>& captions, const Area& area);
  /// Drops the oldest lines that are not among `captions`.
  void trim(const std::vector<Caption>& captions);

 private:
  struct Line {
    Lettering lettering;
    Texture texture;
    /// From the top of the texture to the middle of the capitals.
    int middle = 0;
    /// When it was last on screen, by `frame_`.
    int shown = 0;
  };

  Line* lineFor(const Lettering& lettering);
  void setSize(int size);

  SDL_Renderer* renderer_;
  /// FreeType reads from these bytes for as long as the font is open.
  std::vector<std::uint8_t> fontFile_;
  Owned<TTF_Font, TTF_CloseFont> font_;
  int size_ = 16;
  int frame_ = 0;
  std::vector<Line> lines_;
};

}  // namespace four::view
