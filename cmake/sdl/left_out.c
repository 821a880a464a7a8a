// Parts of SDL and FreeType that are linked whether or not they are used, and that the page never
// uses: it only copies textures, upright and at their own size. Together they are 120 KB.

#include <freetype/ftstroke.h>

#include "SDL_events.h"
#include "SDL_hints.h"
#include "SDL_internal.h"
#include "SDL_render.h"

#define UNSUPPORTED(function, ...) \
  int function(__VA_ARGS__) {      \
    return SDL_Unsupported();      \
  }

// Points, lines, blended rectangles, triangles and rotation in the software renderer.
UNSUPPORTED(SDL_DrawPoints, SDL_Surface*, const SDL_Point*, int, Uint32)
UNSUPPORTED(SDL_DrawLines, SDL_Surface*, const SDL_Point*, int, Uint32)
UNSUPPORTED(SDL_BlendPoints, SDL_Surface*, const SDL_Point*, int, SDL_BlendMode, Uint8, Uint8,
            Uint8, Uint8)
UNSUPPORTED(SDL_BlendLines, SDL_Surface*, const SDL_Point*, int, SDL_BlendMode, Uint8, Uint8, Uint8,
            Uint8)
UNSUPPORTED(SDL_BlendFillRects, SDL_Surface*, const SDL_Rect*, int, SDL_BlendMode, Uint8, Uint8,
            Uint8, Uint8)
UNSUPPORTED(SDL_SW_FillTriangle, SDL_Surface*, SDL_Point*, SDL_Point*, SDL_Point*, SDL_BlendMode,
            SDL_Color, SDL_Color, SDL_Color)
UNSUPPORTED(SDL_SW_BlitTriangle, SDL_Surface*, SDL_Point*, SDL_Point*, SDL_Point*, SDL_Surface*,
            SDL_Point*, SDL_Point*, SDL_Point*, SDL_Color, SDL_Color, SDL_Color)

void trianglepoint_2_fixedpoint(SDL_Point*) {}

void SDLgfx_rotozoomSurfaceSizeTrig(int, int, double, const SDL_FPoint*, SDL_Rect* size, double*,
                                    double*) {
  SDL_zerop(size);
}

SDL_Surface* SDLgfx_rotateSurface(SDL_Surface*, double, int, int, int, const SDL_Rect*, double,
                                  double, const SDL_FPoint*) {
  SDL_Unsupported();
  return NULL;
}

// Touch gestures.
void SDL_GestureProcessEvent(SDL_Event*) {}
void SDL_GestureQuit(void) {}
UNSUPPORTED(SDL_GestureAddTouch, SDL_TouchID)
UNSUPPORTED(SDL_GestureDelTouch, SDL_TouchID)

// Outlined text.
FT_Error FT_Stroker_New(FT_Library, FT_Stroker*) {
  return FT_Err_Unimplemented_Feature;
}
FT_Error FT_Glyph_Stroke(FT_Glyph*, FT_Stroker, FT_Bool) {
  return FT_Err_Unimplemented_Feature;
}
void FT_Stroker_Set(FT_Stroker, FT_Fixed, FT_Stroker_LineCap, FT_Stroker_LineJoin, FT_Fixed) {}
void FT_Stroker_Done(FT_Stroker) {}

// See CMakeLists.txt.
void IgnoreHint(const char* name, SDL_HintCallback callback, void* userdata) {}
