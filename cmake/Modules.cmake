# The folders of src/, as libraries whose dependencies run one way.

# Lets `target`, and whatever links it, include "<folder>/...". src/ itself is never on the include
# path: each folder is reached through a root that holds only a link to it, so including a module
# that was not declared fails to compile.
function(four_include_root target folder)
  set(root "${PROJECT_BINARY_DIR}/include/${target}")
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY "${root}/${parent}")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/src/${folder}" "${root}/${folder}" SYMBOLIC)
  target_include_directories(${target} PUBLIC "${root}")
endfunction()

# Compiles src/<folder> into `target`, which may include only the modules and libraries in DEPENDS.
# The web build favours size except in HOT code, where the search spends its time.
function(four_compile_folder target folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg HOT WITHOUT DEPENDS)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp")
  if(arg_WITHOUT)
    list(FILTER sources EXCLUDE REGEX "/src/${folder}/${arg_WITHOUT}/")
  endif()
  if(NOT sources)
    set(sources "${FOUR_EMPTY_SOURCE}")
  endif()
  target_sources(${target} PRIVATE ${sources})
  four_include_root(${target} ${folder})

  foreach(dependency IN LISTS arg_DEPENDS)
    if(NOT TARGET four_${dependency})
      message(FATAL_ERROR "src/${folder} depends on ${dependency}, which is not declared above it.")
    endif()
    target_link_libraries(${target} PUBLIC four_${dependency})
  endforeach()

  if(EMSCRIPTEN)
    if(arg_HOT)
      four_optimise_for_web(${target} -O3)
    else()
      four_optimise_for_web(${target} -Oz)
      target_compile_options(${target} PRIVATE -flto)
    endif()
    target_compile_definitions(${target} PRIVATE JSON_NO_IO)
  endif()
endfunction()

# four_module(<name> [HOT] [DEPENDS <module or library>...] [WITHOUT <subfolder>])
# makes the library four_<name>.
function(four_module name)
  add_library(four_${name} STATIC EXCLUDE_FROM_ALL)
  four_compile_folder(four_${name} ${name} ${ARGN})
  set_property(GLOBAL APPEND PROPERTY FOUR_MODULES ${name})
endfunction()
