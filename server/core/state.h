// The inside of the server, shared by its sessions and rooms.
#pragma once

#include "common/base/machine.h"
#include "common/base/rng.h"
#include "common/maps/catalogue.h"
#include "common/view/view.h"
#include "protocol/transport/limiter.h"
#include "server/core/refusal.h"
#include "server/core/sanctions.h"
#include "server/core/services.h"
#include "server/core/settings.h"
#include "server/log/log.h"

typedef struct Room Room;
typedef struct Session Session;

#define DRAIN_TIME_MAX (900 * SECOND)

struct Server {
    ServerSettings settings;
    Transport *transport;
    const Catalogue *catalogue;
    const Log *log;
    Services services;
    Rng rng;
    void (*entropy)(void *bytes, size_t size);
    const MachineSpec *session_machine; // Its states call on rooms, which sessions know nothing of.

    Micros now, received_at;
    uint64_t ticks;
    bool is_draining;
    bool drains_to_restart; // Its people then wait in their rooms, and are not sent away.
    Micros draining_since;
    Micros restart_at; // 0 unless one is planned.
    int restart_told_seconds;
    char restart_note[CHAT_SIZE];
    bool is_suspended; // It has stopped, and the next server holds the places.
    uint64_t refusals[REFUSAL_COUNT];
    Limiter *password_tries;
    Limiter *room_makings;
    Limiter *chat_lines;
    Bucket knocks; // Limits what moderators are told of those who ask to come in.
    Sanctions sanctions[SANCTION_KIND_COUNT];
    Persons persons;
    uint64_t persons_offered; // Their revision when the host was last asked to save them.

    Session *sessions; // A list, linked by `next`.
    Session **session_of_peer;
    SessionId last_session_id;
    int people; // Sessions that have been welcomed.
    bool has_unsettled_sessions;

    Room *rooms; // A list, linked by `next`, oldest first.
    int rooms_made;
    int bots;
    // What one room's bots perceive, by player. Rooms take turns with these, so they stay cached.
    View bot_views[ROOM_PLAYERS_MAX];
    const Room *bot_views_of; // NULL once they may be out of date.
};

// In seconds, and never 0. Without a calendar, they count from whenever the clock does.
static inline int64_t server_date(const Server *server)
{
    return server->services.date ? server->services.date() : 1 + server->now / SECOND;
}
