// Checks the server's password, or a room's.
#include <sodium.h>

#include "common/base/text.h"
#include "server/session/password.h"

// Padded to one size and compared in constant time, so that timing gives nothing away.
static bool is_same_secret(const char *a, const char *b)
{
    char padded[2][PASSWORD_SIZE] = {{0}};
    TEXT_COPY(padded[0], a);
    TEXT_COPY(padded[1], b);
    return sodium_memcmp(padded[0], padded[1], PASSWORD_SIZE) == 0;
}

bool password_check(Session *session, const char *expected, const char *given, Error *why)
{
    Server *server = session->server;
    if (!expected[0]) {
        return true;
    }
    if (!given[0]) {
        return error_set(why, "A password is needed.");
    }
    if (!limiter_allows(server->password_tries, address_origin(session->address), server->now)) {
        return error_set(why, "Too many wrong passwords: wait ten seconds between tries.");
    }
    if (!is_same_secret(expected, given)) {
        limiter_take(server->password_tries, address_origin(session->address), server->now);
        return error_set(why, "That password is wrong.");
    }
    return true;
}
