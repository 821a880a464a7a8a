# four_embed(<target> HEADER <header> FUNCTION <name> FILES <file>...)
#
# Adds to a target the definition of `std::span<const std::string_view> <name>()`, declared in
# <header>, which returns the bytes of each file.
function(four_embed target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "HEADER;FUNCTION" FILES)
  string(MAKE_C_IDENTIFIER "${arg_FUNCTION}" stem)
  set(output "${PROJECT_BINARY_DIR}/embedded/${target}/${stem}.cpp")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteEmbedded.cmake")
  add_custom_command(
    OUTPUT "${output}"
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${output}" "-DHEADER=${arg_HEADER}"
            "-DFUNCTION=${arg_FUNCTION}" "-DFILES=${arg_FILES}" -P "${script}"
    DEPENDS "${script}" ${arg_FILES}
    VERBATIM)
  set_source_files_properties("${output}" PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
  target_sources(${target} PRIVATE "${output}")
endfunction()
