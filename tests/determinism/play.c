// Plays every mode with seeded commands, on stock and generated levels, and prints the world's hash
// every ten seconds.
#include <inttypes.h>
#include <stdio.h>

#include "common/base/rng.h"
#include "common/defs/mode.h"
#include "common/game/world/world.h"
#include "common/maps/catalogue.h"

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

static void play(const Catalogue *catalogue, int mode, int stage)
{
    const char *name = mode_at(mode)->name;
    int players = min_int(mode_at(mode)->players_max, PLAYERS_MAX);
    Rng rng = {stage + 1};
    WorldSetup setup = {.mode = mode, .seed = rng_next(&rng), .stage = stage, .team_size = players};
    setup.level = catalogue_pick(catalogue, name, stage, setup.seed);
    World *world = world_new(&setup);
    Command commands[PLAYERS_MAX] = {0};
    for (int player = 0; player < players; player++) {
        world_join(world, player, player % 2 ? TEAM_MOON : TEAM_SUN);
    }
    for (int tick = 1; tick <= TICKS; tick++) {
        for (int player = 0; player < players; player++) {
            change_mind(&commands[player], &rng);
            world_command(world, player, commands[player], tick - player);
        }
        world_step(world);
        if (tick % REPORT_TICKS == 0) {
            printf("%s stage %d tick %d: %016" PRIx64 "\n", name, stage, tick, world_hash(world));
        }
    }
    world_free(world);
    level_release(setup.level);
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
        for (int i = 0; i < COUNT_OF(STAGES); i++) {
            play(catalogue, mode, STAGES[i]);
        }
    }
    catalogue_close(catalogue);
    return 0;
}
