// The Unix socket in the data folder through which `gloam-server ctl` reaches a server. Only the
// server's own user can open it.
//
// A request is the command's words, each with its terminator. The answer is one digit, the
// AdminResult, and then text.
#pragma once

#include "server/admin/admin.h"

typedef struct {
    int listener; // -1, which poll() passes over, if it is not open.
    int folder;   // Locked, so that a second server leaves the socket alone.
} AdminSocket;

bool admin_socket_open(AdminSocket *socket, const char *folder, Error *error);
// Call it when the listener is readable.
void admin_socket_serve(const AdminSocket *socket, Admin *admin);
void admin_socket_close(AdminSocket *socket);

// The other end. `words` ends with NULL. Returns the answer's text, to be freed, or NULL.
char *admin_socket_ask(const char *folder, const char *const *words, AdminResult *result,
                       Error *error);
