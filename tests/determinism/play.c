// Plays every mode with seeded commands, on stock and generated levels, and prints the world's hash
// every ten seconds. Then it does the same for Tonight, on a fixed date.
#include <inttypes.h>
#include <stdio.h>

#include "common/base/rng.h"
#include "common/defs/mode.h"
#include "common/game/world/state.h"
#include "common/maps/catalogue.h"
#include "common/run/choices.h"
#include "common/run/stage.h"

enum { PLAYERS_MAX = 16, TICKS = 130 * TICK_RATE, REPORT_TICKS = 10 * TICK_RATE };

static void change_mind(Command *command, Rng *rng)
{
    if (rng_percent(rng, 3)) {
        command->move = vec_from_angle(rng_below(rng, ANGLE_STEPS), MOVE_MAX);
        command->aim = rng_below(rng, ANGLE_STEPS);
    }
    if (rng_percent(rng, 5)) {
        command->buttons = rng_below(rng, BUTTONS_ALL + 1);
    }
}

// Frees the setup's level.
static World *play(const WorldSetup *setup, Rng *rng, const char *name, int ticks)
{
    World *world = world_new(setup);
    Command commands[PLAYERS_MAX] = {0};
    for (int player = 0; player < setup->team_size; player++) {
        world_join(world, player, player % 2 ? TEAM_MOON : TEAM_SUN);
    }
    for (int tick = 1; tick <= ticks; tick++) {
        for (int player = 0; player < setup->team_size; player++) {
            change_mind(&commands[player], rng);
            world_command(world, player, commands[player], tick - player);
        }
        world_step(world);
        if (tick % REPORT_TICKS == 0) {
            printf("%s stage %d tick %d: %016" PRIx64 "\n", name, setup->stage, tick,
                   world_hash(world));
        }
    }
    level_release(setup->level);
    return world;
}

static void play_mode(const Catalogue *catalogue, int mode, int stage)
{
    const char *name = mode_at(mode)->name;
    int players = min_int(mode_at(mode)->players_max, PLAYERS_MAX);
    Rng rng = {stage + 1};
    WorldSetup setup = {.mode = mode, .seed = rng_next(&rng), .stage = stage, .team_size = players};
    setup.level = catalogue_pick(catalogue, name, stage, setup.seed);
    world_free(play(&setup, &rng, name, TICKS));
}

// Random commands complete no stage, so each is declared completed after a while.
static void play_tonight(void)
{
    enum { NEW_YEAR_2027 = 20819, PLAYERS = 3 };
    Run run = run_new(run_plan_tonight(NEW_YEAR_2027), DIFFICULTY_EASY);
    Rng rng = {1};
    for (int player = 0; player < PLAYERS; player++) {
        run_join(&run, player, "Wick", true);
    }
    while (run.phase == RUN_CHOOSING) {
        for (int runner = 0; runner < PLAYERS; runner++) {
            run_choose_as_bot(&run, runner);
        }
        run_set_out(&run);
        NightStage stage = run_stage(&run);
        PendingLevel pending = stage_order(&stage);
        WorldSetup setup = run_world_setup(&run, pending_level_finish(&pending));
        World *world = play(&setup, &rng, "tonight", 2 * REPORT_TICKS);
        world->status.outcome = OUTCOME_ALL_LIT;
        run_finish_stage(&run, world);
        world_free(world);
    }
    printf("tonight %s: %016" PRIx64 "\n", seed_text(run.plan.seed).text, run_hash(&run));
}

int main(int argc, char **argv)
{
    static const int STAGES[] = {0, 7, 10};
    Error error = {"usage: play LEVELS"};
    Catalogue *catalogue = argc == 2 ? catalogue_open(argv[1], NULL, (Warnings){0}, &error) : NULL;
    if (!catalogue) {
        fprintf(stderr, "%s\n", error.text);
        return 2;
    }
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        for (int i = 0; i < COUNT_OF(STAGES) && mode != MODE_NIGHT; i++) {
            play_mode(catalogue, mode, STAGES[i]);
        }
    }
    play_tonight();
    catalogue_close(catalogue);
    return 0;
}
