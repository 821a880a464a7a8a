# Language, warnings and code generation for every target.

option(FOUR_WERROR "Treat compiler warnings as errors" OFF)
option(FOUR_PORTABLE "Use no instruction that an older processor may lack" OFF)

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
# GCC 12 wrongly finds an overlap in `"text" + std::string`.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)
endif()
# GCC takes the files of a batch for headers, whose classes should hold no private type.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options(-Wno-subobject-linkage)
endif()
if(FOUR_WERROR)
  add_compile_options(-Werror)
endif()

# Relative paths let every checkout on a machine share one compiler cache. Clang's precompiled
# headers name their checkout, so it cannot share them.
find_program(FOUR_CCACHE ccache NO_CACHE)
if(FOUR_CCACHE AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER
    env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 CCACHE_INODECACHE=1
    CCACHE_SLOPPINESS=pch_defines,time_macros "${FOUR_CCACHE}")
  add_compile_options(-fpch-preprocess)
endif()

if(EMSCRIPTEN)
  # Every supported browser has the last two, which are WebAssembly features that save code.
  add_compile_options(-fno-exceptions -fno-rtti -mbulk-memory -mnontrapping-fptoint)
  # embind must identify types in the same way in its library as in our code.
  add_compile_definitions(EMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  add_link_options(-fno-rtti)
elseif(NOT CMAKE_CROSSCOMPILING AND NOT FOUR_PORTABLE)
  # The search counts and picks out bits at every node, and x86-64's baseline has no instructions
  # for that. So the program uses those of the machine that builds it.
  include(CheckCXXSourceRuns)
  set(extensions popcnt)
  if(CMAKE_BUILD_TYPE STREQUAL Release)
    list(APPEND extensions bmi bmi2 avx2)
  endif()
  foreach(extension IN LISTS extensions)
    set(CMAKE_REQUIRED_FLAGS -m${extension})
    check_cxx_source_runs("int main() { return !__builtin_cpu_supports(\"${extension}\"); }"
      FOUR_HAS_${extension})
    if(FOUR_HAS_${extension})
      add_compile_options(-m${extension})
    endif()
  endforeach()
  unset(CMAKE_REQUIRED_FLAGS)
endif()

# The options for HOT modules, for the others and for tests. Outside the searches and the trainers,
# optimising for speed costs more time than it saves.
if(EMSCRIPTEN)
  set(FOUR_HOT_OPTIONS -O3 -DJSON_NO_IO)
  set(FOUR_MODULE_OPTIONS -Oz -flto -DJSON_NO_IO)
  # The loops that paint textures run several times slower when optimised for size.
  file(GLOB painters CONFIGURE_DEPENDS src/page/view/art/*.cpp)
  set_source_files_properties(${painters} PROPERTIES COMPILE_OPTIONS "-O2;-fno-lto")
elseif(CMAKE_BUILD_TYPE STREQUAL Release)
  set(FOUR_MODULE_OPTIONS -O1)
  set(FOUR_TEST_OPTIONS -O1)
elseif(CMAKE_BUILD_TYPE STREQUAL Dev)
  set(FOUR_HOT_OPTIONS -O2)
elseif(CMAKE_BUILD_TYPE STREQUAL Sanitize)
  set(FOUR_HOT_OPTIONS -O1)
endif()
