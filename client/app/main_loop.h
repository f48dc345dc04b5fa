// The game loop where the program may wait between frames. A browser has its own.
#pragma once

#include "client/app/app.h"

// Until the player quits.
void app_run(App *app);
