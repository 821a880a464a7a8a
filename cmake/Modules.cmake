# The folders of src/, as libraries whose dependencies run one way.

include("${CMAKE_CURRENT_LIST_DIR}/Batches.cmake")

# Lets `target`, and whatever names it as a dependency, include "<folder>/...". src/ itself is never
# on the include path: each folder is reached through a root that holds only a link to it, and roots
# are not passed on, so including a module that was not declared fails to compile.
function(four_include_root target folder)
  set(root "${PROJECT_BINARY_DIR}/include/${target}")
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY "${root}/${parent}")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/src/${folder}" "${root}/${folder}" SYMBOLIC)
  target_include_directories(${target} PUBLIC "${root}")
endfunction()

# Compiles src/<folder> into `target`, which may include only the modules and libraries in DEPENDS.
# HOT code is where the searches spend their time.
function(four_compile_folder target folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg HOT WITHOUT DEPENDS)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${folder}/*.cpp")
  if(arg_WITHOUT)
    list(FILTER sources EXCLUDE REGEX "/src/${folder}/${arg_WITHOUT}/")
  endif()
  four_batch(${target} ${sources})
  four_include_root(${target} ${folder})

  foreach(dependency IN LISTS arg_DEPENDS)
    if(NOT TARGET four_${dependency})
      message(FATAL_ERROR "src/${folder} depends on ${dependency}, which is not declared above it.")
    endif()
    get_target_property(home four_${dependency} FOUR_FOLDER)
    if("${folder} ${home}" MATCHES "^((core|page|main/page).* engine|(core|engine|main/worker).* page)/")
      message(FATAL_ERROR "src/${folder} cannot depend on src/${home}: they run in different places.")
    endif()
    target_link_libraries(${target} PRIVATE four_${dependency})
  endforeach()

  if(arg_HOT)
    target_compile_options(${target} PRIVATE ${FOUR_HOT_OPTIONS})
  else()
    target_compile_options(${target} PRIVATE ${FOUR_MODULE_OPTIONS})
    if(nlohmann IN_LIST arg_DEPENDS)
      four_precompile(${target} MODULE)
    endif()
  endif()
endfunction()

# four_module(<folder> [HOT] [DEPENDS <module or library>...] [WITHOUT <subfolder>])
# makes the library four_<name>, where <name> is the last part of the folder's path.
function(four_module folder)
  cmake_path(GET folder FILENAME name)
  add_library(four_${name} STATIC EXCLUDE_FROM_ALL)
  set_target_properties(four_${name} PROPERTIES FOUR_FOLDER ${folder})
  four_compile_folder(four_${name} ${folder} ${ARGN})
  set_property(GLOBAL APPEND PROPERTY FOUR_MODULES ${name})
endfunction()
