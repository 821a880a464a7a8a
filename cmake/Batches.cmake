# What keeps compiling cheap: most of a file's cost is in the libraries' headers and templates.

# Compiles the sources of `target` as one file, so that each template is compiled once, and a name
# that two of them define is an error. A source with options of its own stays apart. CMake's own
# unity files hold absolute paths, which would stop checkouts from sharing ccache.
function(four_batch target)
  set(folder "${PROJECT_BINARY_DIR}/batches")
  set(text "")
  foreach(source IN LISTS ARGN)
    get_source_file_property(options "${source}" COMPILE_OPTIONS)
    if(options)
      target_sources(${target} PRIVATE "${source}")
      continue()
    endif()
    file(RELATIVE_PATH path "${folder}" "${source}")
    string(APPEND text "#include \"${path}\"\n")
  endforeach()
  file(CONFIGURE OUTPUT "${folder}/${target}.cpp" CONTENT "${text}")
  target_sources(${target} PRIVATE "${folder}/${target}.cpp")
endfunction()

# Gives `target` a precompiled copy of the standard headers and nlohmann/json. All the targets of one
# `kind`, MODULE or TEST, share it, and so must be compiled with the same options.
function(four_precompile target kind)
  string(TOLOWER four_${kind}_headers headers)
  if(NOT TARGET ${headers})
    add_library(${headers} OBJECT EXCLUDE_FROM_ALL)
    four_batch(${headers})
    target_link_libraries(${headers} PRIVATE four_nlohmann)
    target_precompile_headers(${headers} PRIVATE
      <algorithm> <array> <bit> <charconv> <cmath> <functional> <map> <memory> <optional> <set>
      <span> <string> <variant> <vector> <nlohmann/json.hpp>)
    target_compile_options(${headers} PRIVATE ${FOUR_${kind}_OPTIONS})
    if(kind STREQUAL "TEST")
      target_link_libraries(${headers} PRIVATE four_test_options)
      target_precompile_headers(${headers} PRIVATE <fstream> <sstream> <doctest/doctest.h>)
    endif()
  endif()
  target_precompile_headers(${target} REUSE_FROM ${headers})
endfunction()
