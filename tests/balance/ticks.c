// The longest tick on levels of the largest size, with the most ghosts and bots that a room holds.
#include <stdio.h>
#include <stdlib.h>

#include "common/game/world/state.h"
#include "common/level/builder.h"
#include "tests/balance/study.h"

enum {
    SIDE = LEVEL_SIDE_MAX,
    TICKS = 60 * TICK_RATE,
    REPEATS = 3, // The same seed plays the same ticks, so the quickest of each leaves out noise.
    BOTS = ROOM_PLAYERS_MAX - 1,
    DENS = 24,
    LANTERNS = 12, // Few, so that every search is long.
    TICK_MICROS_MAX = 1000000 / TICK_RATE / 4,
};

static bool is_open_wall(Vec tile)
{
    return tile.x % 8 == 3 && tile.y % 8 == 3;
}

// One corridor that winds through the whole level.
static bool is_winding_wall(Vec tile)
{
    return tile.y % 4 == 3 && (tile.y % 8 == 3 ? tile.x > 1 : tile.x < SIDE - 2);
}

static void scatter(LevelBuilder *builder, Rng *rng, Placement placement, int count)
{
    for (int i = 0; i < count; i++) {
        placement.tile.x = rng_below(rng, SIDE);
        placement.tile.y = rng_below(rng, SIDE / 4) * 4;
        builder_place(builder, &placement);
    }
}

static Level *build(bool (*is_wall)(Vec tile))
{
    LevelBuilder *builder = builder_begin(&(LevelInfo){.name = "vast"}, SIDE, SIDE);
    for (Vec tile = {0}; tile.y < SIDE; tile.y++) {
        for (tile.x = 0; tile.x < SIDE; tile.x++) {
            if (is_wall(tile)) {
                builder_wall(builder, tile);
            }
        }
    }
    Rng rng = {1};
    scatter(builder, &rng, (Placement){.kind = "spawn"}, BOTS);
    scatter(builder, &rng, (Placement){.kind = "lantern"}, LANTERNS);
    scatter(builder, &rng, (Placement){.kind = "den", .detail = "chaser,ambusher,flanker,snuffer"},
            DENS);
    return builder_finish(builder, &(Error){0});
}

// The worst that can befall the pack: every ghost at once must cross the level to its den.
static void banish_ghosts(World *world)
{
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        ghost->ghost.home = tile_centre((Vec){ghost->slot, SIDE - 4});
        ghost_scatter(world, ghost);
    }
}

static void time_ticks(const WorldSetup *setup, double *micros)
{
    Match *match = match_new(setup, SKILL_NORMAL);
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick == TICKS / 2) {
            banish_ghosts(match->world);
        }
        double start = study_cpu_micros();
        match_step(match);
        double taken = study_cpu_micros() - start;
        micros[tick] = micros[tick] > 0 && micros[tick] < taken ? micros[tick] : taken;
    }
    match_free(match);
}

static void study_level(Study *study, const char *name, bool (*is_wall)(Vec tile))
{
    WorldSetup setup = {
        .mode = MODE_VERSUS, .level = build(is_wall), .seed = study->seed, .team_size = BOTS};
    double *micros = NEW_ARRAY(double, TICKS);
    for (int i = 0; i < REPEATS; i++) {
        time_ticks(&setup, micros);
    }
    double worst = 0;
    double total = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        worst = micros[tick] > worst ? micros[tick] : worst;
        total += micros[tick];
    }
    printf("%-8s %6.0f %6.0f", name, total / TICKS, worst);
    study_judge(study, worst < TICK_MICROS_MAX, "under a quarter of a tick");
    free(micros);
    level_release(setup.level);
}

void study_ticks(Study *study)
{
    printf("Ticks: CPU microseconds on %d x %d tiles, with %d bots and %d ghosts\n"
           "           mean  worst\n",
           SIDE, SIDE, BOTS, PACK_GHOSTS_MAX);
    study_level(study, "open", is_open_wall);
    study_level(study, "winding", is_winding_wall);
}
