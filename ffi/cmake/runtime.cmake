# What firmware with no C library needs beside puri: memcpy and its kin, and integer arithmetic.

# Appends to the list `variable` the commands that take these from rustc's `archive`, and leave them
# in `object` as weak symbols. Rust's own linker and objcopy do it, since they read every target.
function(puri_extract_runtime variable archive object)
  set(symbols memcpy memmove memset memcmp bcmp strlen
      __aeabi_mem* __aeabi_uread? __aeabi_uwrite? __aeabi_[il]div* __aeabi_u[il]div*
      __aeabi_lmul __aeabi_lasr __aeabi_lls[lr] __aeabi_lcmp __aeabi_ulcmp
      __*[sdt]i[234]) # libgcc's names for integer routines, such as __udivdi3
  list(TRANSFORM symbols PREPEND --undefined-glob= OUTPUT_VARIABLE wanted)
  list(TRANSFORM symbols PREPEND --keep-global-symbol= OUTPUT_VARIABLE exported)
  # The tools find Rust's LLVM only if they are told where it is, as rustc tells them.
  set(run "${CMAKE_COMMAND}" -E env "LD_LIBRARY_PATH=${rust_sysroot}/lib" "DYLD_LIBRARY_PATH=${rust_sysroot}/lib")
  set(tools "${rust_sysroot}/lib/rustlib/${rust_host}/bin")
  set(${variable} ${${variable}}
      COMMAND ${run} "${tools}/rust-lld" -flavor gnu --relocatable --unique ${wanted} "${archive}" -o "${object}"
      # Binutils that see bitcode from a newer LLVM index none of an object's symbols, and
      # their linker for RISC-V crashes on this debug information.
      COMMAND ${run} "${tools}/rust-objcopy" --wildcard ${exported} --weaken
              --remove-section=.llvm* --strip-debug "${object}"
      PARENT_SCOPE)
endfunction()
