// The key that each server showed when the player first joined it.
#pragma once

#include "common/base/error.h"
#include "protocol/transport/transport.h"

typedef enum { KEY_NEW, KEY_SAME, KEY_CHANGED, KEY_UNREADABLE } KeyTrust;

// `server_name` is HOST or HOST:PORT as typed; letter case and the default port make no difference.
// A missing file knows no servers. The error is set for KEY_UNREADABLE.
KeyTrust known_servers_check(const char *path, const char *server_name, const ServerKey *key,
                             Error *error);

// Adds or replaces the server's key, making the file and its folder if need be. Two clients may do
// this at once. A file that cannot be read is left as it is.
bool known_servers_remember(const char *path, const char *server_name, const ServerKey *key,
                            Error *error);
