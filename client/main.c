// gloam: play the game.
#include <stdio.h>

#include "client/app/main_loop.h"
#include "common/platform/clock.h"

int main(int argc, char **argv)
{
    Launch launch;
    Error error;
    if (!launch_parse(&launch, (void *)(argv + (argc > 0)), &error)) {
        fprintf(stderr, "gloam: %s\nTry 'gloam --help'.\n", error.text);
        return 2;
    }
    if (launch.wants_help || launch.wants_version) {
        fputs(launch.wants_help ? LAUNCH_USAGE : "gloam " GLOAM_VERSION "\n", stdout);
        return 0;
    }
    App *app = app_new(&launch, clock_now(), &error);
    if (!app) {
        fprintf(stderr, "gloam: %s\n", error.text);
        return 1;
    }
    app_run(app);
    app_free(app);
    return 0;
}
