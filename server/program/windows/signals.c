#include "server/program/signals.h"

#include <stdlib.h>

#include "common/platform/thread.h"
#include "common/platform/windows/win32.h"

// Neither a pipe nor a line half typed can be waited for, so a thread of its own reads stdin.
struct Signals {
    HANDLE stop;
    Wakeup has_input, wants_input;
    TypedInput input;
    Thread *reader;
};

static BOOL WINAPI hear_console(DWORD event)
{
    HANDLE stop = win32_open_stop_event();
    SetEvent(stop);
    CloseHandle(stop);
    // When the console closes, returning would end the process before it has saved.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) {
        Sleep(INFINITE);
    }
    return TRUE;
}

// A console's bytes are in its code page, and its UTF-8 loses all but ASCII.
static size_t read_console(HANDLE console, TypedInput *input)
{
    WCHAR typed[sizeof input->bytes / 3];
    DWORD count = 0;
    ReadConsoleW(console, typed, COUNT_OF(typed) - 1, &count, NULL);
    if (count > 0 && IS_HIGH_SURROGATE(typed[count - 1])) {
        DWORD more = 0;
        ReadConsoleW(console, typed + count, 1, &more, NULL);
        count += more;
    }
    return WideCharToMultiByte(CP_UTF8, 0, typed, (int)count, input->bytes, sizeof input->bytes,
                               NULL, NULL);
}

static size_t read_stream(HANDLE stream, TypedInput *input)
{
    DWORD size = 0;
    ReadFile(stream, input->bytes, sizeof input->bytes, &size, NULL);
    return size;
}

static void read_input(void *context)
{
    Signals *signals = context;
    TypedInput *input = &signals->input;
    HANDLE source = GetStdHandle(STD_INPUT_HANDLE);
    bool is_console = GetConsoleMode(source, &(DWORD){0});
    while ((input->size = is_console ? read_console(source, input) : read_stream(source, input))) {
        wakeup_signal(signals->has_input);
        wakeup_wait(signals->wants_input, WAIT_FOR_EVER);
        wakeup_clear(signals->wants_input);
    }
    *input = (TypedInput){"\n", 1};
    wakeup_signal(signals->has_input);
}

Signals *signals_open(void)
{
    Signals *signals = NEW(Signals);
    *signals = (Signals){win32_open_stop_event(), wakeup_new(), .wants_input = wakeup_new()};
    SetConsoleCtrlHandler(hear_console, TRUE);
    signals->reader = thread_start("gloam-stdin", read_input, signals);
    return signals;
}

// Its read cannot be ended, so the reader keeps the rest until the process ends. The handler stays
// too: taking it away would wait for it to return.
void signals_close(Signals *signals)
{
    thread_detach(signals->reader);
}

WokenBy signals_wait(Signals *signals, Wakeup wakeup, const IpcListener *listener, int timeout_ms,
                     TypedInput *input)
{
    static const WokenBy CAUSES[] = {WOKEN_TO_STOP, WOKEN_BY_WAKEUP, WOKEN_BY_INPUT,
                                     WOKEN_BY_CALLER};
    HANDLE waits[] = {signals->stop, handle_of(wakeup.descriptor),
                      handle_of(signals->has_input.descriptor),
                      listener ? handle_of(ipc_descriptor(listener)) : NULL};
    DWORD count = COUNT_OF(waits) - !listener;
    DWORD woken = WaitForMultipleObjects(count, waits, FALSE, timeout_ms) - WAIT_OBJECT_0;
    WokenBy cause = woken < count ? CAUSES[woken] : WOKEN_FOR_NOTHING;
    if (cause == WOKEN_BY_INPUT) {
        *input = signals->input;
        wakeup_clear(signals->has_input);
        wakeup_signal(signals->wants_input);
    }
    return cause;
}
