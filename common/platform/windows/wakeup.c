#include "common/platform/wakeup.h"

#include <assert.h>
#include <winsock2.h>

#include "common/platform/windows/win32.h"

static_assert((DWORD)WAIT_FOR_EVER == INFINITE, "timeouts are passed on as they are");

Wakeup wakeup_new(void)
{
    return (Wakeup){
        descriptor_of(win32_require(CreateEventA(NULL, TRUE, FALSE, NULL), "an event"))};
}

void wakeup_free(Wakeup wakeup)
{
    CloseHandle(handle_of(wakeup.descriptor));
}

void wakeup_signal(Wakeup wakeup)
{
    SetEvent(handle_of(wakeup.descriptor));
}

void wakeup_clear(Wakeup wakeup)
{
    ResetEvent(handle_of(wakeup.descriptor));
}

bool wakeup_wait(Wakeup wakeup, int timeout_ms)
{
    return WaitForSingleObject(handle_of(wakeup.descriptor), timeout_ms) == WAIT_OBJECT_0;
}

bool wakeup_wait_for_sockets(Wakeup wakeup, const int *sockets, int count, int timeout_ms)
{
    Wakeup readable = wakeup_new();
    HANDLE waits[] = {handle_of(readable.descriptor), handle_of(wakeup.descriptor)};
    for (int i = 0; i < count; i++) {
        WSAEventSelect(sockets[i], waits[0], FD_READ | FD_ACCEPT | FD_CLOSE);
    }
    bool can_read = WaitForMultipleObjects(2, waits, FALSE, timeout_ms) == WAIT_OBJECT_0;
    for (int i = 0; i < count; i++) {
        WSAEventSelect(sockets[i], NULL, 0);
    }
    wakeup_free(readable);
    return can_read;
}
