// The inside of simulation_test, shared by its visitors, its host and its checks.
#pragma once

#include "client/bots/script.h"
#include "tests/netcode/fair_play.h"
#include "tests/netcode/fixture.h"

enum { VISITORS_MAX = 12, DEVICES_MAX = 24 };

// What must happen in every run, so that one that tests nothing cannot pass.
#define HAPPENINGS(ROW)                                         \
    ROW(ARRIVAL, "arrivals")                                    \
    ROW(STREAM, "arrivals by a stream")                         \
    ROW(RELAYED, "arrivals through a relay")                    \
    ROW(SLOW_LINK, "arrivals on a slow link")                   \
    ROW(OUTAGE, "outages")                                      \
    ROW(RELAY_OUTAGE, "outages of the relay")                   \
    ROW(SEAT_JOINED, "seats that joined a couch")               \
    ROW(SEAT_LEFT, "seats that left a couch")                   \
    ROW(COUCH_ON_A_SIDE, "seconds of a couch in a contest")     \
    ROW(CRASH, "crashes of a client")                           \
    ROW(BACK_BY_KEY, "places taken back by key")                \
    ROW(VOTE, "seconds with votes cast")                        \
    ROW(BAN, "bans")                                            \
    ROW(BANNED_TRY, "tries by a banned key")                    \
    ROW(MUTE, "mutes")                                          \
    ROW(MUTED_TRY, "lines tried by a muted key")                \
    ROW(LINE, "lines of chat")                                  \
    ROW(APPOINTMENT, "changes of role")                         \
    ROW(COMMAND, "moderators' commands")                        \
    ROW(MEMBERS_ONLY, "seconds of play for members only")       \
    ROW(ROTATION, "seconds of a rotation past its first mode")  \
    ROW(RELOAD, "reloads")                                      \
    ROW(RESTART, "restarts")                                    \
    ROW(BACK_FROM_RESTART, "places taken back after a restart") \
    ROW(GAME_STORED, "games stored")                            \
    ROW(WOUND_INHERITED, "wounds inherited")

#define HAPPENING_ID(id, words) SEEN_##id,
typedef enum { HAPPENINGS(HAPPENING_ID) HAPPENING_COUNT } Happening;

// A player's machine, and what the host has decided about its key, kept apart from the server's own
// record of that.
typedef struct {
    PlayerSecret secret;
    PlayerKey key;
    uint32_t host;
    Role role;
    int64_t sanctioned_until[SANCTION_KIND_COUNT];
} Device;

typedef struct {
    Device *device;
    BotScript script;
    Bot *bot;
    Level *level;
    Micros outage_ends_at;
    int usual_loss;
    bool is_joining_couch;
    bool awaits_restart;
    // After a crash: the place that they had, and when their game starts again.
    SessionId former_session;
    Micros returns_at;
} Visitor;

typedef struct {
    int seed;
    Testbed *testbed;
    Rng rng;
    Device devices[DEVICES_MAX];
    Visitor visitors[VISITORS_MAX]; // In step with the testbed's clients.
    Micros relay_returns_at;
    FairPlay fair_play;
    int64_t seen[HAPPENING_COUNT];
    int64_t mode_seconds[MODE_COUNT];
    uint32_t room_states; // A bit for each that has been seen.
} Simulation;

// Fails the test unless `fault` is NULL.
static inline void simulation_check(const Simulation *simulation, const char *fault)
{
    if (fault) {
        fail_msg("seed %d, tick %lld: broken: %s", simulation->seed,
                 (long long)simulation->testbed->ticks, fault);
    }
}

// simulation_visitors.c
void visitors_set_up(Simulation *simulation);
// Someone arrives, or does something.
void visitors_act(Simulation *simulation);
// Applies outages, and follows those who are on their way to a place.
void visitors_update(Simulation *simulation);
void visitors_leave(Simulation *simulation);

// simulation_host.c
ServerSettings simulated_host_settings(Simulation *simulation);
Services simulated_host_services(Simulation *simulation);
void simulated_host_act(Simulation *simulation);
void simulated_host_take_commands(Simulation *simulation);
bool device_is_sanctioned(const Simulation *simulation, const Device *device, SanctionKind kind);
// Whether the server keeps to what the host has decided.
const char *standing_fault(Simulation *simulation);
