#include "server/admin/ipc.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "common/base/text.h"

enum { BACKLOG = 64 };

struct IpcListener {
    int folder, lock, slot;
    int socket, caller;
};

static ShortText name_of(int slot)
{
    return slot ? short_text("admin-%d.sock", slot + 1) : short_text("admin.sock");
}

// A socket's path is limited to 107 bytes; one through the open folder always fits.
static struct sockaddr_un address_in(int folder, int slot)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/%s", folder,
             name_of(slot).text);
    return address;
}

static void limit_waits(int connection, int wait_ms)
{
    struct timeval wait = {.tv_sec = wait_ms / 1000, .tv_usec = wait_ms % 1000 * 1000};
    setsockopt(connection, SOL_SOCKET, SO_RCVTIMEO, &wait, sizeof wait);
    setsockopt(connection, SOL_SOCKET, SO_SNDTIMEO, &wait, sizeof wait);
}

static int listen_in(int folder, int slot)
{
    struct sockaddr_un address = address_in(folder, slot);
    unlinkat(folder, name_of(slot).text, 0); // Left by a server that was killed.
    int listener = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    // The file takes its mode from the socket, so it is never open to others, even briefly.
    if (fchmod(listener, S_IRUSR | S_IWUSR) != 0 ||
        bind(listener, (struct sockaddr *)&address, sizeof address) != 0 ||
        listen(listener, BACKLOG) != 0) {
        close(listener);
        return -1;
    }
    return listener;
}

// Each byte of the lock file stands for a slot.
static bool take_slot(IpcListener *listener)
{
    for (listener->slot = 0; listener->slot < ADMIN_SLOTS; listener->slot++) {
        struct flock byte = {.l_type = F_WRLCK, .l_start = listener->slot, .l_len = 1};
        if (fcntl(listener->lock, F_SETLK, &byte) == 0) {
            return true;
        }
    }
    return false;
}

static void release(IpcListener *listener)
{
    close(listener->lock);
    close(listener->folder);
    free(listener);
}

IpcListener *ipc_listen(const char *folder, int *slot, Error *error)
{
    IpcListener *listener = NEW(IpcListener);
    listener->folder = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    listener->lock = openat(listener->folder, "admin.lock", O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    bool has_slot = listener->lock >= 0 && take_slot(listener);
    listener->socket = has_slot ? listen_in(listener->folder, listener->slot) : -1;
    if (listener->socket >= 0) {
        *slot = listener->slot;
        return listener;
    }
    error_set(error, "%s: %s", folder, errno == EAGAIN ? IPC_NO_SLOT : strerror(errno));
    release(listener);
    return NULL;
}

void ipc_close(IpcListener *listener)
{
    unlinkat(listener->folder, name_of(listener->slot).text, 0);
    close(listener->socket);
    release(listener);
}

int ipc_descriptor(const IpcListener *listener)
{
    return listener->socket;
}

size_t ipc_receive(IpcListener *listener, char *bytes, size_t size_max)
{
    listener->caller = accept4(listener->socket, NULL, NULL, SOCK_CLOEXEC);
    limit_waits(listener->caller, IPC_SERVE_WAIT_MS);
    ssize_t size = recv(listener->caller, bytes, size_max, MSG_WAITALL);
    return size > 0 ? (size_t)size : 0;
}

void ipc_answer(IpcListener *listener, const char *bytes, size_t size)
{
    if (size > 0) {
        send(listener->caller, bytes, size, MSG_NOSIGNAL);
    }
    close(listener->caller);
}

static int connect_in(const char *path, int slot, bool *is_vacant, Error *error)
{
    int folder = open(path, O_PATH | O_DIRECTORY | O_CLOEXEC);
    struct sockaddr_un address = address_in(folder, slot);
    int connection = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    limit_waits(connection, IPC_ASK_WAIT_MS);
    if (folder < 0 || connect(connection, (struct sockaddr *)&address, sizeof address) != 0) {
        *is_vacant = errno == ENOENT || errno == ECONNREFUSED;
        error_set(error, "%s/%s: %s%s", path, name_of(slot).text, strerror(errno),
                  errno == EACCES ? IPC_NO_ACCESS : "");
        close(connection);
        connection = -1;
    }
    close(folder);
    return connection;
}

char *ipc_ask(const char *folder, int slot, const char *request, size_t size, bool *is_vacant,
              Error *error)
{
    int connection = connect_in(folder, slot, is_vacant, error);
    if (connection < 0) {
        return NULL;
    }
    send(connection, request, size, MSG_NOSIGNAL);
    shutdown(connection, SHUT_WR);
    FILE *in = fdopen(connection, "r");
    char *answer = NULL;
    if (getdelim(&answer, &(size_t){0}, '\0', in) < 0 || ferror(in)) {
        error_set(error, IPC_NO_ANSWER);
        free(answer);
        answer = NULL;
    }
    fclose(in);
    return answer;
}
