// SDL's own configuration for Emscripten, less everything that the page does not use.
#pragma once
#define SDL_config_h_

#include "SDL_config_emscripten.h"

#define SDL_AUDIO_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_SENSOR_DISABLED 1

// canvas_driver.c asks for WebGL directly.
#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_LOADSO_DLOPEN
#define SDL_LOADSO_DISABLED 1

// No conversion between character sets, and no signal handlers.
#undef HAVE_ICONV
#undef HAVE_ICONV_H
#undef HAVE_SIGACTION
#undef HAVE_SIGNAL_H

// No YUV, run-length encoding or specialised blitters, apart from the one in blend.c.
#define SDL_LEAN_AND_MEAN 1
#define SDL_VIDEO_RENDER_SW 1
#define SDL_HAVE_BLIT_A 1
