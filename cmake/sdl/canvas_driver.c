// SDL's video driver for the page's #canvas, in place of the one that SDL comes with.
//
// That one registers listeners that cancel Tab, F5, scrolling and zoom, and reaches WebGL through
// an emulation of EGL that links every GL function there is. The shell takes input from real DOM
// elements and sizes the canvas with CSS, so all that is needed here is somewhere to draw.

#include <emscripten/em_js.h>
#include <emscripten/html5.h>

#include "video/SDL_sysvideo.h"

static const char kCanvas[] = "#canvas";

/// What the software renderer draws into, in the byte order of an ImageData.
static Uint32* framebuffer;

// clang-format off
EM_JS(void, put_pixels, (const Uint32* pixels, int width, int height, int x, int y, int w, int h), {
  const bytes = new Uint8ClampedArray(HEAPU8.buffer, pixels, 4 * width * height);
  const context = document.getElementById('canvas').getContext('2d', { alpha: false });
  context.putImageData(new ImageData(bytes, width, height), 0, 0, x, y, w, h);
})
// clang-format on

static int start(_THIS) {
  const SDL_DisplayMode mode = {.format = SDL_PIXELFORMAT_ABGR8888, .w = 1, .h = 1};
  return SDL_AddBasicVideoDisplay(&mode) < 0 ? -1 : 0;
}

static void nothing(_THIS) {}

static void release(_THIS) {
  SDL_free(_this);
}

static void set_size(_THIS, SDL_Window* window) {
  emscripten_set_canvas_element_size(kCanvas, window->w, window->h);
}

static int create_window(_THIS, SDL_Window* window) {
  set_size(_this, window);
  return 0;
}

static void destroy_framebuffer(_THIS, SDL_Window* window) {
  SDL_free(framebuffer);
  framebuffer = NULL;
}

static int create_framebuffer(_THIS, SDL_Window* window, Uint32* format, void** pixels,
                              int* pitch) {
  destroy_framebuffer(_this, window);
  *format = SDL_PIXELFORMAT_ABGR8888;
  *pitch = 4 * window->w;
  *pixels = framebuffer = SDL_calloc(window->h, *pitch);
  return framebuffer ? 0 : SDL_OutOfMemory();
}

static int show_framebuffer(_THIS, SDL_Window* window, const SDL_Rect* rects, int count) {
  for (const SDL_Rect* rect = rects; rect < rects + count; ++rect) {
    put_pixels(framebuffer, window->w, window->h, rect->x, rect->y, rect->w, rect->h);
  }
  return 0;
}

static int load_gl(_THIS, const char* path) {
  return 0;
}

static int make_current(_THIS, SDL_Window* window, SDL_GLContext context) {
  const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE handle = (EMSCRIPTEN_WEBGL_CONTEXT_HANDLE)context;
  return emscripten_webgl_make_context_current(handle) < 0 ? SDL_SetError("WebGL is lost") : 0;
}

static SDL_GLContext create_context(_THIS, SDL_Window* window) {
  // Opaque, with no depth buffer and no multisampling: edges are smoothed in the textures. It
  // keeps its picture, so that a frame need repaint only what changed.
  const EmscriptenWebGLContextAttributes attributes = {
      .preserveDrawingBuffer = EM_TRUE,
      .majorVersion = 1,
      .powerPreference = EM_WEBGL_POWER_PREFERENCE_LOW_POWER};
  const SDL_GLContext context =
      (SDL_GLContext)emscripten_webgl_create_context(kCanvas, &attributes);
  if (!context) {
    SDL_SetError("WebGL is not available");
    return NULL;
  }
  make_current(_this, window, context);
  return context;
}

static void delete_context(_THIS, SDL_GLContext context) {
  emscripten_webgl_destroy_context((EMSCRIPTEN_WEBGL_CONTEXT_HANDLE)context);
}

/// The browser shows the frame when the script returns.
static int swap(_THIS, SDL_Window* window) {
  return 0;
}

static SDL_VideoDevice* create_device(void) {
  SDL_VideoDevice* device = SDL_calloc(1, sizeof *device);
  if (device) {
    device->VideoInit = start;
    device->VideoQuit = nothing;
    device->PumpEvents = nothing;
    device->free = release;
    device->CreateSDLWindow = create_window;
    device->SetWindowSize = set_size;
    device->CreateWindowFramebuffer = create_framebuffer;
    device->UpdateWindowFramebuffer = show_framebuffer;
    device->DestroyWindowFramebuffer = destroy_framebuffer;
    device->GL_LoadLibrary = load_gl;
    device->GL_CreateContext = create_context;
    device->GL_MakeCurrent = make_current;
    device->GL_DeleteContext = delete_context;
    device->GL_SwapWindow = swap;
  }
  return device;
}

VideoBootStrap Emscripten_bootstrap = {"emscripten", "The page's canvas", create_device};
