// Fills the level's dens with ghosts.
#include <string.h>

#include "common/ghosts/pack_state.h"
#include "common/level/name_list.h"

enum {
    DEN_GHOSTS_UNLISTED = 2,
    // A level lists the ghosts for one player. Friends bring more, the first friend most.
    PERCENT_FOR_TWO = 175,
    PERCENT_A_PLAYER = 25,
    PERCENT_MAX = 350,
};

typedef struct {
    int kinds[DEN_GHOSTS_MAX];
    int count;
} Brood;

// A den that lists no ghosts takes the next kinds in turn, so a few such dens hold every kind.
static Brood brood_of(const Placement *den, int *unlisted)
{
    Brood brood = {0};
    const char *list = den->detail;
    for (ListedName name; brood.count < DEN_GHOSTS_MAX && name_list_next(&list, &name);) {
        int kind = ghost_kind_find(name.text);
        if (kind >= 0) {
            brood.kinds[brood.count++] = kind;
        }
    }
    if (brood.count == 0) {
        while (brood.count < DEN_GHOSTS_UNLISTED) {
            brood.kinds[brood.count++] = (*unlisted)++ % GHOST_KIND_COUNT;
        }
    }
    return brood;
}

// Where there are sides, more players already bring more enemies.
static int percent_for_team(const World *world)
{
    int team_size = world->setup.team_size;
    if (world->mode->has_sides || team_size == 1) {
        return 100;
    }
    return min_int(PERCENT_FOR_TWO + (team_size - 2) * PERCENT_A_PLAYER, PERCENT_MAX);
}

void pack_populate(World *world)
{
    const Level *level = world->level;
    int percent = percent_for_team(world);
    int unlisted = 0;
    int owed = 0; // Hundredths of a ghost, carried from den to den.
    int raised = 0;
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *den = &level->placements[i];
        if (strcmp(den->kind, "den") != 0) {
            continue;
        }
        Brood brood = brood_of(den, &unlisted);
        owed += brood.count * percent;
        int count = min_int(min_int(owed / 100, DEN_GHOSTS_MAX), PACK_GHOSTS_MAX - raised);
        owed %= 100;
        for (int n = 0; n < count; n++, raised++) {
            ghost_raise(world, tile_centre(den->tile), brood.kinds[n % brood.count], ROLE_HAUNT);
        }
    }
}
