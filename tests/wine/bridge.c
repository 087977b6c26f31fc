/* Stands in for a Windows compiler. Has Wine run the Linux script TOOL with its own arguments. */
#include <stdio.h>
#include <windows.h>

typedef LONG(WINAPI *Spawn)(char *const arguments[], int waits);

int wmain(int count, wchar_t **wide) {
    static char texts[64][1024], *arguments[66] = {TOOL};
    if (count > 64) return 2;
    for (int i = 0; i < count; i++) {
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, texts[i], sizeof texts[i], NULL, NULL);
        arguments[i + 1] = texts[i];
    }
    FARPROC spawn = GetProcAddress(GetModuleHandleA("ntdll.dll"), "__wine_unix_spawnvp");
    const LONG status = ((Spawn)(void (*)(void))spawn)(arguments, TRUE);
    /* A Linux program does not get these streams, so it leaves its messages in a file. */
    FILE *messages = fopen("messages", "rb");
    for (int byte; messages && (byte = getc(messages)) != EOF;) putc(byte, stderr);
    return status;
}
