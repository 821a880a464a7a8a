# The two WebAssembly modules: page.js with page.wasm, and engine.js with engine.wasm.

include(cmake/Split.cmake)

if(NOT EXISTS "${FOUR_SDL_DIR}/lib/libsdl.a")
  message(FATAL_ERROR "FOUR_SDL_DIR does not hold a build of cmake/sdl. `scripts/build wasm` makes one.")
endif()
target_include_directories(four_view SYSTEM PRIVATE "${FOUR_SDL_DIR}/include")
target_link_libraries(four_view PRIVATE "${FOUR_SDL_DIR}/lib/libsdl.a")

function(four_web_module target folder)
  add_executable(${target})
  four_compile_folder(${target} ${folder} ${ARGN})
  target_compile_definitions(${target} PRIVATE FOUR_VERSION="${PROJECT_VERSION}")
  target_link_options(${target} PRIVATE
    --no-entry -lembind -sMODULARIZE -sEXPORT_ES6 -sWASM_BIGINT -sMALLOC=emmalloc -sTEXTDECODER=2
    -sINCOMING_MODULE_JS_API=instantiateWasm,locateFile,wasmBinary,onAbort,print,printErr
    # The content security policy forbids eval.
    -sDYNAMIC_EXECUTION=0
    # The bundler gives each file a hashed name, which the shell passes in.
    -sUSE_ES6_IMPORT_META=0
    -sALLOW_MEMORY_GROWTH -sMIN_SAFARI_VERSION=150000)
endfunction()

four_web_module(page main/page DEPENDS ${activity} play app view)
target_link_options(page PRIVATE
  -Oz -sENVIRONMENT=web -lidbfs.js -sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=FS,IDBFS
  # SDL's renderer uses no WebGL extension, and checks for errors only when debugging.
  -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0
  -sGL_TRACK_ERRORS=0 -sGL_POOL_TEMP_BUFFERS=0
  # The browser has its own sines, powers and reading of numbers: see main/page/numbers.cpp.
  -sJS_MATH -Wl,--wrap=strtod
  -sSTACK_SIZE=256KB -sINITIAL_MEMORY=8MB -sMAXIMUM_MEMORY=512MB)
# fmt_fp is printf's code for fractions, which nothing prints.
four_split(page TYPED GATES fmt_fp "four::\\w+::makeFeature" four::page::drawDiagram
  "four::app::Dialogs::(obey|answer|offer|countOn)" four::profile::exportAll four::screen::makeWatch
  four::play::makeWhyNot four::play::makeReferee four::json::readMessage
  "four::play::GameClock::(stop|serve|decorate|describe)")

four_web_module(engine main/worker DEPENDS ${basics} protocol search levels coach)
target_link_options(engine PRIVATE
  -O3 -sENVIRONMENT=worker -sFILESYSTEM=0
  # Growth in small steps keeps the memory close to the size of the search's tables.
  -sMEMORY_GROWTH_LINEAR_STEP=1MB -sSTACK_SIZE=1MB -sINITIAL_MEMORY=8MB -sMAXIMUM_MEMORY=256MB)
# The JSON parser calls strtod, which is 6 KB, for a number that is not whole. No valid request has one.
# Exporting it stops it from being inlined.
target_link_options(engine PRIVATE -sEXPORTED_FUNCTIONS=_strtod)
# It calls printf only for a control code, which no valid request or move has either.
# dtoa_impl writes a fraction, and no reply has one.
# The levels' searches in 128 bits come with the solver, since a first game is on the standard board.
four_split(engine TYPED GATES "four::search::Solver::" four::levels::Engine::prove
  four::json::writeMessage strtod printf_core fmt_fp ".*dtoa_impl"
  ".*four::levels::(AlphaBeta|.*CopierSearch).*__int128"
  "four::worker::solving::.*::(addSolver|addBook|missingBook)")

# The files that the worker downloads, listed for the bundler.
get_property(sources GLOBAL PROPERTY FOUR_ENGINE_DATA_SOURCES)
target_sources(engine PRIVATE ${sources})
get_property(data GLOBAL PROPERTY FOUR_ENGINE_DATA)
list(JOIN data "\n" data)
file(CONFIGURE OUTPUT engine-data.txt CONTENT "${data}")
