// The words for each way that a connection ends.
#include "protocol/transport/transport.h"

static const struct {
    const char *name;
    const char *text;
} REASONS[CLOSE_REASON_COUNT] = {
    [CLOSE_TIMEOUT] = {"timeout", "The connection was lost."},
    [CLOSE_GOODBYE] = {"goodbye", "The connection was closed."},
    [CLOSE_SILENT] = {"silent", "The server did not answer. Check the address, and that its UDP "
                                "port is open."},
    [CLOSE_VERSION] = {"version", "The server runs a different version of Gloam."},
    [CLOSE_FULL] = {"full", "The server is full."},
    [CLOSE_ADDRESS_LIMIT] = {"address_limit",
                             "The server has reached its limit of players from your address."},
    [CLOSE_RATE_LIMIT] = {"rate_limit", "Too many attempts from your address. Wait a moment."},
    [CLOSE_HANDSHAKE] = {"handshake", "A secure connection could not be set up."},
    [CLOSE_BACKLOG] = {"backlog", "The connection could not keep up with the game."},
    [CLOSE_HOST_GONE] = {"host_gone",
                         "That game is not being hosted any more. Ask for a new invite."},
    [CLOSE_RELAY_FULL] =
        {"relay_full",
         "The host cannot be reached directly, and the meeting point has no room to relay you."},
};

const char *close_reason_name(CloseReason reason)
{
    return REASONS[reason].name;
}

const char *close_reason_text(CloseReason reason)
{
    return REASONS[reason].text;
}
