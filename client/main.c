// gloam: play the game.
#include <stdio.h>

#include "client/app/main_loop.h"
#include "common/platform/clock.h"
#include "common/platform/process.h"

static int fail(const Error *error, const char *advice, int status)
{
    char text[2 * sizeof error->text];
    snprintf(text, sizeof text, "gloam: %s\n%s", error->text, advice);
    process_show(stderr, text);
    return status;
}

int main(int argc, char **argv)
{
    Launch launch;
    Error error;
    if (!launch_parse(&launch, (void *)(argv + (argc > 0)), &error)) {
        return fail(&error, "Try 'gloam --help'.\n", 2);
    }
    if (launch.wants_help || launch.wants_version) {
        process_show(stdout, launch.wants_help ? LAUNCH_USAGE : "gloam " GLOAM_VERSION "\n");
        return 0;
    }
    App *app = app_new(&launch, clock_now(), &error);
    if (!app) {
        return fail(&error, "", 1);
    }
    app_run(app);
    app_free(app);
    return 0;
}
