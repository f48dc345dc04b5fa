// close-console COMMAND_LINE: starts a program and, once stdin ends, does to it what Windows does
// when its console is closed, which Wine leaves out. Exits with the program's status.
#include "common/platform/windows/win32.h"

enum { GRACE_MS = 5000, ENDED_BY_WINDOWS = 99 };

int main(int argc, char **argv)
{
    STARTUPINFOA streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION program;
    if (argc != 2 ||
        !CreateProcessA(NULL, argv[1], NULL, NULL, TRUE, 0, NULL, NULL, &streams, &program)) {
        return ENDED_BY_WINDOWS;
    }
    getchar();

    // The handlers run in a new thread, and the program lasts only until they return.
    void (*routine)(void) =
        (void (*)(void))GetProcAddress(GetModuleHandleA("kernelbase"), "CtrlRoutine");
    HANDLE handlers = CreateRemoteThread(program.hProcess, NULL, 0, (LPTHREAD_START_ROUTINE)routine,
                                         handle_of(CTRL_CLOSE_EVENT), 0, NULL);
    WaitForSingleObject(win32_require(handlers, "the handlers' thread"), GRACE_MS);
    TerminateProcess(program.hProcess, ENDED_BY_WINDOWS);
    WaitForSingleObject(program.hProcess, INFINITE);
    DWORD status = ENDED_BY_WINDOWS;
    GetExitCodeProcess(program.hProcess, &status);
    return (int)status;
}
