// How `gloam-server ctl` reaches a server.
//
// A request is the command's words, each with its terminator. The answer is one digit, the
// AdminResult, and then text.
#pragma once

#include "server/admin/admin.h"
#include "server/admin/ipc.h"

typedef struct {
    IpcListener *listener; // NULL if it is not open.
    int slot;
} AdminSocket;

bool admin_socket_open(AdminSocket *socket, const char *folder, Error *error);
// Call it when a caller waits.
void admin_socket_serve(const AdminSocket *socket, Admin *admin);
void admin_socket_close(AdminSocket *socket);

typedef struct {
    char *text; // To be freed; NULL if there was no answer.
    AdminResult result;
    bool is_vacant; // No server is in that slot.
} AdminAnswer;

// The other end. `words` ends with NULL.
AdminAnswer admin_socket_ask(const char *folder, int slot, const char *const *words, Error *error);
