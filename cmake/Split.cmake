# four_split(<target> [TYPED] GATES <pattern>...)
#
# Makes <target>_parts, which writes <target>.js, <target>-first.wasm and <target>-rest.wasm, and if
# TYPED then <target>.d.ts. Call it after setting the target's link options. The rest is all that can
# be reached only through the gates; see scripts/lib/split.mjs.

execute_process(COMMAND em-config BINARYEN_ROOT
  OUTPUT_VARIABLE FOUR_BINARYEN OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND em-config LLVM_ROOT
  OUTPUT_VARIABLE FOUR_LLVM OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

function(four_split target)
  cmake_parse_arguments(PARSE_ARGV 1 arg TYPED "" GATES)
  # The split goes by function names, so each must keep its own, and no gate may be inlined.
  target_link_options(${target} PRIVATE -Wno-experimental --profiling-funcs
    -sBINARYEN_EXTRA_PASSES=--skip-pass=duplicate-function-elimination,--one-caller-inline-max-function-size=0)
  get_target_property(options ${target} LINK_OPTIONS)
  set(level ${options})
  list(FILTER level INCLUDE REGEX "^-O")
  if(arg_TYPED)
    list(APPEND options --emit-tsd ${target}.d.ts)
  endif()

  # The link stops short of Binaryen, which would lose the relocations, and goes on from a copy.
  # Those for the C library's debugging information are faulty, and would crash llvm-objcopy.
  set_target_properties(${target} PROPERTIES
    SUFFIX -linked.wasm LINK_FLAGS "--oformat=bare -Wl,--emit-relocs,--strip-debug,--keep-section=name")
  add_custom_command(OUTPUT ${target}.js ${target}.wasm
    COMMAND "${FOUR_LLVM}/llvm-objcopy" -R linking -R "reloc.*" ${target}-linked.wasm ${target}-bare.wasm
    COMMAND "${CMAKE_CXX_COMPILER}" --post-link ${options} ${target}-bare.wasm -o ${target}.js
    DEPENDS ${target} VERBATIM)

  set(scripts "${PROJECT_SOURCE_DIR}/scripts/lib")
  add_custom_command(OUTPUT ${target}-first.wasm ${target}-rest.wasm
    COMMAND node "${scripts}/split.mjs" "${FOUR_BINARYEN}/bin" ${target} ${level} ${arg_GATES}
    DEPENDS "${PROJECT_BINARY_DIR}/${target}.wasm" "${scripts}/split.mjs" "${scripts}/relocations.mjs"
      "${scripts}/code-order.mjs" "${scripts}/late-data.mjs"
    VERBATIM)
  add_custom_target(${target}_parts DEPENDS ${target}-first.wasm ${target}-rest.wasm)
endfunction()
