cmake_minimum_required(VERSION 3.21)
project(four VERSION 1.0.0 DESCRIPTION "Four in a Row" LANGUAGES CXX)

include(cmake/Compiler.cmake)
include(cmake/Libraries.cmake)
include(cmake/Modules.cmake)
include(cmake/Embed.cmake)

# A module can include only what it names here, and can name only the modules above it.
four_module(rules HOT)
four_module(text DEPENDS rules json)
four_module(protocol DEPENDS rules json)
four_module(search HOT DEPENDS rules)
four_module(levels HOT DEPENDS rules search)
four_module(coach DEPENDS rules text protocol search levels json)
four_module(screen DEPENDS rules text protocol json)
four_module(course DEPENDS rules text protocol json)
four_module(game DEPENDS rules text protocol screen json)
four_module(review DEPENDS rules text protocol screen game json)
four_module(learn DEPENDS rules text protocol screen game course json)
four_module(app DEPENDS rules text protocol screen game course review learn json)
if(EMSCRIPTEN)
  four_module(view DEPENDS rules screen)
else()
  four_module(view DEPENDS rules screen WITHOUT sdl)
  four_module(tools HOT DEPENDS rules text protocol search levels coach course json threads)
endif()

# The shell's own sentences are bundled with its JavaScript instead.
file(GLOB catalogue CONFIGURE_DEPENDS assets/text/en/*.json)
list(FILTER catalogue EXCLUDE REGEX "/shell[^/]*$")
four_embed(four_text HEADER text/sources.hpp FUNCTION four::catalogueSources FILES ${catalogue})

# The worker says only the coach's sentences, and is part of the first download. A target's own
# definition takes precedence over the library's.
function(four_embed_worker_catalogue target)
  file(GLOB topics CONFIGURE_DEPENDS assets/text/en/coach*.json assets/text/en/common.json)
  four_embed(${target} HEADER text/sources.hpp FUNCTION four::catalogueSources FILES ${topics})
endfunction()

four_embed(four_search HEADER search/weights.hpp FUNCTION four::search::weightFiles
  FILES "${PROJECT_SOURCE_DIR}/assets/solver/ordering.weights")
four_embed(four_levels HEADER levels/network_files.hpp FUNCTION four::networkFiles
  FILES "${PROJECT_SOURCE_DIR}/assets/networks/7x6.weights"
        "${PROJECT_SOURCE_DIR}/assets/networks/8x7.weights")

if(EMSCRIPTEN)
  include(cmake/Web.cmake)
else()
  include(cmake/Cli.cmake)
endif()

enable_testing()
include(cmake/Tests.cmake)
