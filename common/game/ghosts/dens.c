// Fills the level's dens with ghosts.
#include <string.h>

#include "common/game/ghosts/pack_state.h"
#include "common/level/name_list.h"

enum {
    DEN_GHOSTS_UNLISTED = 2,
    NIGHT_CAPTAINS_MAX = 2,
    // A level lists the ghosts for one player. Each friend brings more.
    PERCENT_A_FRIEND = 75,
    PERCENT_MAX = 350,
};

typedef struct {
    int kinds[DEN_GHOSTS_MAX];
    int count;
    int boss; // The first that it names, or -1. A boss is not dealt out.
} Brood;

static int kind_in_turn(int turn)
{
    for (int kind = 0;; kind = (kind + 1) % GHOST_KIND_COUNT) {
        turn -= ghost_kind_at(kind)->den_weight;
        if (turn < 0) {
            return kind;
        }
    }
}

// A den that lists no ghosts takes the next kinds in turn, so a few such dens hold every kind.
static Brood brood_of(const Placement *den, int *unlisted)
{
    Brood brood = {.boss = -1};
    const char *list = den->detail;
    for (ListedName name; brood.count < DEN_GHOSTS_MAX && name_list_next(&list, &name);) {
        int kind = ghost_kind_find(name.text);
        if (kind >= 0 && ghost_kind_at(kind)->is_boss) {
            brood.boss = brood.boss < 0 ? kind : brood.boss;
        } else if (kind >= 0) {
            brood.kinds[brood.count++] = kind;
        }
    }
    if (brood.count == 0 && brood.boss < 0) {
        while (brood.count < DEN_GHOSTS_UNLISTED) {
            brood.kinds[brood.count++] = kind_in_turn((*unlisted)++);
        }
    }
    return brood;
}

// Where there are sides, more players already bring more enemies.
static int percent_for_team(const World *world, int team_size)
{
    if (world->mode->has_sides) {
        return 100;
    }
    return min_int(100 + (team_size - 1) * PERCENT_A_FRIEND, PERCENT_MAX);
}

// Deals out a share of the listed ghosts, den by den.
typedef struct {
    int percent;
    int owed; // Hundredths of a ghost, carried from den to den.
    int dealt;
} Quota;

static int deal(Quota *quota, const Brood *brood)
{
    quota->owed += brood->count * quota->percent;
    int count = min_int(min_int(quota->owed / 100, DEN_GHOSTS_MAX), PACK_GHOSTS_MAX - quota->dealt);
    quota->owed %= 100;
    quota->dealt += count;
    return count;
}

// The Long Night's many dens would otherwise hold a crowd of leaders.
static int kind_to_raise(const World *world, int kind)
{
    if (kind != GHOST_CAPTAIN || world->setup.mode != MODE_NIGHT) {
        return kind;
    }
    int captains = 0;
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        captains += ghost->ghost.kind == GHOST_CAPTAIN;
    }
    return captains < NIGHT_CAPTAINS_MAX ? kind : GHOST_CHASER;
}

static void raise_beyond(World *world, Quota raised)
{
    const Level *level = world->level;
    Quota wanted = {.percent = percent_for_team(world, world->setup.team_size)};
    int unlisted = 0;
    int total = 0;
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        total += ghost->ghost.role == ROLE_HAUNT;
    }
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *den = &level->placements[i];
        if (strcmp(den->kind, "den") != 0) {
            continue;
        }
        Brood brood = brood_of(den, &unlisted);
        if (brood.boss >= 0) {
            boss_raise(world, tile_centre(den->tile), brood.boss);
        }
        int count = deal(&wanted, &brood);
        for (int n = deal(&raised, &brood); n < count && total < PACK_GHOSTS_MAX; n++, total++) {
            ghost_raise(world, tile_centre(den->tile),
                        kind_to_raise(world, brood.kinds[n % brood.count]), ROLE_HAUNT);
        }
    }
}

bool pack_has_boss(const Level *level)
{
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *den = &level->placements[i];
        if (strcmp(den->kind, "den") == 0 && brood_of(den, &(int){0}).boss >= 0) {
            return true;
        }
    }
    return false;
}

void pack_populate(World *world)
{
    raise_beyond(world, (Quota){0});
}

void pack_grow(World *world, int size_before)
{
    world->pack->rest_ticks = pack_rest_ticks(world->setup.team_size, world->setup.stage);
    raise_beyond(world, (Quota){.percent = percent_for_team(world, size_before)});
}
