// SDL's own configuration for Emscripten, less everything that the page does not use.
#pragma once
#define SDL_config_h_

#include "SDL_config_emscripten.h"

#define SDL_AUDIO_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_SENSOR_DISABLED 1

#undef SDL_LOADSO_DLOPEN
#define SDL_LOADSO_DUMMY 1

// No conversion between character sets, and no signal handlers.
#undef HAVE_ICONV
#undef HAVE_ICONV_H
#undef HAVE_SIGACTION
#undef HAVE_SIGNAL_H

// No YUV, run-length encoding or specialised blitters, apart from what the software renderer needs
// to blend one 32-bit picture over another at a fair speed.
#define SDL_LEAN_AND_MEAN 1
#define SDL_VIDEO_RENDER_SW 1
#define SDL_HAVE_BLIT_A 1
