#include "common/game/world/equipment.h"

#include "common/base/text.h"
#include "common/defs/weapon.h"
#include "common/game/world/factory.h"
#include "common/game/world/state.h"

enum { EACH_IN_TURN = -1 };

typedef struct {
    int weapon;
    const char *gift; // A name that the factory knows.
} Outfit;

static const Outfit OUTFITS[SCENARIO_COUNT] = {
    [SCENARIO_TRAINING] = {.weapon = WEAPON_SWORD, .gift = "sword"},
    [SCENARIO_BATTLE] = {.weapon = EACH_IN_TURN, .gift = "flare"},
    [SCENARIO_TREASURE_HUNT] = {.weapon = WEAPON_SWORD, .gift = "bow"},
};

void equipment_issue(World *world, const Object *player, Scenario scenario, int turn)
{
    const Outfit *outfit = &OUTFITS[scenario];
    int weapon = outfit->weapon == EACH_IN_TURN ? turn % WEAPON_COUNT : outfit->weapon;
    world->players[player->slot].avatar.weapon = weapon;
}

void equipment_pay(World *world, Scenario scenario, Vec at)
{
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        if (player_is_active(world, player->slot)) {
            player->flags |= FLAG_ARMOUR;
        }
    }
    Placement gift = {.tile = tile_of(at)};
    TEXT_COPY(gift.kind, OUTFITS[scenario].gift);
    factory_make(world, &gift);
}
