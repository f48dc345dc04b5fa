// The whole client: the window, the screens in it, and one frame of the game loop.
#pragma once

#include "client/app/picture.h"

typedef struct {
    Window window;
    Context context;
    ScreenStack stack;
    Picture picture;
} App;

// Starts SDL and opens the window. The launch's strings must outlive the app.
App *app_new(const Launch *launch, Micros now, Error *error);
void app_free(App *app);

// Updates and draws, and never waits. Returns how long after this frame the next is wanted.
Micros app_frame(App *app, Micros now);
// Its two halves. Drawing returns whether there was anything new to draw.
void app_update(App *app, Micros now);
bool app_draw(App *app);
