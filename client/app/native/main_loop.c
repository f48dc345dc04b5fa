#include "client/app/main_loop.h"

#include "common/platform/clock.h"

void app_run(App *app)
{
    Micros due = clock_now();
    while (!app->context.is_quitting) {
        due += app_frame(app, clock_now());
        Micros now = clock_now();
        due = SDL_max(due, now);
        clock_sleep_until(due);
    }
}
