#include "common/game/ghosts/boss.h"

#include "common/defs/goal.h"
#include "common/game/ghosts/boss_moves.h"
#include "common/game/ghosts/hazard.h"
#include "common/game/ghosts/pack_state.h"
#include "common/game/ghosts/steering.h"
#include "common/level/sight.h"

enum {
    PHASE_HEALTH = 6000,
    HEALTH = BOSS_PHASES * PHASE_HEALTH,
    // So that no team or build skips the puzzle.
    EXPOSURE_DAMAGE_MAX = 2 * PHASE_HEALTH / 5,
    TOUGHNESS_A_FRIEND = 75, // Per cent.
    FIERCENESS_FIRST = 90,   // Per cent, in a run's first district.
    FIERCENESS_A_DISTRICT = 15,

    WAKE_RANGE = 8 * TILE,
    WAKE_TICKS = MS_TO_TICKS(2000),
    ROAR_TICKS = MS_TO_TICKS(2500),
    EXPOSED_TICKS = MS_TO_TICKS(7000),
    RAGE_TICKS = MS_TO_TICKS(6000),
    RAGE_PACE = 160,
    CHARGE_WARNING_TICKS = MS_TO_TICKS(1000),
    GLANCE_TICKS = MS_TO_TICKS(300),
    SUMMON_RANGE = 3 * TILE,
    PLAYERS_A_MINION = 3,
    ESCORTS_A_FRIEND = 2,
    ESCORT_FRIENDS_MAX = 3,
};

// Slower weapons hit harder.
static const int DAMAGE[] = {[BLOW_SCATTER] = 250, [BLOW_SHOVE] = 330, [BLOW_STUN] = 420};

static const BossRules *rules_of(const Mind *mind)
{
    return mind_rules(mind)->boss;
}

Boss *boss_of(const Mind *mind)
{
    return &mind->world->pack->boss;
}

static int phase_of(const Mind *mind)
{
    return max_int(mind->world->status.boss_phase - 1, 0);
}

// Per cent of its pace of attack. Half of the excess goes to its health too.
static int fierceness(const World *world)
{
    const NightStage *stage = &world->setup.night;
    int place = FIERCENESS_FIRST + FIERCENESS_A_DISTRICT * (stage->number / DISTRICT_STAGES);
    return place * (100 + world->difficulty->pressure) / 200;
}

static void enter(const Mind *mind, int state, int ticks)
{
    mind->ghost->machine = (Machine){.state = state};
    mind->ghost->wait_ticks = ticks;
    steering_halt(mind->ghost);
}

static bool is_over(const Mind *mind)
{
    return mind->ghost->machine.age >= mind->ghost->wait_ticks;
}

void boss_raise(World *world, Vec at, int kind)
{
    Object *object =
        world->pack->boss.id.generation ? NULL : ghost_raise(world, at, kind, ROLE_BOSS);
    if (object) {
        world->pack->boss.id = object_id(object);
        world->status.boss_health = 100;
    }
}

bool boss_is_present(const World *world)
{
    return world_find(world, world->pack->boss.id) != NULL;
}

int boss_full_ward(const Mind *mind)
{
    const BossRules *rules = rules_of(mind);
    int percent = 100 + rules->ward_percent_a_friend * (mind->world->setup.team_size - 1);
    return min_int((rules->wards[phase_of(mind)] * percent + 50) / 100, HEARTS_MAX);
}

static void summon(const Mind *mind, int kind, int count)
{
    int first = rng_below(&mind->world->rng, ANGLE_STEPS);
    for (int i = 0; i < count; i++) {
        Vec at =
            boss_open_point(mind, mind->object->at, first + i * ANGLE_STEPS / count, SUMMON_RANGE);
        Object *minion = ghost_raise(mind->world, at, kind, ROLE_SPAWN);
        if (minion) {
            minion->ghost.home = mind->ghost->home;
            world_report(mind->world, EVENT_GHOST_RISES, minion, NULL, 0);
        }
    }
}

// In the Long Night it is never alone for long, so its puzzle must be solved in a fight.
static void call_escort(const Mind *mind)
{
    const World *world = mind->world;
    int friends = min_int(world->setup.team_size - 1, ESCORT_FRIENDS_MAX);
    int district = world->setup.night.number / DISTRICT_STAGES;
    int wanted = (phase_of(mind) + (2 + district) * (1 + ESCORTS_A_FRIEND * friends)) *
                 rules_of(mind)->escort_percent * (100 + world->twist.escort) / (100 * 100);
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        wanted -= ghost->ghost.role == ROLE_SPAWN;
    }
    if (world->status.goal == GOAL_BOSS) {
        summon(mind, GHOST_CHASER, min_int(wanted, 1 + friends + district));
    }
}

static void begin_phase(const Mind *mind)
{
    World *world = mind->world;
    world->status.boss_phase++;
    world->status.mood = phase_of(mind) ? MOOD_PEAK : MOOD_BUILD;
    mind->object->flags |= FLAG_MARKED;
    boss_of(mind)->ward = boss_full_ward(mind);
    enter(mind, BOSS_ROARING, ROAR_TICKS);
    world_report(world, EVENT_BOSS_ROARS, mind->object, NULL, mind->ghost->kind);
}

static void begin_guard(const Mind *mind)
{
    boss_of(mind)->ward = boss_full_ward(mind);
    boss_of(mind)->attack_at = mind->world->tick + TICK_RATE;
    enter(mind, BOSS_GUARDING, 0);
}

static void begin_rage(const Mind *mind)
{
    enter(mind, BOSS_RAGING, RAGE_TICKS);
    boss_choose_ground(mind);
}

// Where it is not the stage's goal, it sleeps until it is disturbed.
static void sleep_on(const Mind *mind)
{
    const Object *player = boss_nearest_player(mind, false);
    bool is_disturbed =
        player && (mind->world->setup.mode == MODE_NIGHT ||
                   (vec_within(player->at, mind->object->at, WAKE_RANGE) &&
                    sight_is_clear(mind->world->level, player->at, mind->object->at)));
    if (is_disturbed && mind->world->tick >= WAKE_TICKS) {
        begin_phase(mind);
    }
}

static void roar(const Mind *mind)
{
    if (!is_over(mind)) {
        return;
    }
    if (phase_of(mind) == 0) {
        begin_guard(mind);
        return;
    }
    summon(mind, rules_of(mind)->minion,
           phase_of(mind) + mind->world->setup.team_size / PLAYERS_A_MINION);
    begin_rage(mind);
}

static void guard(const Mind *mind)
{
    Boss *boss = boss_of(mind);
    const BossRules *rules = rules_of(mind);
    if (mind->world->tick < boss->attack_at) {
        rules->move(mind);
        return;
    }
    boss->attack_at =
        mind->world->tick + rules->attack_ticks[phase_of(mind)] * 100 / fierceness(mind->world);
    enter(mind, BOSS_CASTING, rules->cast_ticks);
    rules->attack(mind, phase_of(mind), boss->attacks++);
    call_escort(mind);
}

static void resume_guard(const Mind *mind)
{
    if (is_over(mind)) {
        enter(mind, BOSS_GUARDING, 0);
    }
}

void boss_charge(const Mind *mind, Vec at)
{
    mind->object->aim = vec_angle(vec_sub(at, mind->object->at));
    enter(mind, GHOST_WARNING, CHARGE_WARNING_TICKS);
}

static void announce_charge(const Mind *mind)
{
    if (is_over(mind)) {
        enter(mind, GHOST_LUNGING, GHOST_LUNGE_TICKS);
        mind->ghost->course =
            vec_from_angle(mind->object->aim, ghost_kind_at(mind->ghost->kind)->lunge_speed);
    }
}

static void lie_exposed(const Mind *mind)
{
    if (is_over(mind)) {
        begin_rage(mind);
    }
}

// The first burst waits, so that those who were striking it can get clear.
static void rage(const Mind *mind)
{
    int age = mind->ghost->machine.age;
    int period = rules_of(mind)->rage_ticks * 100 / fierceness(mind->world);
    boss_of(mind)->ward = boss_full_ward(mind) * age / RAGE_TICKS;
    steering_advance(mind, RAGE_PACE, UNREACHED);
    if (is_over(mind)) {
        begin_guard(mind);
    } else if (age % period == period / 2) {
        rules_of(mind)->rage(mind, phase_of(mind), boss_of(mind)->attacks++);
        call_escort(mind);
    }
}

// The clock cannot spoil the victory now.
static void fall(const Mind *mind)
{
    World *world = mind->world;
    world->clock_ticks += world->clock_ticks > 0;
    if (is_over(mind)) {
        world_destroy(world, mind->object);
        world->status.boss_phase = 0;
        world_report(world, EVENT_BOSS_FELL, NULL, mind->object, mind->ghost->kind);
    }
}

static void clear_floor(World *world)
{
    FOR_EACH_OBJECT (hazard, world, ENTITY_HAZARD) {
        // A beam that was thrown back is worth seeing out.
        if (!hazard->hazard.lantern || hazard->state == HAZARD_WARNING) {
            world_destroy(world, hazard);
        }
    }
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        if (ghost->ghost.role == ROLE_SPAWN) {
            world_report(world, EVENT_GHOST_SCATTERED, NULL, ghost, 0);
            ghost_disperse(world, ghost);
        }
    }
}

static void begin_fall(const Mind *mind)
{
    World *world = mind->world;
    enter(mind, BOSS_FALLING, BOSS_FALL_TICKS);
    world->status.mood = MOOD_REST;
    clear_floor(world);
    world_report(world, EVENT_BOSS_BEATEN, NULL, mind->object, 0);
}

void boss_update(const Mind *mind)
{
    static void (*const UPDATES[GHOST_STATE_COUNT])(const Mind *mind) = {
        [BOSS_ASLEEP] = sleep_on,
        [BOSS_ROARING] = roar,
        [BOSS_GUARDING] = guard,
        [BOSS_CASTING] = resume_guard,
        [GHOST_WARNING] = announce_charge,
        [GHOST_LUNGING] = resume_guard,
        [BOSS_EXPOSED] = lie_exposed,
        [BOSS_RAGING] = rage,
        [BOSS_FALLING] = fall,
    };
    Machine *machine = &mind->ghost->machine;
    machine->age++;
    UPDATES[machine->state](mind);
    if (boss_state_is_warded(machine->state) && rules_of(mind)->test_ward) {
        rules_of(mind)->test_ward(mind);
    }
}

void boss_observe(World *world, const Event *event)
{
    Object *object = world_find(world, world->pack->boss.id);
    if (object && boss_state_is_warded(object->ghost.machine.state)) {
        Mind mind = mind_of(world, object);
        if (rules_of(&mind)->observe) {
            rules_of(&mind)->observe(&mind, event);
        }
    }
}

void boss_show(const World *world, EntityState *entity)
{
    const Boss *boss = &world->pack->boss;
    const Ghost *ghost = &world->pool.objects[entity->slot]->ghost;
    bool is_timed = entity->state == BOSS_EXPOSED || entity->state == BOSS_FALLING;
    entity->hearts = boss->ward;
    entity->link = boss->link;
    entity->progress =
        is_timed ? min_int(ghost->machine.age * PROGRESS_FULL / ghost->wait_ticks, PROGRESS_FULL)
                 : 0;
}

// The light that it has hoarded spills: it fills every lamp, and clears the floor for the attack.
static void expose(const Mind *mind)
{
    Boss *boss = boss_of(mind);
    World *world = mind->world;
    boss->link = 0;
    boss->damage_limit =
        min_int(boss->damage + EXPOSURE_DAMAGE_MAX, world->status.boss_phase * PHASE_HEALTH);
    enter(mind, BOSS_EXPOSED, EXPOSED_TICKS);
    clear_floor(world);
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        world->players[player->slot].burnt = 0;
    }
    if (rules_of(mind)->on_exposed) {
        rules_of(mind)->on_exposed(mind);
    }
    world_report(world, EVENT_BOSS_EXPOSED, NULL, mind->object, 0);
}

void boss_crack_ward(const Mind *mind, const Object *by)
{
    if (!boss_state_is_warded(mind->ghost->machine.state)) {
        return;
    }
    if (--boss_of(mind)->ward > 0) {
        world_report(mind->world, EVENT_WARD_CRACKED, by, mind->object, 0);
    } else {
        expose(mind);
    }
}

static void wound(const Mind *mind, Blow blow)
{
    Boss *boss = boss_of(mind);
    World *world = mind->world;
    int toughness =
        (100 + TOUGHNESS_A_FRIEND * (world->setup.team_size - 1)) * (100 + fierceness(world)) / 200;
    boss->damage =
        min_int(boss->damage + max_int(DAMAGE[blow] * 100 / toughness, 1), boss->damage_limit);
    world->status.boss_health = 100 - boss->damage * 100 / HEALTH;
    world_report(world, EVENT_BOSS_WOUNDED, NULL, mind->object, 0);
    if (boss->damage == HEALTH) {
        begin_fall(mind);
    } else if (boss->damage == world->status.boss_phase * PHASE_HEALTH) {
        begin_phase(mind);
    } else if (boss->damage == boss->damage_limit) {
        begin_rage(mind);
    }
}

bool boss_take_blow(const Mind *mind, Blow blow)
{
    const BossRules *rules = rules_of(mind);
    if (mind->ghost->machine.state == BOSS_EXPOSED &&
        (!rules->can_be_hurt || rules->can_be_hurt(mind))) {
        wound(mind, blow);
        return true;
    }
    if (mind->world->tick >= boss_of(mind)->glanced_at + GLANCE_TICKS) {
        boss_of(mind)->glanced_at = mind->world->tick;
        world_report(mind->world, EVENT_BLOCK, NULL, mind->object, 0);
    }
    return false;
}
