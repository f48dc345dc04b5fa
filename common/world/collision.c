#include "common/world/collision.h"

#include "common/keeper/mission.h"
#include "common/level/sight.h"
#include "common/modes/rules.h"
#include "common/weapons/arrow.h"
#include "common/world/haunting.h"
#include "common/world/items.h"
#include "common/world/kinds.h"
#include "common/world/score.h"

// The map takes the column after the last kind.
enum { MAP = KIND_COUNT };

typedef struct {
    bool (*touch)(const Contact *contact); // Returns whether the reward is earned.
    int reward;                            // For the player in the collision.
    // Optional. Asked once, before the search for others of a moving kind, to spare that search.
    bool (*applies)(const World *world, const Object *mover);
} Collision;

static bool touch_lantern(const Contact *contact)
{
    contact->world->mode->rules->touch_lantern(contact);
    return false;
}

static bool awaits_help(const World *world, const Object *player)
{
    return world->mode->rules->has_reviving && player_is_fallen(world, player->slot);
}

static bool get_help(const Contact *contact)
{
    World *world = contact->world;
    return awaits_help(world, contact->mover) && player_is_active(world, contact->other->slot) &&
           player_help_up(world, contact->mover, contact->other);
}

static bool is_solid(const World *world, const Object *ghost)
{
    (void)world;
    return ghost_is_solid(ghost);
}

// The first kind is the one that looks for the second.
static const Collision COLLISIONS[KIND_COUNT][MAP + 1] = {
    [KIND_PLAYER][MAP] = {item_take_ember, .reward = 10},
    [KIND_PLAYER][KIND_PLAYER] = {get_help, .reward = 100, .applies = awaits_help},
    [KIND_PLAYER][KIND_LANTERN] = {.touch = touch_lantern},
    [KIND_PLAYER][KIND_CHEST] = {.touch = item_open_chest},
    [KIND_PLAYER][KIND_KEY] = {item_take_key, .reward = POINTS_KEY},
    [KIND_PLAYER][KIND_KEEPER] = {.touch = mission_meet_keeper},
    [KIND_PLAYER][KIND_FLARE] = {item_take_flare, .reward = 50},
    [KIND_PLAYER][KIND_WEAPON] = {.touch = item_take_weapon},
    [KIND_PLAYER][KIND_ARMOUR] = {item_take_armour, .reward = 25},
    [KIND_GHOST][KIND_PLAYER] = {haunting_meet_player, .applies = is_solid},
    [KIND_ARROW][MAP] = {.touch = arrow_meet_map},
    [KIND_ARROW][KIND_PLAYER] = {.touch = arrow_meet_player},
    [KIND_ARROW][KIND_GHOST] = {.touch = arrow_meet_ghost},
    [KIND_ARROW][KIND_LANTERN] = {.touch = arrow_meet_lantern},
};

static bool overlap(const Object *a, const Object *b)
{
    return vec_within(a->at, b->at, a->radius + b->radius);
}

static void resolve(const Collision *collision, const Contact *contact)
{
    if (collision->touch && collision->touch(contact) && collision->reward) {
        bool is_other_player = contact->other && contact->other->kind == KIND_PLAYER;
        const Object *earner = is_other_player ? contact->other : contact->mover;
        score_award(contact->world, earner->slot, collision->reward);
    }
}

// Returns whether the player has only now arrived.
static bool note_visit(Visitors *visitors, int player, int32_t tick)
{
    if (visitors->tick != tick) {
        visitors->before = visitors->tick == tick - 1 ? visitors->now : 0;
        visitors->now = 0;
        visitors->tick = tick;
    }
    bool is_arrival = !bits_has(&visitors->now, player) && !bits_has(&visitors->before, player);
    bits_add(&visitors->now, player);
    return is_arrival;
}

static void meet_fixture(World *world, Object *mover, Object *fixture)
{
    if (mover->life == LIFE_ALIVE && fixture->life == LIFE_ALIVE && overlap(mover, fixture) &&
        sight_is_clear(world->level, mover->at, fixture->at)) {
        bool is_arrival =
            mover->kind == KIND_PLAYER && note_visit(&fixture->visitors, mover->slot, world->tick);
        resolve(&COLLISIONS[mover->kind][fixture->kind],
                &(Contact){world, mover, fixture, is_arrival});
    }
}

static void meet_fixtures(World *world, Object *mover)
{
    const Level *level = world->level;
    // Fixtures stand in the middle of their tiles.
    int reach = mover->radius + FIXTURE_RADIUS_MAX - TILE / 2;
    Vec low = tile_of(vec_sub(mover->at, (Vec){reach + 1, reach + 1}));
    Vec high = tile_of(vec_add(mover->at, (Vec){reach, reach}));
    for (int y = max_int(low.y, 0); y <= min_int(high.y, level->height - 1); y++) {
        for (int x = max_int(low.x, 0); x <= min_int(high.x, level->width - 1); x++) {
            Object *next = store_fixtures(&world->store, level, (Vec){x, y});
            for (; next; next = next->next_on_tile) {
                meet_fixture(world, mover, next);
            }
        }
    }
}

static void meet_movers(World *world, Object *mover, Kind kind)
{
    const Collision *collision = &COLLISIONS[mover->kind][kind];
    if (!collision->touch || (collision->applies && !collision->applies(world, mover))) {
        return;
    }
    FOR_EACH_OBJECT (other, world, kind) {
        if (overlap(mover, other) && other != mover && mover->life == LIFE_ALIVE) {
            resolve(collision, &(Contact){.world = world, .mover = mover, .other = other});
        }
    }
}

void collide(World *world, Object *mover)
{
    meet_movers(world, mover, KIND_PLAYER);
    meet_movers(world, mover, KIND_GHOST);
    // Ghosts and the fallen pick nothing up.
    if (mover->kind == KIND_ARROW || player_is_active(world, mover->slot)) {
        meet_fixtures(world, mover);
        resolve(&COLLISIONS[mover->kind][MAP], &(Contact){.world = world, .mover = mover});
    }
}
