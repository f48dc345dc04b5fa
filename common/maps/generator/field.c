// Tilt. A few bumpers, mirrored four ways, with room all round each to roll past at speed.
#include "common/base/hash.h"
#include "common/level/sight.h"
#include "common/maps/generator/draft.h"
#include "common/maps/generator/generator.h"

enum { WIDTH = VIEW_WIDTH / TILE, HEIGHT = VIEW_HEIGHT / TILE, LANTERNS_MAX = 9 };

// Each plot of the top left quarter holds at most one bumper.
static const struct {
    Vec corner, size;
} PLOTS[] = {{{4, 4}, {3, 3}}, {{10, 4}, {4, 3}}};

static const Vec BUMPERS[] = {{2, 2}, {3, 1}, {1, 3}, {1, 1}, {3, 2}};

static Vec mirrored(Vec corner, Vec size, int quarter)
{
    return (Vec){quarter & 1 ? WIDTH - corner.x - size.x : corner.x,
                 quarter & 2 ? HEIGHT - corner.y - size.y : corner.y};
}

static void add_bumpers(MazeDraft *draft)
{
    for (int plot = 0; plot < COUNT_OF(PLOTS); plot++) {
        Vec size = BUMPERS[rng_below(&draft->rng, COUNT_OF(BUMPERS))];
        Vec corner = PLOTS[plot].corner;
        corner.x += rng_between(&draft->rng, 0, PLOTS[plot].size.x - size.x);
        corner.y += rng_between(&draft->rng, 0, PLOTS[plot].size.y - size.y);
        for (int quarter = 0; quarter < 4; quarter++) {
            draft_fill(draft, mirrored(corner, size, quarter), size, true);
        }
    }
}

Level *generate_field(int stage, uint64_t seed)
{
    const LevelInfo info = {.name = "field",
                            .title = "The Tilting Field",
                            .hint =
                                "Roll into a lantern to light it. Roll in again and it goes out.",
                            .modes = "tilt",
                            .is_lit = true};
    MazeDraft draft = draft_begin(info, (Vec){WIDTH, HEIGHT}, hash_int(seed, stage));
    draft_fill(&draft, (Vec){3, 3}, (Vec){WIDTH - 6, HEIGHT - 6}, false);
    add_bumpers(&draft);
    for (int quarter = 0; quarter < 4; quarter++) {
        Vec near_middle = {WIDTH / 2 - 2, HEIGHT / 2 - 2};
        draft_place(&draft, "spawn", "", mirrored(near_middle, (Vec){1, 1}, quarter));
    }
    draft_scatter(&draft, "lantern", "", 5 + clamp_int(stage, 0, LANTERNS_MAX - 5));
    // The rim is opened last. Orbs roll along it, and would put out any lantern that stood there.
    draft_fill(&draft, (Vec){1, 1}, (Vec){WIDTH - 2, 2}, false);
    draft_fill(&draft, (Vec){1, HEIGHT - 3}, (Vec){WIDTH - 2, 2}, false);
    draft_fill(&draft, (Vec){1, 1}, (Vec){2, HEIGHT - 2}, false);
    draft_fill(&draft, (Vec){WIDTH - 3, 1}, (Vec){2, HEIGHT - 2}, false);
    return draft_finish(&draft);
}
