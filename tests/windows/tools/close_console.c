// close-console COMMAND_LINE: starts a program and, once stdin ends, does to it what Windows does
// when its console is closed, which Wine leaves out. Fails if the program hangs.
#include "common/platform/windows/win32.h"

enum { PATIENCE_MS = 60000 };

int main(int argc, char **argv)
{
    STARTUPINFOA streams = {.cb = sizeof streams,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION program;
    if (argc != 2 ||
        !CreateProcessA(NULL, argv[1], NULL, NULL, TRUE, 0, NULL, NULL, &streams, &program)) {
        return 2;
    }
    getchar();

    // The handlers run in a new thread, and the program lasts only until they return.
    void (*routine)(void) =
        (void (*)(void))GetProcAddress(GetModuleHandleA("kernelbase"), "CtrlRoutine");
    HANDLE handlers = CreateRemoteThread(program.hProcess, NULL, 0, (LPTHREAD_START_ROUTINE)routine,
                                         handle_of(CTRL_CLOSE_EVENT), 0, NULL);
    DWORD waited = WaitForSingleObject(win32_require(handlers, "a thread"), PATIENCE_MS);
    TerminateProcess(program.hProcess, 1);
    WaitForSingleObject(program.hProcess, INFINITE);
    return waited == WAIT_OBJECT_0 ? 0 : 3;
}
