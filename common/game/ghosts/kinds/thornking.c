// The Thorn King stalks the team and raises thorns from the ground. Each flame that is carried to
// him burns some of his own, and he snuffs the nearest lantern in return.
#include "common/game/ghosts/boss.h"
#include "common/game/ghosts/boss_moves.h"
#include "common/game/ghosts/hazard.h"
#include "common/game/world/lantern.h"
#include "common/game/world/special_lantern.h"

enum {
    FLAME_REACH = BOSS_RADIUS + TILE / 2,
    STALK_RANGE = 3 * TILE,
    ROW_THORNS = 8,
    ROW_GAP = 5 * TILE / 4,
    ROW_DELAY = 5, // Ticks from each thorn to the next.
    FORK = ANGLE_STEPS / 9,
};

static void stalk(const Mind *mind)
{
    const Object *player = boss_nearest_player(mind, false);
    boss_approach(mind, player ? player->at : mind->ghost->home, STALK_RANGE);
}

static void meet_flames(const Mind *mind)
{
    World *world = mind->world;
    world->status.flames_wanted = max_int(world->status.flames_wanted, 1);
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        Avatar *avatar = &world->players[player->slot].avatar;
        if (avatar->has_flame && vec_within(player->at, mind->object->at, FLAME_REACH)) {
            avatar->has_flame = false;
            Object *lantern = world_nearest(world, ENTITY_LANTERN, player->at, lantern_is_lit);
            if (lantern) {
                lantern_put_out(world, lantern, mind->object);
            }
            boss_crack_ward(mind, player);
            return;
        }
    }
}

// Those who still carry a flame get their hands back.
static void want_no_flames(const Mind *mind)
{
    flames_review(mind->world);
}

static void raise_row(const Mind *mind, const Object *player, int angle)
{
    (void)player;
    for (int i = 1; i <= ROW_THORNS; i++) {
        Vec at = vec_add(mind->object->at, vec_from_angle(angle, i * ROW_GAP));
        hazard_place(mind, HAZARD_THORN, at, 0, i * ROW_DELAY);
    }
}

static void raise_fork(const Mind *mind, const Object *player, int angle)
{
    raise_row(mind, player, angle - FORK);
    raise_row(mind, player, angle + FORK);
}

static void raise_hedge(const Mind *mind, int phase, int turn)
{
    (void)phase;
    bool is_wide = turn % 2;
    hazard_ring(mind, HAZARD_THORN, is_wide ? 9 * TILE / 2 : 2 * TILE, turn * FORK,
                is_wide ? 16 : 8);
}

static void attack(const Mind *mind, int phase, int turn)
{
    boss_aim_at_players(mind, turn, false, raise_row);
    if (phase == 1 && turn % 2 == 0) {
        raise_hedge(mind, phase, turn);
    } else if (phase == 2) {
        raise_fork(mind, NULL, mind->object->aim);
    }
}

static const BossRules BOSS = {
    .wards = {1, 2, 2},
    .ward_percent_a_friend = 60,
    .attack_ticks = {MS_TO_TICKS(2600), MS_TO_TICKS(2300), MS_TO_TICKS(2100)},
    .cast_ticks = MS_TO_TICKS(700),
    .rage_ticks = MS_TO_TICKS(1300),
    .minion = GHOST_CHASER,
    .escort_percent = 60,
    .move = stalk,
    .test_ward = meet_flames,
    .attack = attack,
    .rage = raise_hedge,
    .on_exposed = want_no_flames,
};

const GhostRules THORNKING_RULES = {.boss = &BOSS};
