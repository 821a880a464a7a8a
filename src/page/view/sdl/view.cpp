#include "page/view/view.hpp"

#include <SDL.h>
#include <SDL_ttf.h>

#include <algorithm>
#include <string>
#include <utility>

#include "page/view/art/art.hpp"
#include "page/view/damage.hpp"
#include "page/view/motion.hpp"
#include "page/view/picture.hpp"
#include "page/view/sdl/owned.hpp"
#include "page/view/sdl/texture.hpp"
#include "page/view/sdl/typesetter.hpp"

namespace four::view {
namespace {

Failure sdlFailure(MessageKey key) {
  return {say(key, {{"cause", SDL_GetError()}})};
}

}  // namespace

struct View::Parts {
  Owned<SDL_Window, SDL_DestroyWindow> window;
  Owned<SDL_Renderer, SDL_DestroyRenderer> renderer;
  std::optional<Typesetter> typesetter;
  /// Each sprite is painted when it is first needed, and kept until the layout or palette changes.
  std::vector<std::pair<Sprite, Texture>> sprites;

  Viewport viewport;
  Layout layout;
  Palette palette;
  Motion motion;
  bool accelerated = false;
  /// What the canvas holds, unless it has to be painted afresh.
  std::optional<Picture> shown;

  /// Brings the layout and the canvas into line with the viewport and the scene's board.
  void fit() {
    const Layout wanted(viewport, motion.scene().position().size());
    if (wanted == layout) {
      return;
    }
    if (wanted.width() != layout.width() || wanted.height() != layout.height()) {
      SDL_SetWindowSize(window.get(), wanted.width(), wanted.height());
      // Nothing reads SDL's events, so they must not pile up.
      SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    }
    layout = wanted;
    sprites.clear();
    shown.reset();
  }

  const Texture& textureOf(Sprite sprite) {
    const auto known = std::ranges::find(sprites, sprite, &std::pair<Sprite, Texture>::first);
    if (known != sprites.end()) {
      return known->second;
    }
    const art::Image image = art::paint(sprite, layout, palette);
    sprites.emplace_back(sprite, Texture(renderer.get(), SDL_PIXELFORMAT_ABGR8888, image.width,
                                         image.height, image.pixels.data(), 4 * image.width));
    return sprites.back().second;
  }

  Area areaOf(const Stamp& stamp) {
    const Texture& texture = textureOf(stamp.sprite);
    return view::areaOf(stamp, texture.width(), texture.height());
  }

  /// Where `picture` differs from the one before.
  std::vector<Area> damageOf(const Picture& picture, const Picture& before) {
    const Picture changes = changesBetween(before, picture);
    std::vector<Area> damage;
    for (const Stamp& stamp : changes.stamps) {
      addDamage(damage, areaOf(stamp));
    }
    for (const Caption& caption : changes.captions) {
      addDamage(damage, typesetter->areaOf(caption));
    }
    return damage;
  }

  void paint(const Picture& picture, const Area& area) {
    for (const Stamp& stamp : picture.stamps) {
      if (const Area own = areaOf(stamp); own.overlaps(area)) {
        const Texture& texture = textureOf(stamp.sprite);
        const int left = texture.width() / 2 - (stamp.x - own.x);
        texture.draw({left, 0, own.width, own.height}, own.x, own.y, stamp.opacity);
      }
    }
    typesetter->draw(picture.captions, area);
  }

  void repaint(const Picture& picture, const Area& area) {
    const SDL_Rect box{area.x, area.y, area.width, area.height};
    SDL_RenderSetClipRect(renderer.get(), &box);
    if (shown) {
      SDL_RenderFillRect(renderer.get(), &box);
    } else {
      // This spares the first frame a second shader.
      SDL_RenderClear(renderer.get());
    }
    paint(picture, area);
    SDL_RenderFlush(renderer.get());
    if (!accelerated) {
      SDL_UpdateWindowSurfaceRects(window.get(), &box, 1);
    }
  }

  void render(Picture picture) {
    const Area whole{0, 0, layout.width(), layout.height()};
    const std::vector<Area> damage = shown ? damageOf(picture, *shown) : std::vector{whole};
    if (damage.empty()) {
      return;
    }
    const auto page = [&](int shift) { return static_cast<Uint8>(palette.page >> shift); };
    SDL_SetRenderDrawColor(renderer.get(), page(16), page(8), page(0), 255);
    for (const Area& area : damage) {
      if (area.width > 0 && area.overlaps(whole)) {
        repaint(picture, area);
      }
    }
    typesetter->trim(picture.captions);
    shown = std::move(picture);
  }
};

Result<std::unique_ptr<View>> View::create(std::vector<std::uint8_t> font, bool accelerated) {
  if (SDL_VideoInit(nullptr) != 0 || TTF_Init() != 0) {
    return sdlFailure("view.noSdl");
  }
  auto parts = std::make_unique<Parts>();
  parts->accelerated = accelerated;

  // The window is the canvas, measured in device pixels: see cmake/sdl/canvas_driver.c.
  parts->window.reset(SDL_CreateWindow(nullptr, 0, 0, parts->layout.width(), parts->layout.height(),
                                       accelerated ? SDL_WINDOW_OPENGL : 0));
  if (parts->window) {
    parts->renderer.reset(SDL_CreateRenderer(
        parts->window.get(), -1, accelerated ? SDL_RENDERER_ACCELERATED : SDL_RENDERER_SOFTWARE));
  }
  if (!parts->renderer) {
    return sdlFailure("view.noCanvas");
  }

  parts->typesetter.emplace(parts->renderer.get(), std::move(font));
  if (!parts->typesetter->hasFont()) {
    return sdlFailure("view.noFont");
  }
  return std::unique_ptr<View>(new View(std::move(parts)));
}

View::View(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

View::~View() = default;

void View::resize(const Viewport& viewport) {
  parts_->viewport = viewport;
  parts_->shown.reset();
}

void View::setPalette(const Palette& palette) {
  if (std::exchange(parts_->palette, palette) != palette) {
    parts_->sprites.clear();
    parts_->shown.reset();
  }
}

void View::setReducedMotion(bool reduced) {
  parts_->motion.setReduced(reduced);
}

void View::show(const Scene& scene, double nowMs) {
  parts_->motion.show(scene, nowMs);
}

void View::aim(std::optional<int> column) {
  parts_->motion.aim(column);
}

void View::refuse(int column, double nowMs) {
  parts_->motion.refuse(column, nowMs);
}

View::Frame View::draw(double nowMs) {
  // Resizing blanks the canvas, so it waits until now, when it can be filled again at once.
  parts_->fit();
  const Instant instant = parts_->motion.advance(nowMs);
  parts_->render(compose(parts_->motion.scene(), instant, parts_->layout, parts_->palette));
  return {instant.moving, instant.falling, instant.landings};
}

int View::textureCount() {
  return Texture::liveCount();
}

}  // namespace four::view
