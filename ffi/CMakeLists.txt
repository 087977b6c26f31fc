# Builds libpuri with cargo, and installs it as any C library.
#
# The targets are puri::puri (static) and puri::shared. To cross-compile, set PURI_RUST_TARGET.
cmake_minimum_required(VERSION 3.16)

get_filename_component(PURI_ROOT "${CMAKE_CURRENT_SOURCE_DIR}/.." ABSOLUTE)
file(STRINGS "${PURI_ROOT}/Cargo.toml" PURI_VERSION_LINE REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" PURI_VERSION_TEXT "${PURI_VERSION_LINE}")
project(puri VERSION ${PURI_VERSION_TEXT} LANGUAGES C)

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
find_program(PURI_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin")
if(NOT PURI_CARGO)
  message(FATAL_ERROR "puri is built with cargo, which was not found; install Rust first")
endif()

set(PURI_RUST_TARGET "" CACHE STRING "The Rust target to build for; empty for this machine")
# Bare metal gets the profile that is tuned for size. A shared library needs an ELF system.
set(profile release)
set(kinds static)
if(PURI_RUST_TARGET MATCHES "-none")
  set(profile firmware)
elseif(UNIX AND NOT APPLE)
  list(APPEND kinds shared)
endif()

set(cargo_dir "${CMAKE_CURRENT_BINARY_DIR}/cargo")
set(built "${cargo_dir}/${PURI_RUST_TARGET}/${profile}")
set(cargo_build "${PURI_CARGO}" rustc --locked --manifest-path "${CMAKE_CURRENT_SOURCE_DIR}/Cargo.toml"
    --no-default-features --profile ${profile} --target-dir "${cargo_dir}")
if(PURI_RUST_TARGET)
  list(APPEND cargo_build --target ${PURI_RUST_TARGET})
endif()

set(static_file libpuri.a)
set(shared_file libpuri.so.${PROJECT_VERSION})
set(soname libpuri.so.${PROJECT_VERSION_MAJOR})
set(lib "${CMAKE_CURRENT_BINARY_DIR}")
set(products "${lib}/${static_file}")
set(commands
    COMMAND ${cargo_build} --crate-type staticlib
    COMMAND ${CMAKE_COMMAND} -E copy_if_different "${built}/libpuri.a" "${lib}/${static_file}")
if(shared IN_LIST kinds)
  list(APPEND products "${lib}/${shared_file}" "${lib}/${soname}" "${lib}/libpuri.so")
  list(APPEND commands
       COMMAND ${cargo_build} --crate-type cdylib --
               -C linker=${CMAKE_C_COMPILER} -C link-arg=-Wl,-soname,${soname} -l c
       COMMAND ${CMAKE_COMMAND} -E copy_if_different "${built}/libpuri.so" "${lib}/${shared_file}"
       COMMAND ${CMAKE_COMMAND} -E create_symlink ${shared_file} "${lib}/${soname}"
       COMMAND ${CMAKE_COMMAND} -E create_symlink ${soname} "${lib}/libpuri.so")
endif()
# Cargo knows what has changed, so it is asked on every build.
add_custom_target(puri_cargo ALL ${commands} BYPRODUCTS ${products} USES_TERMINAL VERBATIM)

# The same file defines the targets here and, once installed, for find_package.
set(PURI_LIBRARY_DIR "${lib}")
set(PURI_INCLUDE_DIR "${PURI_ROOT}/include")
set(PURI_SCOPE GLOBAL)
configure_file(cmake/puri-targets.cmake.in puri-targets.cmake @ONLY)
include("${lib}/puri-targets.cmake")
add_dependencies(puri::puri puri_cargo)
if(shared IN_LIST kinds)
  add_dependencies(puri::shared puri_cargo)
endif()

# Both packages find the files from their own place, so the prefix may be moved.
set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/puri")
configure_package_config_file(cmake/puri-config.cmake.in puri-config.cmake
    INSTALL_DESTINATION "${package_dir}" PATH_VARS CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_INCLUDEDIR)
write_basic_package_version_file(puri-config-version.cmake COMPATIBILITY AnyNewerVersion)
file(RELATIVE_PATH include_from_lib "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/puri.pc.in puri.pc @ONLY)

install(FILES ${products} DESTINATION "${CMAKE_INSTALL_LIBDIR}")
install(FILES "${PURI_ROOT}/include/puri.h" "${PURI_ROOT}/include/puri.hpp"
        DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES "${lib}/puri.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(FILES "${lib}/puri-config.cmake" "${lib}/puri-config-version.cmake" "${lib}/puri-targets.cmake"
        DESTINATION "${package_dir}")
