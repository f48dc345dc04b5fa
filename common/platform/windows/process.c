#include "common/platform/process.h"

#include <io.h>
#include <malloc.h>
#include <stdlib.h>

#include "common/platform/windows/win32.h"

const char *const *process_environment(void)
{
    return (const char *const *)_environ;
}

// Not by the C library, whose lock would hold up the program's exit while a write is stuck.
void process_write(int descriptor, const char *bytes, size_t size)
{
    HANDLE target = handle_of((int)_get_osfhandle(descriptor));
    DWORD written = 0;
    while (size > 0 && WriteFile(target, bytes, (DWORD)size, &written, NULL) && written > 0) {
        bytes += written;
        size -= written;
    }
}

void process_show(FILE *stream, const char *text)
{
    bool is_error = stream == stderr;
    if (GetFileType(GetStdHandle(is_error ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE))) {
        fputs(text, stream);
    } else {
        MessageBoxA(NULL, text, "Gloam", is_error ? MB_ICONERROR : MB_ICONINFORMATION);
    }
}

// Windows sets no limit.
void process_allow_many_sockets(void)
{
}

// The console's handler is given no context, so it finds the event by name.
HANDLE win32_open_stop_event(void)
{
    ShortText name = short_text("gloam-stop-%lu", GetCurrentProcessId());
    return win32_require(CreateEventA(NULL, FALSE, FALSE, name.text), "an event");
}

bool process_is_asked_to_stop(void)
{
    HANDLE stop = win32_open_stop_event();
    // Looking resets the event, so it is set again for whoever waits for it.
    bool is_asked = WaitForSingleObject(stop, 0) == WAIT_OBJECT_0 && SetEvent(stop);
    CloseHandle(stop);
    return is_asked;
}

void process_trim_memory(void)
{
    _heapmin();
}

// A new process would lose the console to the shell, and a running program cannot be upgraded.
void process_relaunch(const char *const *words, Error *error)
{
    (void)words;
    error_set(error, "start the server again now; its players are waiting");
}
