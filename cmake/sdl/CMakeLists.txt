# SDL2, SDL2_ttf and FreeType for the page, as one small static library.
#
# The libraries' own builds take minutes to configure under Emscripten and come out half as large
# again, so this compiles just the parts that draw: no audio, joystick, input or image formats.
# scripts/lib/toolchain.sh installs it into the cache, keyed by the contents of this folder.

cmake_minimum_required(VERSION 3.21)
project(four_sdl LANGUAGES C)

include(../LibrarySource.cmake)
four_library_source(sdl sdl)
four_library_source(sdl_ttf ttf)
four_library_source(freetype freetype)

set(patterns
  *.c atomic/*.c cpuinfo/*.c events/*.c file/*.c render/SDL_render.c render/opengles2/*.c
  render/software/SDL_render_sw.c stdlib/*.c thread/*.c thread/generic/*.c timer/*.c timer/unix/*.c
  video/*.c)
list(TRANSFORM patterns PREPEND "${sdl}/src/")
file(GLOB sdl_sources ${patterns})
# The files in this folder take the place of these, and of video/emscripten/.
list(FILTER sdl_sources EXCLUDE REGEX "/SDL_(blit_A|gesture)\\.c$")
file(GLOB own_sources *.c)

set(freetype_sources
  base/ftbase.c base/ftbitmap.c base/ftdebug.c base/ftglyph.c base/ftinit.c
  base/ftsystem.c sfnt/sfnt.c smooth/smooth.c truetype/truetype.c)
list(TRANSFORM freetype_sources PREPEND "${freetype}/src/")

# SDL's headers include SDL_config.h from their own folder, so ours replaces it in a copy.
set(headers "${PROJECT_BINARY_DIR}/include")
file(COPY "${sdl}/include/" "${ttf}/SDL_ttf.h" DESTINATION "${headers}" PATTERN SDL_config.h EXCLUDE)
file(COPY SDL_config.h DESTINATION "${headers}")

add_library(sdl STATIC ${sdl_sources} ${own_sources} "${ttf}/SDL_ttf.c" ${freetype_sources})
target_include_directories(sdl PRIVATE "${headers}" "${sdl}/src" "${freetype}/include" .)
target_compile_options(sdl PRIVATE -Oz -flto -w)
target_compile_definitions(sdl PRIVATE
  NDEBUG
  # Links the few GL functions that the renderer calls, rather than a table of them all.
  __SDL_NOGETPROCADDR__
  FT2_BUILD_LIBRARY FT_CONFIG_MODULES_H=<freetype_modules.h> FT_CONFIG_OPTIONS_H=<freetype_options.h>)

# Without WebGL, this loop touches most pixels of every frame.
set_source_files_properties(blend.c PROPERTIES COMPILE_OPTIONS "-O2;-fno-lto")

# Nothing can then switch on the logging of events, so its code and words are dropped.
set_source_files_properties("${sdl}/src/events/SDL_events.c" PROPERTIES
  COMPILE_DEFINITIONS "SDL_AddHintCallback=IgnoreHint;SDL_DelHintCallback=IgnoreHint")

install(TARGETS sdl DESTINATION lib)
install(DIRECTORY "${headers}" DESTINATION .)
