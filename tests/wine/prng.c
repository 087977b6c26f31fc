/* The one function of bcryptprimitives.dll that Rust's standard library needs, and Wine 8 lacks. */
#include <windows.h>

/* After windows.h, which it needs. */
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) {
    return RtlGenRandom(bytes, (ULONG)count);
}
