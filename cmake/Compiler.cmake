# Language, warnings and code generation for every target.

option(FOUR_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(FOUR_WERROR)
  add_compile_options(-Werror)
endif()

# Relative paths let every checkout on a machine share one compiler cache.
find_program(FOUR_CCACHE ccache NO_CACHE)
if(FOUR_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER
    env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 "${FOUR_CCACHE}")
endif()

if(EMSCRIPTEN)
  add_compile_options(-fno-exceptions)
elseif(NOT CMAKE_CROSSCOMPILING)
  # The search counts bits at every node, and x86-64's baseline has no instruction for it.
  include(CheckCXXSourceRuns)
  set(CMAKE_REQUIRED_FLAGS -mpopcnt)
  check_cxx_source_runs("int main() { return !__builtin_cpu_supports(\"popcnt\"); }" FOUR_POPCNT)
  unset(CMAKE_REQUIRED_FLAGS)
  if(FOUR_POPCNT)
    add_compile_options(-mpopcnt)
  endif()
endif()
