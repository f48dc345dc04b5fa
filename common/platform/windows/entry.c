// Every program starts here, by the linker's --wrap=main.
#include <winsock2.h>

#include <fcntl.h>
#include <io.h>

#include "common/platform/windows/win32.h"

enum { READING_SECONDS = 30 };

int __real_main(int argc, char **argv);
int __wrap_main(int argc, char **argv);

// A console that was opened for us alone would close before its last words could be read.
static void let_failure_be_read(void)
{
    HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (GetConsoleMode(errors, &(DWORD){0}) && GetConsoleProcessList((DWORD[2]){0}, 2) == 1) {
        fprintf(stderr, "\nThis window closes in %d seconds.\n", READING_SECONDS);
        Sleep(READING_SECONDS * 1000);
    }
}

int __wrap_main(int argc, char **argv)
{
    if (GetACP() != CP_UTF8) {
        MessageBoxA(NULL, "Gloam needs Windows 10, version 1903, or later.", "Gloam", MB_ICONERROR);
        return 1;
    }
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
    // Output is the same bytes as on any other system.
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);

    int status = __real_main(argc, argv);

    if (status == 1 || status == 2) {
        let_failure_be_read();
    }
    SetConsoleOutputCP(code_page);
    return status;
}
