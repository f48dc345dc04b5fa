// Carries one request and its answer between two processes of the same user: by a Unix socket in
// the data folder, or on Windows by a pipe that is named after it. Servers that share a folder each
// take a slot in it.
#pragma once

#include "common/base/error.h"

enum { ADMIN_SLOTS = 64, IPC_SERVE_WAIT_MS = 250, IPC_ASK_WAIT_MS = 10000 };

#define IPC_NO_SLOT "too many servers share it; see --data-dir"
#define IPC_NO_ACCESS "; run this as the server's user"
#define IPC_NO_ANSWER "the server did not answer"

typedef struct IpcListener IpcListener;

// Holds the slot until it is closed or the process ends, however it ends.
IpcListener *ipc_listen(const char *folder, int *slot, Error *error);
void ipc_close(IpcListener *listener);
// What the system signals when a caller waits.
int ipc_descriptor(const IpcListener *listener);

// Takes a caller's request, and returns its size, or 0. Call `ipc_answer` either way.
size_t ipc_receive(IpcListener *listener, char *bytes, size_t size_max);
// Sends these, which may be none, and hangs up.
void ipc_answer(IpcListener *listener, const char *bytes, size_t size);

// Returns the whole answer as text, to be freed, or NULL. `is_vacant` means that no server is in
// that slot.
char *ipc_ask(const char *folder, int slot, const char *request, size_t size, bool *is_vacant,
              Error *error);
