#include "server/admin/socket.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "common/base/text.h"

enum { BACKLOG = 64, SERVE_WAIT_MS = 250, ASK_WAIT_MS = 10000 };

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
static bool take_slot(AdminSocket *socket)
{
    for (socket->slot = 0; socket->slot < ADMIN_SLOTS; socket->slot++) {
        struct flock byte = {.l_type = F_WRLCK, .l_start = socket->slot, .l_len = 1};
        if (fcntl(socket->lock, F_SETLK, &byte) == 0) {
            return true;
        }
    }
    return false;
}

bool admin_socket_open(AdminSocket *socket, const char *folder, Error *error)
{
    socket->folder = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    socket->lock = openat(socket->folder, "admin.lock", O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    bool has_slot = socket->lock >= 0 && take_slot(socket);
    socket->listener = has_slot ? listen_in(socket->folder, socket->slot) : -1;
    if (socket->listener >= 0) {
        return true;
    }
    error_set(error, "%s: %s", folder,
              errno == EAGAIN ? "too many servers share it; see --data-dir" : strerror(errno));
    close(socket->lock);
    close(socket->folder);
    return false;
}

void admin_socket_close(AdminSocket *socket)
{
    if (socket->listener >= 0) {
        unlinkat(socket->folder, name_of(socket->slot).text, 0);
        close(socket->listener);
        close(socket->lock);
        close(socket->folder);
        socket->listener = -1;
    }
}

static bool read_request(int connection, char *bytes, Words *words)
{
    ssize_t size = recv(connection, bytes, COMMAND_BYTES_MAX + 1, MSG_WAITALL);
    if (size <= 0 || size > COMMAND_BYTES_MAX || bytes[size - 1] != '\0') {
        return false;
    }
    const char *word = bytes;
    for (words->count = 0; word < bytes + size && words->count < COMMAND_WORDS_MAX;) {
        words->items[words->count++] = word;
        word += strlen(word) + 1;
    }
    return word == bytes + size;
}

void admin_socket_serve(const AdminSocket *socket, Admin *admin)
{
    int connection = accept4(socket->listener, NULL, NULL, SOCK_CLOEXEC);
    if (connection < 0) {
        return;
    }
    limit_waits(connection, SERVE_WAIT_MS);
    char request[COMMAND_BYTES_MAX + 1];
    Words words;
    if (read_request(connection, request, &words)) {
        char *answer = NULL;
        size_t size = 0;
        FILE *out = open_memstream(&answer, &size);
        fputc('?', out);
        AdminResult result = admin_run(admin, &words, out);
        fclose(out);
        answer[0] = (char)('0' + result);
        send(connection, answer, size, MSG_NOSIGNAL);
        free(answer);
    }
    close(connection);
}

static int connect_in(const char *path, int slot, bool *is_vacant, Error *error)
{
    int folder = open(path, O_PATH | O_DIRECTORY | O_CLOEXEC);
    struct sockaddr_un address = address_in(folder, slot);
    int connection = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    limit_waits(connection, ASK_WAIT_MS);
    if (folder < 0 || connect(connection, (struct sockaddr *)&address, sizeof address) != 0) {
        *is_vacant = errno == ENOENT || errno == ECONNREFUSED;
        error_set(error, "%s/%s: %s%s", path, name_of(slot).text, strerror(errno),
                  errno == EACCES ? "; run this as the server's user" : "");
        close(connection);
        connection = -1;
    }
    close(folder);
    return connection;
}

static bool pack_request(const char *const *words, char *bytes, size_t *size, Error *error)
{
    for (int i = 0; words[i]; i++) {
        size_t length = strlen(words[i]) + 1;
        if (i == COMMAND_WORDS_MAX || *size + length > COMMAND_BYTES_MAX) {
            return error_set(error, "a command is limited to %d words and %d bytes",
                             COMMAND_WORDS_MAX, COMMAND_BYTES_MAX);
        }
        memcpy(bytes + *size, words[i], length);
        *size += length;
    }
    return true;
}

// Takes the whole answer before any of it is shown, so a slow pager cannot hold the server up.
static char *read_answer(int connection, AdminResult *result, Error *error)
{
    FILE *in = fdopen(connection, "r");
    char *text = NULL;
    size_t size = 0;
    int digit = fgetc(in);
    if (digit == EOF || getdelim(&text, &size, '\0', in) < 0 || ferror(in)) {
        error_set(error, "the server did not answer");
        free(text);
        text = NULL;
    }
    *result = (AdminResult)(digit - '0');
    fclose(in);
    return text;
}

AdminAnswer admin_socket_ask(const char *folder, int slot, const char *const *words, Error *error)
{
    AdminAnswer answer = {0};
    char request[COMMAND_BYTES_MAX];
    size_t size = 0;
    int connection = pack_request(words, request, &size, error)
                         ? connect_in(folder, slot, &answer.is_vacant, error)
                         : -1;
    if (connection >= 0) {
        send(connection, request, size, MSG_NOSIGNAL);
        shutdown(connection, SHUT_WR);
        answer.text = read_answer(connection, &answer.result, error);
    }
    return answer;
}
