# The `four` command. It finds its data in ../share/four from its own folder, built or installed.

add_executable(four)
four_compile_folder(four main/cli
  DEPENDS ${basics} protocol course english search levels coach tools threads cli11)
target_compile_definitions(four PRIVATE FOUR_VERSION="${PROJECT_VERSION}")

# The presets build in build/<preset>/ and share build/share/. Any other build folder gets its own
# bin/ and share/, so that nothing is written outside it.
cmake_path(GET PROJECT_BINARY_DIR PARENT_PATH prefix)
if(NOT prefix STREQUAL "${PROJECT_SOURCE_DIR}/build")
  set(prefix "${PROJECT_BINARY_DIR}")
  set_target_properties(four PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${prefix}/bin")
endif()

install(TARGETS four RUNTIME DESTINATION bin)
file(MAKE_DIRECTORY "${prefix}/share/four")
foreach(data IN ITEMS book puzzles)
  # Another preset's program may be reading through the link.
  if(NOT EXISTS "${prefix}/share/four/${data}")
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/assets/${data}" "${prefix}/share/four/${data}" SYMBOLIC)
  endif()
  install(DIRECTORY assets/${data} DESTINATION share/four)
endforeach()
