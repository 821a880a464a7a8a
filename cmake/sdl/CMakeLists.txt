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
  *.c atomic/*.c cpuinfo/*.c events/*.c file/*.c render/*.c render/opengles2/*.c render/software/*.c
  stdlib/*.c thread/*.c thread/generic/*.c timer/*.c timer/unix/*.c loadso/dummy/*.c video/*.c
  video/emscripten/*.c)
list(TRANSFORM patterns PREPEND "${sdl}/src/")
file(GLOB sdl_sources ${patterns})
list(FILTER sdl_sources EXCLUDE REGEX "SDL_emscripten(events|mouse)\\.c$")

set(freetype_sources
  base/ftbase.c base/ftbitmap.c base/ftdebug.c base/ftglyph.c base/ftinit.c base/ftstroke.c
  base/ftsystem.c sfnt/sfnt.c smooth/smooth.c truetype/truetype.c)
list(TRANSFORM freetype_sources PREPEND "${freetype}/src/")

# SDL's headers include SDL_config.h from their own folder, so ours replaces it in a copy.
set(headers "${PROJECT_BINARY_DIR}/include")
file(COPY "${sdl}/include/" "${ttf}/SDL_ttf.h" DESTINATION "${headers}" PATTERN SDL_config.h EXCLUDE)
file(COPY SDL_config.h DESTINATION "${headers}")

add_library(sdl STATIC ${sdl_sources} no_input.c "${ttf}/SDL_ttf.c" ${freetype_sources})
target_include_directories(sdl PRIVATE "${headers}" "${sdl}/src" "${freetype}/include" .)
target_compile_options(sdl PRIVATE -Oz -w)
target_compile_definitions(sdl PRIVATE
  NDEBUG
  # Links the few GL functions that the renderer calls, rather than a table of them all.
  __SDL_NOGETPROCADDR__
  FT2_BUILD_LIBRARY FT_CONFIG_MODULES_H=<freetype_modules.h> FT_CONFIG_OPTIONS_H=<freetype_options.h>)

install(TARGETS sdl DESTINATION lib)
install(DIRECTORY "${headers}" DESTINATION .)
