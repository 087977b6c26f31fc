# Finds Rust and chooses its target. Sets:
#   rust_target, and rust_target_os, _env, _vendor and _pointer_width
#   rust_host, rust_sysroot
#   compiler_can_link: whether the C compiler can link what Rust builds

find_program(PURI_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin")
get_filename_component(cargo_folder "${PURI_CARGO}" DIRECTORY)
find_program(PURI_RUSTC rustc HINTS "${cargo_folder}")
if(NOT PURI_CARGO OR NOT PURI_RUSTC)
  message(FATAL_ERROR "puri is built with cargo and rustc, which were not found; install Rust first")
endif()

function(puri_ask_rustc variable)
  execute_process(COMMAND "${PURI_RUSTC}" --print ${ARGN} RESULT_VARIABLE status
      OUTPUT_VARIABLE answer ERROR_VARIABLE complaint OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "puri: ${complaint}")
  endif()
  set(${variable} "${answer}" PARENT_SCOPE)
endfunction()

# The Rust target that matches the C compiler with its flags, or nothing if that is not known.
# Where the probe knows none, it is Rust's own if the compiler's programs run here.
function(puri_probe_compiler variable)
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  try_compile(PURI_PROBE_BUILDS "${PROJECT_BINARY_DIR}/probe" "${PROJECT_SOURCE_DIR}/cmake/probe.c"
      COPY_FILE "${PROJECT_BINARY_DIR}/probe.bin")
  set(found "")
  if(PURI_PROBE_BUILDS)
    file(STRINGS "${PROJECT_BINARY_DIR}/probe.bin" found REGEX "rust-target<.+>" LIMIT_COUNT 1)
    string(REGEX REPLACE ".*rust-target<([^>]+)>.*" "\\1" found "${found}")
  endif()
  if(NOT found AND NOT CMAKE_CROSSCOMPILING)
    include(CheckCSourceRuns)
    set(CMAKE_TRY_COMPILE_TARGET_TYPE EXECUTABLE)
    check_c_source_runs("int main(void) { return 0; }" PURI_COMPILER_IS_NATIVE)
    if(PURI_COMPILER_IS_NATIVE)
      set(found ${rust_host})
    endif()
  endif()
  set(${variable} "${found}" PARENT_SCOPE)
endfunction()

puri_ask_rustc(rust_host host-tuple)
puri_ask_rustc(rust_sysroot sysroot)

puri_probe_compiler(compiler_target)
if(PURI_RUST_TARGET)
  set(rust_target ${PURI_RUST_TARGET})
elseif(compiler_target)
  set(rust_target ${compiler_target})
else()
  message(FATAL_ERROR
      "puri cannot tell the Rust target from ${CMAKE_C_COMPILER} and CMAKE_C_FLAGS. Give it, as in "
      "-DPURI_RUST_TARGET=thumbv7em-none-eabihf. docs/embedded.md has a table of processors, and "
      "`rustc --print target-list` shows all.")
endif()
message(STATUS "puri: the Rust target is ${rust_target}")

puri_ask_rustc(rust_cfg cfg --target ${rust_target})
foreach(key os env vendor pointer_width)
  string(REGEX MATCH "target_${key}=\"([^\"]*)\"" line "${rust_cfg}")
  set(rust_target_${key} "${CMAKE_MATCH_1}")
endforeach()

# PURI_RUST_TARGET with no toolchain file leaves this machine's compiler, which can only archive.
set(compiler_can_link ON)
if(rust_target_os STREQUAL "none" OR (compiler_target AND NOT compiler_target STREQUAL rust_target))
  set(compiler_can_link OFF)
endif()
