// The real client on SDL's dummy drivers, in a scratch home, beside a real server on a simulated
// network. Time passes only in `rig_frame`, and nothing is sent beyond loopback.
#pragma once

#include "client/app/app.h"
#include "protocol/seal/seal.h"
#include "server/handlers/control.h"
#include "tests/support/sim_net.h"
#include "tests/support/test.h"

// Every address that is dialled leads to the rig's server. This one is not loopback, so its key is
// remembered; it is reserved for documentation, and no real socket is ever pointed at it.
#define FAR_SERVER "192.0.2.1"

typedef struct {
    Path *home;
    App *app;
    Context *context; // The app's.
    Micros now;
    uint64_t rows_followed[2]; // By the apps before this one.

    SDL_Joystick *pad; // While one is plugged in, the hands use it.
    bool has_phone;    // The hands touch the screen instead.
    bool is_newcomer;  // Otherwise the client starts as if it had asked for a name before.

    // The server. Each of its first eight levels is won by walking right; the ninth runs out of
    // time.
    ServerSettings settings;
    LinkConditions conditions;
    SimNet *net;
    Transport *transport;
    Catalogue *catalogue;
    Log log;
    Server *server;
    ScoreTable scores;
    uint64_t last_game; // Saving it again rewrites its row.
    ScoreJob score_job;
    bool has_score_job;
    Client *friend; // Someone else, who only sits there.
} Rig;

int rig_setup(void **state);
int rig_teardown(void **state);
#define RIG_TEST(name) cmocka_unit_test_setup_teardown(name, rig_setup, rig_teardown)

Path rig_settings_path(const Rig *rig);
void rig_write_settings(const Rig *rig, const char *json);
// Starts the client, in place of any that is running. `rig_open` also gets it to the title.
void rig_launch(Rig *rig, Launch launch);
void rig_open(Rig *rig);
// Starts the server afresh from `settings`, with a new key.
void rig_serve(Rig *rig);
void rig_add_friend(Rig *rig, JoinRequest request);

void rig_frame(Rig *rig);
void rig_run(Rig *rig, Micros time);

// The first widget whose text holds `part`, or NULL.
const Widget *rig_find(const Rig *rig, const char *part);
// Each waits for up to two simulated minutes.
void rig_await_text(Rig *rig, const char *part);
void rig_await_room(Rig *rig, RoomState state);
// This one then waits for the screen to listen, and inspects it.
void rig_await(Rig *rig, ScreenId screen);

// Fails if text is cut short, or a control is off the canvas, over another or out of reach. With
// GLOAM_SHOTS set to a folder, it also saves a picture there at three sizes.
void rig_inspect(Rig *rig);
