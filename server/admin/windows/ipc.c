// A named pipe, which carries a request and its answer as one message each.
#include "server/admin/ipc.h"

#include <stdlib.h>

#include "common/platform/windows/win32.h"

enum { BUFFER_BYTES = 64 * 1024 };

// One end of a pipe, and the call that is under way on it.
struct IpcListener {
    HANDLE pipe;
    OVERLAPPED call;
};

typedef IpcListener PipeEnd;

typedef struct {
    char text[80];
} PipeName;

static PipeName name_of(const char *folder, int slot)
{
    PipeName name;
    snprintf(name.text, sizeof name.text, "\\\\.\\pipe\\gloam-%s-%d", win32_folder_id(folder).text,
             slot);
    return name;
}

static PipeEnd *end_new(HANDLE pipe)
{
    PipeEnd *end = NEW(PipeEnd);
    end->pipe = pipe;
    end->call.hEvent = win32_require(CreateEventA(NULL, TRUE, FALSE, NULL), "an event");
    return end;
}

// Sees the call through, or cancels it. Returns its error code, or 0.
static DWORD finish(PipeEnd *end, BOOL is_done, DWORD wait_ms, DWORD *size)
{
    DWORD code = is_done ? 0 : GetLastError();
    *size = 0;
    if (code && code != ERROR_IO_PENDING && code != ERROR_MORE_DATA) {
        return code;
    }
    if (WaitForSingleObject(end->call.hEvent, wait_ms) != WAIT_OBJECT_0) {
        CancelIo(end->pipe);
    }
    return GetOverlappedResult(end->pipe, &end->call, size, TRUE) ? 0 : GetLastError();
}

static DWORD read_part(PipeEnd *end, char *bytes, size_t room, DWORD wait_ms, DWORD *size)
{
    return finish(end, ReadFile(end->pipe, bytes, (DWORD)room, NULL, &end->call), wait_ms, size);
}

static bool write_message(PipeEnd *end, const char *bytes, size_t size, DWORD wait_ms)
{
    BOOL is_done = WriteFile(end->pipe, bytes, (DWORD)size, NULL, &end->call);
    return finish(end, is_done, wait_ms, &(DWORD){0}) == 0;
}

static void await_caller(IpcListener *listener)
{
    // One that has come already, and may have gone, raises no event.
    if (ConnectNamedPipe(listener->pipe, &listener->call) || GetLastError() != ERROR_IO_PENDING) {
        listener->call.Internal = 0;
        SetEvent(listener->call.hEvent);
    }
}

IpcListener *ipc_listen(const char *folder, int *slot, Error *error)
{
    SECURITY_ATTRIBUTES security = win32_private_to_user();
    HANDLE pipe = INVALID_HANDLE_VALUE;
    for (int next = 0; next < ADMIN_SLOTS && pipe == INVALID_HANDLE_VALUE; next++) {
        *slot = next;
        pipe = CreateNamedPipeA(
            name_of(folder, next).text,
            PIPE_ACCESS_DUPLEX | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
            PIPE_TYPE_MESSAGE | PIPE_READMODE_MESSAGE | PIPE_REJECT_REMOTE_CLIENTS, 1, BUFFER_BYTES,
            BUFFER_BYTES, 0, &security);
    }
    LocalFree(security.lpSecurityDescriptor);
    if (pipe == INVALID_HANDLE_VALUE) {
        error_set(error, "%s: " IPC_NO_SLOT, folder);
        return NULL;
    }
    IpcListener *listener = end_new(pipe);
    await_caller(listener);
    return listener;
}

void ipc_close(IpcListener *listener)
{
    if (!HasOverlappedIoCompleted(&listener->call)) {
        CancelIo(listener->pipe);
        GetOverlappedResult(listener->pipe, &listener->call, &(DWORD){0}, TRUE);
    }
    CloseHandle(listener->pipe);
    CloseHandle(listener->call.hEvent);
    free(listener);
}

int ipc_descriptor(const IpcListener *listener)
{
    return descriptor_of(listener->call.hEvent);
}

size_t ipc_receive(IpcListener *listener, char *bytes, size_t size_max)
{
    DWORD size = 0;
    return read_part(listener, bytes, size_max, IPC_SERVE_WAIT_MS, &size) == 0 ? size : 0;
}

void ipc_answer(IpcListener *listener, const char *bytes, size_t size)
{
    // Hanging up discards what is unread, so the caller goes first.
    if (size > 0 && write_message(listener, bytes, size, IPC_ASK_WAIT_MS)) {
        read_part(listener, &(char){0}, 1, IPC_ASK_WAIT_MS, &(DWORD){0});
    }
    DisconnectNamedPipe(listener->pipe);
    await_caller(listener);
}

static PipeEnd *call_server(const char *folder, int slot, bool *is_vacant, Error *error)
{
    // The server learns who calls, but may not act as them.
    const DWORD flags = FILE_FLAG_OVERLAPPED | SECURITY_SQOS_PRESENT | SECURITY_IDENTIFICATION;
    PipeName name = name_of(folder, slot);
    DWORD code = 0;
    do {
        HANDLE pipe = CreateFileA(name.text, GENERIC_READ | GENERIC_WRITE, 0, NULL, OPEN_EXISTING,
                                  flags, NULL);
        if (pipe != INVALID_HANDLE_VALUE) {
            SetNamedPipeHandleState(pipe, &(DWORD){PIPE_READMODE_MESSAGE}, NULL, NULL);
            return end_new(pipe);
        }
        code = GetLastError();
    } while (code == ERROR_PIPE_BUSY && WaitNamedPipeA(name.text, IPC_ASK_WAIT_MS));
    *is_vacant = code == ERROR_FILE_NOT_FOUND;
    error_set(error, "%s: %s%s", folder, win32_cause(code).text,
              code == ERROR_ACCESS_DENIED ? IPC_NO_ACCESS : "");
    return NULL;
}

static char *read_message(PipeEnd *end)
{
    char *text = NULL;
    size_t size = 0;
    DWORD code = ERROR_MORE_DATA;
    while (code == ERROR_MORE_DATA) {
        DWORD part = 0;
        text = memory_resize(text, size + BUFFER_BYTES + 1, 1);
        code = read_part(end, text + size, BUFFER_BYTES, IPC_ASK_WAIT_MS, &part);
        size += part;
    }
    if (code) {
        free(text);
        return NULL;
    }
    text[size] = '\0';
    return text;
}

char *ipc_ask(const char *folder, int slot, const char *request, size_t size, bool *is_vacant,
              Error *error)
{
    PipeEnd *end = call_server(folder, slot, is_vacant, error);
    if (!end) {
        return NULL;
    }
    char *answer = write_message(end, request, size, IPC_ASK_WAIT_MS) ? read_message(end) : NULL;
    ipc_close(end);
    if (!answer) {
        error_set(error, IPC_NO_ANSWER);
    }
    return answer;
}
