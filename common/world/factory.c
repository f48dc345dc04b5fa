#include "common/world/factory.h"

#include "common/base/text.h"
#include "common/weapons/weapon.h"
#include "common/world/state.h"

typedef struct {
    const char *name;
    Kind kind;
    void (*finish)(World *world, Object *object, const Placement *placement); // Optional.
} Recipe;

static void count_lantern(World *world, Object *lantern, const Placement *placement)
{
    (void)lantern;
    (void)placement;
    world->status.lantern_total++;
}

static void lock_chest(World *world, Object *chest, const Placement *placement)
{
    (void)world;
    chest->state = text_same_name(placement->detail, "locked") ? CHEST_LOCKED : CHEST_SHUT;
}

static void stock_rack(World *world, Object *rack, const Placement *placement)
{
    (void)world;
    rack->variant = weapon_find(placement->kind);
}

static const Recipe *recipe_for(const char *name)
{
    static const Recipe RECIPES[] = {
        {"lantern", KIND_LANTERN, count_lantern},
        {"chest", KIND_CHEST, lock_chest},
        {"den", .kind = KIND_DEN},
        {"key", .kind = KIND_KEY},
        {"keeper", .kind = KIND_KEEPER},
        {"flare", .kind = KIND_FLARE},
        {"armour", .kind = KIND_ARMOUR},
    };
    // Every weapon's name makes a rack of it, so a new weapon needs no row here.
    static const Recipe RACK = {.kind = KIND_WEAPON, .finish = stock_rack};

    for (int i = 0; i < COUNT_OF(RECIPES); i++) {
        if (strcmp(RECIPES[i].name, name) == 0) {
            return &RECIPES[i];
        }
    }
    int weapon = weapon_find(name);
    return weapon >= 0 && strcmp(weapon_name(weapon), name) == 0 ? &RACK : NULL;
}

bool factory_knows(const char *kind)
{
    return strcmp(kind, "spawn") == 0 || recipe_for(kind);
}

Object *factory_make(World *world, const Placement *placement)
{
    const Recipe *recipe = recipe_for(placement->kind);
    Object *object = recipe ? world_spawn(world, recipe->kind, tile_centre(placement->tile)) : NULL;
    if (object && recipe->finish) {
        recipe->finish(world, object, placement);
    }
    return object;
}
