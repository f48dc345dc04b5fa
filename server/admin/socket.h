// The Unix socket in the data folder through which `gloam-server ctl` reaches a server. Only the
// server's own user can open it. Servers that share a folder each take a slot in it.
//
// A request is the command's words, each with its terminator. The answer is one digit, the
// AdminResult, and then text.
#pragma once

#include "server/admin/admin.h"

enum { ADMIN_SLOTS = 64 };

typedef struct {
    int listener; // -1, which poll() passes over, if it is not open.
    int folder;
    int lock; // Holds the slot, until the process ends however it ends.
    int slot;
} AdminSocket;

bool admin_socket_open(AdminSocket *socket, const char *folder, Error *error);
// Call it when the listener is readable.
void admin_socket_serve(const AdminSocket *socket, Admin *admin);
void admin_socket_close(AdminSocket *socket);

typedef struct {
    char *text; // To be freed; NULL if there was no answer.
    AdminResult result;
    bool is_vacant; // No server is in that slot.
} AdminAnswer;

// The other end. `words` ends with NULL.
AdminAnswer admin_socket_ask(const char *folder, int slot, const char *const *words, Error *error);
