// Checks the password of a server or a room.
#pragma once

#include "server/session/session.h"

// An empty `expected` lets anyone in. Otherwise wrong tries are limited for each address.
bool password_check(Session *session, const char *expected, const char *given, Error *why);
