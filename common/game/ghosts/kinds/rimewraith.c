// The Rime Wraith keeps away from open lamps and throws ice at them. She cannot see a shuttered one
// coming, and a flash cracks her ice.
#include "common/game/ghosts/boss.h"
#include "common/game/ghosts/boss_moves.h"
#include "common/game/ghosts/hazard.h"
#include "common/game/ghosts/senses.h"
#include "common/game/ghosts/steering.h"
#include "common/level/sight.h"

enum {
    SHY_RANGE = 6 * TILE,
    ICICLE_START = TILE,
    FAN_GAP = ANGLE_STEPS / 16,
    GUESS_RANGE = 3 * TILE,
    GUESSES = 3,
};

static void shun_lamps(const Mind *mind)
{
    const Object *player = boss_nearest_player(mind, true);
    if (steering_advance(mind, 100, UNREACHED) != STEERING_UNDER_WAY && player &&
        vec_within(player->at, mind->object->at, SHY_RANGE)) {
        boss_choose_ground(mind);
    }
}

static void feel_flash(const Mind *mind, const Event *event)
{
    Vec at = mind->object->at;
    if (event->type == EVENT_FLASH && vec_within(event->at, at, FLASH_RADIUS) &&
        sight_is_clear(mind->world->level, event->at, at)) {
        boss_choose_ground(mind);
        boss_crack_ward(mind, world_object(mind->world, event->actor));
    }
}

static void throw_fan(const Mind *mind, const Object *player, int angle)
{
    (void)player;
    hazard_fan(mind, HAZARD_ICICLE, ICICLE_START, angle, 3, FAN_GAP);
}

static void hail_on_lamps(const Mind *mind)
{
    FOR_EACH_OBJECT (player, mind->world, ENTITY_PLAYER) {
        if (senses_can_see(mind->world, player)) {
            hazard_place(mind, HAZARD_HAIL, player->at, 0, 0);
        }
    }
}

static void blizzard(const Mind *mind, int phase, int turn)
{
    hazard_ring(mind, HAZARD_ICICLE, ICICLE_START, turn * FAN_GAP, 8);
    if (phase > 0) {
        hail_on_lamps(mind);
    }
}

// With no lamp to aim at, she can only guess.
static void attack(const Mind *mind, int phase, int turn)
{
    boss_aim_at_players(mind, turn, true, throw_fan);
    if (!boss_nearest_player(mind, true) || phase == 2) {
        hazard_ring(mind, HAZARD_HAIL, GUESS_RANGE, rng_below(&mind->world->rng, ANGLE_STEPS),
                    GUESSES + phase);
    }
    if (phase > 0) {
        hail_on_lamps(mind);
    }
}

static const BossRules BOSS = {
    .wards = {1, 2, 2},
    .ward_percent_a_friend = 60,
    .attack_ticks = {MS_TO_TICKS(2400), MS_TO_TICKS(2200), MS_TO_TICKS(2000)},
    .cast_ticks = MS_TO_TICKS(700),
    .rage_ticks = MS_TO_TICKS(1400),
    .minion = GHOST_SPLITTER,
    .escort_percent = 170,
    .move = shun_lamps,
    .observe = feel_flash,
    .attack = attack,
    .rage = blizzard,
};

const GhostRules RIMEWRAITH_RULES = {.boss = &BOSS};
