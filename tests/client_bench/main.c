// Times the client from exec to the title's first frame, and measures its CPU use at rest. It uses
// the display if there is one, and SDL's dummy drivers otherwise. Exits 1 if a target is missed.
#include <ftw.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "client/app/main_loop.h"
#include "common/platform/clock.h"

#define LAUNCH_TARGET_MS 500.0
#define IDLE_TARGET_PERCENT 2.0

enum { LAUNCHES = 7, SETTLE_MS = 2500, REST_MS = 5000 };

static void fail(const char *cause)
{
    fprintf(stderr, "gloam-client-bench: %s\n", cause);
    exit(1);
}

static App *open_title(void)
{
    Error error;
    App *app = app_new(&(Launch){0}, clock_now(), &error);
    if (!app) {
        fail(error.text);
    }
    app->context.profile.has_seen_intro = true;
    do {
        app_frame(app, clock_now());
    } while (stack_top_id(&app->stack) != SCREEN_TITLE);
    return app;
}

// The child tells when it reached the title; the monotonic clock is the same in every process.
static int be_launched(void)
{
    App *app = open_title();
    Micros now = clock_now();
    bool is_told = write(STDOUT_FILENO, &now, sizeof now) == sizeof now;
    app_free(app);
    return is_told ? 0 : 1;
}

static double time_launch(void)
{
    int ends[2];
    if (pipe(ends) != 0) {
        fail("cannot make a pipe");
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    char *arguments[] = {(char[]){"gloam-client-bench"}, (char[]){"--child"}, NULL};
    pid_t child = 0;
    Micros start = clock_now();
    int refusal = posix_spawn(&child, "/proc/self/exe", &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    Micros ready = 0;
    if (refusal || read(ends[0], &ready, sizeof ready) != sizeof ready) {
        fail("the client did not start");
    }
    close(ends[0]);
    waitpid(child, NULL, 0);
    return (double)(ready - start) / MILLISECOND;
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static uint32_t push_quit(uint32_t interval, void *context)
{
    (void)interval;
    (void)context;
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    return 0;
}

static void run_for(App *app, int milliseconds)
{
    app->context.is_quitting = false;
    SDL_AddTimer(milliseconds, push_quit, NULL);
    app_run(app);
}

// Every thread counts, the music's among them.
static double percent_of_a_core(App *app)
{
    run_for(app, SETTLE_MS);
    clock_t used = clock();
    Micros start = clock_now();
    run_for(app, REST_MS);
    return 100.0 * (double)(clock() - used) / CLOCKS_PER_SEC * SECOND /
           (double)(clock_now() - start);
}

static int remove_entry(const char *path, const struct stat *info, int type, struct FTW *walk)
{
    (void)info;
    (void)type;
    (void)walk;
    return remove(path);
}

static bool report(const char *what, double entity, double target, const char *unit)
{
    printf("%-34s %7.1f %-12s target %g%s\n", what, entity, unit, target,
           entity <= target ? "" : "  MISSED");
    return entity <= target;
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--child") == 0) {
        return be_launched();
    }
    bool is_json = argc == 2 && strcmp(argv[1], "--json") == 0;
    if (argc > 1 && !is_json) {
        fputs("usage: gloam-client-bench [--json]\n", stderr);
        return 2;
    }
    Path home = path_join(P_tmpdir, "gloam-bench-XXXXXX");
    if (!mkdtemp(home.text)) {
        fail("cannot make a scratch folder");
    }
    setenv("XDG_CONFIG_HOME", home.text, true);
    setenv("XDG_DATA_HOME", home.text, true);
    if (!getenv("DISPLAY") && !getenv("WAYLAND_DISPLAY")) {
        setenv("SDL_VIDEODRIVER", "dummy", false);
        setenv("SDL_AUDIODRIVER", "dummy", false);
    }

    double launches[LAUNCHES];
    for (int i = 0; i < LAUNCHES; i++) {
        launches[i] = time_launch();
    }
    qsort(launches, LAUNCHES, sizeof *launches, compare_times);
    double launch = launches[LAUNCHES / 2];

    App *app = open_title();
    double title = percent_of_a_core(app);
    // Minimising needs a window manager; the client treats a hidden window in the same way.
    SDL_HideWindow(app->window.handle);
    double hidden = percent_of_a_core(app);
    app_free(app);
    nftw(home.text, remove_entry, 4, FTW_DEPTH | FTW_PHYS);

    if (is_json) {
        printf("{\"launch_ms\": %.1f, \"title_cpu_percent\": %.2f, \"hidden_cpu_percent\": %.2f}\n",
               launch, title, hidden);
        return launch > LAUNCH_TARGET_MS || SDL_max(title, hidden) > IDLE_TARGET_PERCENT;
    }
    bool is_met = report("Launch to the title, median", launch, LAUNCH_TARGET_MS, "ms");
    is_met &= report("Title at rest, with music", title, IDLE_TARGET_PERCENT, "% of a core");
    is_met &= report("Window out of sight", hidden, IDLE_TARGET_PERCENT, "% of a core");
    return !is_met;
}
