# Sets `result` to the folder that holds the sources of a library in libraries.txt, downloading them
# into the cache if need be.
function(four_library_source name result)
  execute_process(
    COMMAND bash "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../scripts/lib/library-source.sh" ${name}
    OUTPUT_VARIABLE folder OUTPUT_STRIP_TRAILING_WHITESPACE
    COMMAND_ERROR_IS_FATAL ANY)
  set(${result} "${folder}" PARENT_SCOPE)
endfunction()
