// FreeType's options, from nothing up: the page loads one font of its own, with plain
// outlines, no hinting and a Unicode character map.
#pragma once

#include <ft2build.h>

#define FT_RENDER_POOL_SIZE 16384L
#define FT_MAX_MODULES 3
#define TT_CONFIG_CMAP_FORMAT_4

// Unused, but FreeType's internal headers size arrays by them.
#define T1_MAX_SUBRS_CALLS 16
#define T1_MAX_CHARSTRINGS_OPERANDS 256
