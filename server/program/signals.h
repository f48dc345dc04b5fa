// All that wakes the dedicated server's main thread: the system's signals, typed input, a caller
// and the tick thread.
#pragma once

#include "common/platform/wakeup.h"
#include "server/admin/ipc.h"

typedef struct Signals Signals;

typedef enum {
    WOKEN_FOR_NOTHING,
    WOKEN_TO_STOP,    // Ctrl+C, or a closed terminal.
    WOKEN_TO_SUSPEND, // A supervisor's request, which is the same for a restart as for a stop.
    WOKEN_TO_RELOAD,
    WOKEN_BY_WAKEUP,
    WOKEN_BY_CALLER,
    WOKEN_BY_INPUT,
} WokenBy;

// The end of the input comes as a last newline.
typedef struct {
    char bytes[768];
    size_t size;
} TypedInput;

// Call it first of all. It makes closed standard streams harmless, and signals wait their turn.
Signals *signals_open(void);
void signals_close(Signals *signals);

// `listener` may be NULL. It may return for nothing before the time is up.
WokenBy signals_wait(Signals *signals, Wakeup wakeup, const IpcListener *listener, int timeout_ms,
                     TypedInput *input);
