/* Compiled and never run. It names the Rust target that matches the C compiler and its flags. */
#include <limits.h> /* brings __GLIBC__ */

#if defined __x86_64__ && !defined __ILP32__ || defined _M_X64
#define PROCESSOR "x86_64"
#elif defined __i386__ || defined _M_IX86
#define PROCESSOR "i686"
#elif defined __AARCH64EL__ || defined _M_ARM64
#define PROCESSOR "aarch64"
#endif

#if defined __ANDROID__
#define SYSTEM "-linux-android"
#elif defined __linux__ && defined __GLIBC__
#define SYSTEM "-unknown-linux-gnu"
#elif defined __linux__
#define SYSTEM "-unknown-linux-musl"
#elif defined __ENVIRONMENT_MAC_OS_X_VERSION_MIN_REQUIRED__
#define SYSTEM "-apple-darwin"
#elif defined _MSC_VER
#define SYSTEM "-pc-windows-msvc"
#elif defined __MINGW32__
#define SYSTEM "-pc-windows-gnu"
#endif

/* -mfloat-abi=softfp passes arguments as soft does. */
#ifdef __ARM_PCS_VFP
#define ARM_ABI "-none-eabihf"
#else
#define ARM_ABI "-none-eabi"
#endif

#if defined PROCESSOR && defined SYSTEM
#define TARGET PROCESSOR SYSTEM
#elif defined SYSTEM || defined __ARM_BIG_ENDIAN
#define TARGET ""
#elif defined __ARM_ARCH_6M__
#define TARGET "thumbv6m" ARM_ABI
#elif defined __ARM_ARCH_7M__
#define TARGET "thumbv7m" ARM_ABI
#elif defined __ARM_ARCH_7EM__
#define TARGET "thumbv7em" ARM_ABI
#elif defined __ARM_ARCH_8M_BASE__
#define TARGET "thumbv8m.base" ARM_ABI
#elif defined __ARM_ARCH_8M_MAIN__ || defined __ARM_ARCH_8_1M_MAIN__
#define TARGET "thumbv8m.main" ARM_ABI
#elif !defined __riscv || __riscv_xlen != 32 || defined __riscv_32e
#define TARGET ""
#elif defined __riscv_float_abi_single
#define TARGET "riscv32imafc-unknown-none-elf"
#elif !defined __riscv_float_abi_soft
#define TARGET ""
#elif defined __riscv_mul && defined __riscv_compressed && defined __riscv_atomic
#define TARGET "riscv32imac-unknown-none-elf"
#elif defined __riscv_mul && defined __riscv_compressed
#define TARGET "riscv32imc-unknown-none-elf"
#else
#define TARGET "riscv32i-unknown-none-elf"
#endif

/* CMake finds this in the object. */
const char puri_probe[] = "rust-target<" TARGET ">";
