// The whole client: the services, the screens that use them, and the game loop.
#pragma once

#include "client/app/launch.h"
#include "client/app/notices.h"
#include "client/app/playfield.h"
#include "client/app/profile_file.h"
#include "client/app/screen_stack.h"
#include "client/app/visit.h"
#include "client/audio/sounds.h"
#include "client/cutscene/cutscene.h"
#include "client/engine/resources.h"
#include "client/screens/forms.h"
#include "common/level/catalogue.h"

typedef enum { CUTSCENE_INTRO, CUTSCENE_ENDING, CUTSCENE_COUNT } CutsceneId;

// What is on the display, so that an unchanged frame need not be drawn again.
typedef struct {
    uint64_t digest;
    Scenery scenery;
    Micros scenery_since;
    float veil; // It eases towards what the screen asks for.
    bool is_stale;
    bool wants_screenshot;
} Picture;

struct App {
    Launch launch;
    Profile profile;
    ProfileFile profile_file;
    Error profile_problem; // Reported already.

    Window window;
    Input input;
    Audio *audio;
    Resources resources;
    Cutscene *cutscenes[CUTSCENE_COUNT]; // NULL if it failed to load.
    Catalogue *catalogue;                // The stock levels, for their titles; NULL likewise.

    Visit visit;
    Playfield playfield;

    ScreenStack stack;
    Micros screen_since; // When the top screen's widgets arrived, or will.
    Micros deaf_until;
    Ui ui;
    Forms forms;
    Notices notices;
    Picture picture;

    Micros now;
    float seconds; // Since the last update.
    bool shows_graph;
    bool searches_lan; // Tests must not broadcast.
    bool is_quitting;
};

// Starts SDL and opens the window. The launch's strings must outlive the app.
App *app_new(const Launch *launch, Micros now, Error *error);
void app_free(App *app);

void app_update(App *app, Micros now);
// Returns whether there was anything new to draw.
bool app_draw(App *app);
// The game loop, until the player quits.
void app_run(App *app);

// Saves the player's changes, and takes up those of any other client.
void app_sync_profile(App *app);
const char *app_player_name(const App *app);
// Seconds since the top screen's widgets arrived; negative until then.
float app_screen_age(const App *app);
