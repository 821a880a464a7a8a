// Stands in for SDL's browser input. The shell takes keys and touches from real DOM elements, and
// SDL's listeners would cancel Tab, F5, scrolling and zoom, so none is ever registered.

#include "video/emscripten/SDL_emscriptenvideo.h"

void Emscripten_RegisterEventHandlers(SDL_WindowData* window) {}
void Emscripten_UnregisterEventHandlers(SDL_WindowData* window) {}
void Emscripten_InitMouse(void) {}
void Emscripten_FiniMouse(void) {}

EM_BOOL Emscripten_HandleCanvasResize(int type, const void* reserved, void* window) {
  return EM_FALSE;
}
