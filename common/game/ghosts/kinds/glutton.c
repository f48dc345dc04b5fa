// The Glutton eats lanterns, and lamps when there are none. Two lights that fall on it from
// different sides burn its shroud away, and even then it is hurt only while two lights reach it.
#include <stdlib.h>

#include "common/game/ghosts/boss.h"
#include "common/game/ghosts/boss_moves.h"
#include "common/game/ghosts/hazard.h"
#include "common/game/ghosts/senses.h"
#include "common/game/world/lamp.h"
#include "common/game/world/lantern.h"
#include "common/level/sight.h"

enum {
    LIGHTS_MAX = 16,
    CRACK_TICKS = MS_TO_TICKS(1000), // In crossed light. Out of it, the shroud mends half as fast.
    MEAL_RANGE = 2 * TILE,
    MEAL_TICKS = MS_TO_TICKS(5000),
    LAMP_MEAL = LAMP_FUEL / MEAL_TICKS,
    GULP_RANGE = 5 * TILE,
    GOB_RANGE = 3 * TILE,
};

typedef struct {
    int32_t meal_ticks;
    int32_t burn; // Half ticks towards the next crack.
} Hunger;

_Static_assert(sizeof(Hunger) <= sizeof(KindState), "its hunger must fit the kind's state");

typedef struct {
    int angles[LIGHTS_MAX];
    int count;
} Lights;

static Hunger *hunger_of(const Mind *mind)
{
    return (Hunger *)&mind->ghost->own;
}

static void add_light(const Mind *mind, Lights *lights, Vec from, int radius)
{
    Vec at = mind->object->at;
    if (lights->count < LIGHTS_MAX && vec_within(from, at, radius) &&
        sight_is_clear(mind->world->level, from, at)) {
        lights->angles[lights->count++] = vec_angle(vec_sub(from, at));
    }
}

static Lights lights_on(const Mind *mind)
{
    Lights lights = {0};
    FOR_EACH_OBJECT (player, mind->world, ENTITY_PLAYER) {
        if (senses_can_see(mind->world, player)) {
            add_light(mind, &lights, player->at, world_lamp_radius(mind->world, player));
        }
    }
    FOR_EACH_OBJECT (lantern, mind->world, ENTITY_LANTERN) {
        if (lantern_is_lit(lantern)) {
            add_light(mind, &lights, lantern->at, LANTERN_RADIUS);
        }
    }
    return lights;
}

static bool is_crossed(const Mind *mind)
{
    Lights lights = lights_on(mind);
    for (int i = 0; i < lights.count; i++) {
        for (int j = 0; j < i; j++) {
            if (abs(angle_turn(lights.angles[i], lights.angles[j])) >= CROSSING_ANGLE) {
                return true;
            }
        }
    }
    return false;
}

static bool is_in_two_lights(const Mind *mind)
{
    return lights_on(mind).count >= 2;
}

static void burn_shroud(const Mind *mind)
{
    Hunger *hunger = hunger_of(mind);
    Boss *boss = boss_of(mind);
    bool is_burning = is_crossed(mind);
    mind->object->flags = (mind->object->flags & ~FLAG_CHARGED) | (is_burning ? FLAG_CHARGED : 0);
    hunger->burn += is_burning ? 2 : -1;
    if (hunger->burn >= 2 * CRACK_TICKS) {
        hunger->burn = 0;
        boss_crack_ward(mind, NULL);
    } else if (hunger->burn <= -2 * CRACK_TICKS) {
        hunger->burn = 0;
        boss->ward = min_int(boss->ward + 1, boss_full_ward(mind));
    }
}

static void choke(const Mind *mind)
{
    *hunger_of(mind) = (Hunger){0};
    mind->object->flags &= ~FLAG_CHARGED;
}

static void feed(const Mind *mind)
{
    World *world = mind->world;
    Object *lantern = world_nearest(world, ENTITY_LANTERN, mind->object->at, lantern_is_lit);
    const Object *meal = lantern ? lantern : boss_nearest_player(mind, true);
    bool is_eating = boss_approach(mind, meal ? meal->at : mind->ghost->home, MEAL_RANGE) && meal;
    boss_of(mind)->link = is_eating && lantern ? lantern->slot : 0;
    if (is_eating && !lantern) {
        int32_t *burnt = &world->players[meal->slot].burnt;
        *burnt = min_int(*burnt + LAMP_MEAL, LAMP_FUEL);
    } else if (is_eating && ++hunger_of(mind)->meal_ticks >= MEAL_TICKS) {
        hunger_of(mind)->meal_ticks = 0;
        lantern_put_out(world, lantern, mind->object);
    }
}

static void spit(const Mind *mind, const Object *player, int angle)
{
    (void)angle;
    hazard_place(mind, HAZARD_GOB, player->at, 0, 0);
}

static void attack(const Mind *mind, int phase, int turn)
{
    const Object *player = boss_nearest_player(mind, false);
    if (player && phase > 0 && turn % (5 - phase) == 0) {
        boss_of(mind)->link = 0;
        boss_charge(mind, player->at);
    } else {
        boss_aim_at_players(mind, turn, false, spit);
    }
}

static void gulp(const Mind *mind, int phase, int turn)
{
    FOR_EACH_OBJECT (lantern, mind->world, ENTITY_LANTERN) {
        if (vec_within(lantern->at, mind->object->at, GULP_RANGE)) {
            lantern_put_out(mind->world, lantern, mind->object);
        }
    }
    boss_aim_at_players(mind, turn, false, spit);
    hazard_ring(mind, HAZARD_GOB, GOB_RANGE, turn * ANGLE_STEPS / 10, 2 + phase);
}

static const BossRules BOSS = {
    .wards = {2, 3, 3},
    .ward_percent_a_friend = 10,
    .attack_ticks = {MS_TO_TICKS(2400), MS_TO_TICKS(2300), MS_TO_TICKS(2100)},
    .cast_ticks = MS_TO_TICKS(400),
    .rage_ticks = MS_TO_TICKS(1500),
    .minion = GHOST_CREEPER,
    .escort_percent = 40,
    .move = feed,
    .test_ward = burn_shroud,
    .attack = attack,
    .rage = gulp,
    .on_exposed = choke,
    .can_be_hurt = is_in_two_lights,
};

const GhostRules GLUTTON_RULES = {.boss = &BOSS};
