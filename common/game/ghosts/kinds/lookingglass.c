// The Looking-Glass aims beams at the team. A lit lantern shades whoever is behind it and throws
// the beam back, which cracks the glass and spends the lantern.
#include "common/game/ghosts/boss.h"
#include "common/game/ghosts/boss_moves.h"
#include "common/game/ghosts/hazard.h"
#include "common/game/ghosts/steering.h"
#include "common/game/world/lantern.h"

enum { SHARD_START = TILE, FORK = ANGLE_STEPS / 6, STAR_BEAMS = 4, ATTACKS_A_MOVE = 3 };

static void drift(const Mind *mind)
{
    // It moves on now and then, so that no pillar hides every lantern from it for long.
    if (steering_advance(mind, 100, UNREACHED) != STEERING_UNDER_WAY &&
        boss_of(mind)->attacks % ATTACKS_A_MOVE == 0) {
        boss_choose_ground(mind);
    }
}

static void meet_own_beams(const Mind *mind)
{
    FOR_EACH_OBJECT (beam, mind->world, ENTITY_HAZARD) {
        Object *lantern =
            beam->hazard.lantern ? world_object(mind->world, beam->hazard.lantern) : NULL;
        if (lantern && beam->state == HAZARD_STRIKING && lantern_is_lit(lantern) &&
            beam->hazard.age == beam->hazard.warning_ticks) {
            lantern_put_out(mind->world, lantern, mind->object);
            boss_choose_ground(mind);
            boss_crack_ward(mind, NULL);
        }
    }
}

static void aim_beam(const Mind *mind, const Object *player, int angle)
{
    (void)player;
    hazard_place(mind, HAZARD_BEAM, mind->object->at, angle, 0);
}

static void attack(const Mind *mind, int phase, int turn)
{
    boss_aim_at_players(mind, turn, false, aim_beam);
    int aim = mind->object->aim;
    if (phase > 0) {
        hazard_fan(mind, HAZARD_BEAM, 0, aim, 2, FORK);
    }
    if (phase > 1) {
        hazard_fan(mind, HAZARD_BEAM, 0, aim + ANGLE_STEPS / 2, STAR_BEAMS, FORK);
    }
}

static void throw_shards(const Mind *mind, int phase, int turn)
{
    hazard_ring(mind, HAZARD_ICICLE, SHARD_START, turn * ANGLE_STEPS / 25, 4 + phase);
}

static const BossRules BOSS = {
    .wards = {1, 2, 2},
    .ward_percent_a_friend = 12,
    .attack_ticks = {MS_TO_TICKS(3200), MS_TO_TICKS(3100), MS_TO_TICKS(3000)},
    .cast_ticks = MS_TO_TICKS(1750),
    .rage_ticks = MS_TO_TICKS(700),
    .minion = GHOST_FLANKER,
    .escort_percent = 140,
    .move = drift,
    .test_ward = meet_own_beams,
    .attack = attack,
    .rage = throw_shards,
};

const GhostRules LOOKINGGLASS_RULES = {.boss = &BOSS};
