// The software renderer's one kind of copy: a sprite or a line of text, perhaps see-through, over
// the canvas. SDL's own set of blenders is 35 KB, and has none that is quick for a see-through
// sprite.

#include "SDL_internal.h"
#include "video/SDL_blit.h"

static void blend(SDL_BlitInfo* info) {
  const SDL_bool swapped = info->src_fmt->format == SDL_PIXELFORMAT_ARGB8888;
  const Uint32 opacity = info->flags & SDL_COPY_MODULATE_ALPHA ? info->a + 1 : 256;
  for (int y = 0; y < info->dst_h; ++y) {
    const Uint32* from = (const Uint32*)(info->src + y * info->src_pitch);
    Uint32* to = (Uint32*)(info->dst + y * info->dst_pitch);
    for (const Uint32* end = to + info->dst_w; to < end; ++to, ++from) {
      Uint32 alpha = (*from >> 24) * opacity >> 8;
      if (alpha == 255 && !swapped) {
        *to = *from;
      } else if (alpha != 0) {
        // From 0 to 256, so that both ends are exact. Red and blue are mixed in one multiplication.
        alpha += alpha >> 7;
        const Uint32 source = swapped ? *from << 16 | *from >> 16 : *from;
        const Uint32 outer = (source & 0xff00ff) * alpha + (*to & 0xff00ff) * (256 - alpha);
        const Uint32 green = (*from & 0xff00) * alpha + (*to & 0xff00) * (256 - alpha);
        *to = 0xff000000 | (outer >> 8 & 0xff00ff) | (green >> 8 & 0xff00);
      }
    }
  }
}

/// For anything else, SDL falls back on its slow general copy.
SDL_BlitFunc SDL_CalculateBlitA(SDL_Surface* surface) {
  const Uint32 format = surface->format->format;
  const SDL_bool fits =
      (format == SDL_PIXELFORMAT_ABGR8888 || format == SDL_PIXELFORMAT_ARGB8888) &&
      surface->map->dst->format->format == SDL_PIXELFORMAT_ABGR8888 &&
      (surface->map->info.flags & ~SDL_COPY_MODULATE_ALPHA) == SDL_COPY_BLEND;
  return fits ? blend : NULL;
}
