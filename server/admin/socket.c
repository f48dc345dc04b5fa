#include "server/admin/socket.h"

#include <stdlib.h>
#include <string.h>

#include "common/platform/memory_stream.h"

bool admin_socket_open(AdminSocket *socket, const char *folder, Error *error)
{
    socket->listener = ipc_listen(folder, &socket->slot, error);
    return socket->listener;
}

void admin_socket_close(AdminSocket *socket)
{
    if (socket->listener) {
        ipc_close(socket->listener);
        socket->listener = NULL;
    }
}

static bool unpack_request(const char *bytes, size_t size, Words *words)
{
    if (size == 0 || size > COMMAND_BYTES_MAX || bytes[size - 1] != '\0') {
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
    char request[COMMAND_BYTES_MAX + 1];
    size_t size = ipc_receive(socket->listener, request, sizeof request);
    Words words;
    MemoryStream answer = {0};
    if (unpack_request(request, size, &words)) {
        fputc('?', memory_stream_open(&answer));
        AdminResult result = admin_run(admin, &words, answer.file);
        memory_stream_close(&answer)[0] = (char)('0' + result);
    }
    ipc_answer(socket->listener, answer.text, answer.size);
    free(answer.text);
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
AdminAnswer admin_socket_ask(const char *folder, int slot, const char *const *words, Error *error)
{
    AdminAnswer answer = {0};
    char request[COMMAND_BYTES_MAX];
    size_t size = 0;
    if (pack_request(words, request, &size, error)) {
        answer.text = ipc_ask(folder, slot, request, size, &answer.is_vacant, error);
    }
    if (answer.text && answer.text[0]) {
        answer.result = (AdminResult)(answer.text[0] - '0');
        memmove(answer.text, answer.text + 1, strlen(answer.text));
    }
    return answer;
}
