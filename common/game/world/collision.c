#include "common/game/world/collision.h"

#include "common/game/ground/terrain.h"
#include "common/game/keeper/mission.h"
#include "common/game/modes/rules.h"
#include "common/game/weapons/arrow.h"
#include "common/game/world/ghost_contact.h"
#include "common/game/world/items.h"
#include "common/game/world/object_class.h"
#include "common/game/world/score.h"
#include "common/level/sight.h"

// The map takes the column after the last kind.
enum { MAP = ENTITY_TYPE_COUNT };

typedef struct {
    bool (*touch)(const Contact *contact); // Returns whether the reward is earned.
    int reward;                            // For the player in the collision.
    // Optional. Asked once, before the search for others of a moving kind, to spare that search.
    bool (*applies)(const World *world, const Object *mover);
} Collision;

static bool touch_lantern(const Contact *contact)
{
    if (contact->world->rules->touch_lantern) {
        contact->world->rules->touch_lantern(contact);
    }
    return false;
}

static bool awaits_help(const World *world, const Object *player)
{
    return world->rules->has_reviving && player_is_fallen(world, player->slot);
}

static bool get_help(const Contact *contact)
{
    World *world = contact->world;
    return awaits_help(world, contact->mover) && player_is_active(world, contact->other->slot) &&
           player_help_up(world, contact->mover, contact->other);
}

// The first kind is the one that looks for the second.
static const Collision COLLISIONS[ENTITY_TYPE_COUNT][MAP + 1] = {
    [ENTITY_PLAYER][MAP] = {item_take_ember, .reward = POINTS_EMBER},
    [ENTITY_PLAYER][ENTITY_PLAYER] = {get_help, .reward = 60, .applies = awaits_help},
    [ENTITY_PLAYER][ENTITY_LANTERN] = {.touch = touch_lantern},
    [ENTITY_PLAYER][ENTITY_CHEST] = {.touch = item_open_chest},
    [ENTITY_PLAYER][ENTITY_KEY] = {item_take_key, .reward = 50},
    [ENTITY_PLAYER][ENTITY_KEEPER] = {.touch = mission_meet_keeper},
    [ENTITY_PLAYER][ENTITY_FLARE] = {item_take_flare, .reward = 50},
    [ENTITY_PLAYER][ENTITY_WEAPON] = {.touch = item_take_weapon},
    [ENTITY_PLAYER][ENTITY_ARMOUR] = {item_take_armour, .reward = 25},
    [ENTITY_PLAYER][ENTITY_LEVER] = {lever_pull, .reward = 25},
    [ENTITY_PLAYER][ENTITY_MIRROR] = {.touch = mirror_turn},
    [ENTITY_GHOST][ENTITY_PLAYER] = {ghost_contact_meet_player, .applies = pack_may_touch_player},
    [ENTITY_ARROW][MAP] = {.touch = arrow_meet_map},
    [ENTITY_ARROW][ENTITY_PLAYER] = {.touch = arrow_meet_player},
    [ENTITY_ARROW][ENTITY_GHOST] = {.touch = arrow_meet_ghost},
    [ENTITY_ARROW][ENTITY_LANTERN] = {.touch = arrow_meet_lantern},
};

static bool overlap(const Object *a, const Object *b)
{
    return vec_within(a->at, b->at, a->radius + b->radius);
}

static void resolve(const Collision *collision, const Contact *contact)
{
    if (collision->touch && collision->touch(contact) && collision->reward) {
        bool is_other_player = contact->other && contact->other->type == ENTITY_PLAYER;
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
        bool is_arrival = mover->type == ENTITY_PLAYER &&
                          note_visit(&fixture->visitors, mover->slot, world->tick);
        resolve(&COLLISIONS[mover->type][fixture->type],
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
            Object *next = object_pool_cell(&world->pool, (Vec){x, y});
            for (; next; next = next->next_in_cell) {
                meet_fixture(world, mover, next);
            }
        }
    }
}

static void meet_movers(World *world, Object *mover, EntityType type)
{
    const Collision *collision = &COLLISIONS[mover->type][type];
    if (!collision->touch || (collision->applies && !collision->applies(world, mover))) {
        return;
    }
    FOR_EACH_OBJECT (other, world, type) {
        if (overlap(mover, other) && other != mover && mover->life == LIFE_ALIVE) {
            resolve(collision, &(Contact){.world = world, .mover = mover, .other = other});
        }
    }
}

void collide(World *world, Object *mover)
{
    meet_movers(world, mover, ENTITY_PLAYER);
    if (mover->type == ENTITY_GHOST) {
        return;
    }
    meet_movers(world, mover, ENTITY_GHOST);
    // The fallen pick nothing up.
    if (mover->type == ENTITY_ARROW || player_is_active(world, mover->slot)) {
        meet_fixtures(world, mover);
        resolve(&COLLISIONS[mover->type][MAP], &(Contact){.world = world, .mover = mover});
    }
}
