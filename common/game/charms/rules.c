// What each charm does: a row of the table at the end, and for some a hook of its own. Those that
// change how a weapon meets its target are asked for by name in common/game/weapons.
#include "common/game/charms/rules.h"

#include <stdlib.h>

#include "common/defs/weapon.h"
#include "common/game/charms/effects.h"
#include "common/game/modes/rules.h"
#include "common/game/world/items.h"
#include "common/game/world/lantern.h"
#include "common/game/world/score.h"
#include "common/level/ray.h"

enum {
    LOOK_TICKS = 6, // Between searches of the ground.
    TRAIL_TICKS = 3,
    MOTH_ORBIT = 7 * TILE / 4,
    MOTH_TURN = 4, // Angle steps a tick.
    THREAD_LENGTH = 7 * TILE,
    SCORCH_RANGE = 5 * TILE,
    TAPER_RANGE = 4 * TILE,
    OWL_RANGE = 10 * TILE,
    SLIP_RANGE = 2 * TILE,
    SLIP_WAIT_TICKS = 8 * TICK_RATE,
    PULL_TILES = 2,
    EMBERS_PER_PULSE = 20,
    STORM_RANGE = 5 * TILE,
    STORM_LEAPS = 2,
    LANTERNS_PER_HEART = 3,
    GLASS_CONE = ANGLE_STEPS / 16,
    GLASS_SHINE_TICKS = MS_TO_TICKS(700),
    GLASS_COOL_TICKS = 5 * TICK_RATE, // From one beam to the next.
    SPITE_TICKS = 6 * TICK_RATE,
    SHARDS_PER_ARMOUR = 10,
    EGGSHELL_TICKS = 15 * TICK_RATE,
};

static Source source_of(const Act *act)
{
    return (Source){act->player->slot, act->charm};
}

static Player *player_of(const Act *act)
{
    return &act->world->players[act->player->slot];
}

static bool is_in_sight(const Act *act, Vec point, int range)
{
    return vec_within(act->at, point, range) && sight_is_clear(act->world->level, act->at, point);
}

// The nearest in sight within `range` that `is_wanted`, or NULL.
static Object *nearest(const Act *act, EntityType type, int range,
                       bool (*is_wanted)(const Act *, const Object *))
{
    Object *found = NULL;
    FOR_EACH_OBJECT (object, act->world, type) {
        if (is_wanted(act, object) && is_in_sight(act, object->at, range)) {
            found = object;
            range = vec_length(vec_sub(object->at, act->at));
        }
    }
    return found;
}

// The hooks that many charms share.

static bool show(const Act *act)
{
    (void)act;
    return true;
}

static bool burst(const Act *act)
{
    harm_around(act->world, source_of(act), act->rules->harm, act->at,
                charm_at(act->charm)->radius);
    return true;
}

static bool touch(const Act *act)
{
    return harm_touching(act->world, source_of(act), act->rules->harm, act->at,
                         charm_at(act->charm)->radius) > 0;
}

static bool harm_target(const Act *act)
{
    return harm_ghost(act->world, source_of(act), act->target, act->rules->harm, act->player->at);
}

static bool leave(const Act *act)
{
    Object *effect = effect_leave(act->world, source_of(act), act->rules->effect, act->at);
    if (effect) {
        effect->aim = effect_kind_at(effect->variant)->speed ? act->player->aim : 0;
    }
    return effect;
}

// Keeps the charm's effect at `at` for one more tick. Returns whether that is new.
static bool keep_up(const Act *act, Vec at)
{
    Object *kept = world_find(act->world, act->memory->kept);
    Object *effect = kept ? kept : effect_leave(act->world, source_of(act), act->rules->effect, at);
    if (effect) {
        effect->at = at;
        effect_keep_up(effect);
        act->memory->kept = object_id(effect);
    }
    return effect && !kept;
}

static bool shine_beam(const Act *act)
{
    return keep_up(act, ray_end(act->world->level, act->at, act->player->aim, BEAM_LENGTH));
}

// The hooks of single charms.

static bool burst_and_recharge(const Act *act)
{
    if (harm_around(act->world, source_of(act), HARM_SCATTER, act->at,
                    charm_at(act->charm)->radius)) {
        player_of(act)->avatar.flash_wait = 0;
    }
    return true;
}

static bool is_faced(const Act *act, const Object *ghost)
{
    int angle = vec_angle(vec_sub(ghost->at, act->at));
    return ghost_is_solid(ghost) && abs(angle_turn(act->player->aim, angle)) <= GLASS_CONE;
}

// It counts from when the last beam began.
static bool focus(const Act *act)
{
    int32_t tick = act->world->tick;
    int32_t *began = &act->memory->count;
    if (player_of(act)->avatar.shutter) {
        return false;
    }
    if ((!*began || tick - *began >= GLASS_COOL_TICKS) && tick % LOOK_TICKS == 0 &&
        nearest(act, ENTITY_GHOST, BEAM_LENGTH, is_faced)) {
        *began = tick;
    }
    return *began && tick - *began < GLASS_SHINE_TICKS && shine_beam(act);
}

static bool is_lunging(const Act *act, const Object *ghost)
{
    (void)act;
    return ghost_is_harmful(ghost);
}

static bool see_in_dark(const Act *act)
{
    FOR_EACH_OBJECT (ghost, act->world, ENTITY_GHOST) {
        if (vec_within(ghost->at, act->at, OWL_RANGE) && ghost_is_solid(ghost)) {
            ghost->flags |= FLAG_SPOTTED;
        }
    }
    if (act->world->tick < act->memory->count ||
        !nearest(act, ENTITY_GHOST, SLIP_RANGE, is_lunging)) {
        return false;
    }
    act->memory->count = act->world->tick + SLIP_WAIT_TICKS;
    player_of(act)->dodge_until = act->world->tick + GHOST_LUNGE_TICKS;
    return true;
}

static bool pull_embers(const Act *act)
{
    World *world = act->world;
    enum { SIDE = 2 * PULL_TILES + 1 };
    for (int i = 0; world->tick % LOOK_TICKS == 0 && i < SIDE * SIDE; i++) {
        Vec tile = vec_add(tile_of(act->at), (Vec){i % SIDE - PULL_TILES, i / SIDE - PULL_TILES});
        if (!level_is_wall(world->level, tile) &&
            is_in_sight(act, tile_centre(tile), SIDE * TILE / 2) &&
            item_take_ember_on(world, act->player, tile)) {
            score_award(world, act->player->slot, POINTS_EMBER);
            act->memory->count++;
        }
    }
    if (act->memory->count < EMBERS_PER_PULSE) {
        return false;
    }
    act->memory->count -= EMBERS_PER_PULSE;
    return burst(act);
}

static bool circle(const Act *act)
{
    int angle = angle_wrap(act->world->tick * MOTH_TURN);
    return keep_up(act, ray_end(act->world->level, act->at, angle, MOTH_ORBIT));
}

static bool is_within_taper(const Act *act, const Object *lantern)
{
    bool is_possible = !(lantern->flags & FLAG_GREAT) || player_of(act)->avatar.has_flame;
    return lantern_is_dark(lantern) && is_possible && !lantern->progress;
}

static bool light_from_afar(const Act *act)
{
    if (act->triggers & ON_LANTERN) {
        return burst(act);
    }
    Object *lantern = nearest(act, ENTITY_LANTERN, TAPER_RANGE, is_within_taper);
    if (!lantern) {
        return false;
    }
    act->world->rules->touch_lantern(&(Contact){act->world, act->player, .other = lantern});
    if (!is_within_taper(act, lantern)) {
        effect_bolt(act->world, source_of(act), act->player, lantern->at);
    }
    return false;
}

static bool spread_fire(const Act *act)
{
    touch(act);
    return leave(act);
}

static bool lay_trail(const Act *act)
{
    if (act->triggers & ON_DASH) {
        act->memory->count = 0;
        touch(act);
        return true;
    }
    if (act->memory->count++ % TRAIL_TICKS == 0) {
        leave(act);
    }
    return false;
}

static bool run_through(const Act *act)
{
    if (!touch(act)) {
        return false;
    }
    player_of(act)->avatar.dash_wait = 0;
    return true;
}

static bool is_attacking(const Act *act, const Object *ghost)
{
    (void)act;
    int state = ghost->ghost.machine.state;
    return state == GHOST_WARNING || state == GHOST_LUNGING;
}

static bool flash_if_close(const Act *act)
{
    if (!nearest(act, ENTITY_GHOST, charm_at(act->charm)->radius, is_attacking)) {
        return false;
    }
    int burnt = player_of(act)->burnt;
    world_report(act->world, EVENT_FLASH, act->player, NULL, 0);
    player_of(act)->burnt = burnt;
    return true;
}

static bool mend_if_close(const Act *act)
{
    Player *player = player_of(act);
    bool mends = player_is_active(act->world, act->player->slot) &&
                 player->hearts < stats_hearts(&player->avatar.stats) &&
                 nearest(act, ENTITY_GHOST, charm_at(act->charm)->radius, is_attacking);
    player->hearts = mends ? stats_hearts(&player->avatar.stats) : player->hearts;
    return mends;
}

static bool leap(const Act *act)
{
    Player *player = player_of(act);
    player->dodge_until = act->world->tick + weapon_at(player->avatar.weapon)->strike_ticks + 1;
    return true;
}

static bool is_unstruck(const Act *act, const Object *ghost)
{
    return ghost != act->target && ghost_is_solid(ghost);
}

static bool chain_lightning(const Act *act)
{
    Act link = *act;
    int leaps = 0;
    for (Object *next;
         leaps < STORM_LEAPS && (next = nearest(&link, ENTITY_GHOST, STORM_RANGE, is_unstruck));
         leaps++) {
        effect_bolt(act->world, source_of(act), leaps ? link.target : act->player, next->at);
        harm_ghost(act->world, source_of(act), next, HARM_SCATTER, link.at);
        link.target = next;
        link.at = next->at;
    }
    return leaps > 0;
}

static bool is_standing_friend(const Act *act, const Object *player)
{
    return player != act->player && player_is_active(act->world, player->slot);
}

// Only a thread that has been gone a while is news, or every corner would announce it.
static bool join_friend(const Act *act)
{
    const Object *friend = nearest(act, ENTITY_PLAYER, THREAD_LENGTH, is_standing_friend);
    if (!friend) {
        return false;
    }
    bool is_news = keep_up(act, friend->at) && act->world->tick >= act->memory->count;
    act->memory->count = act->world->tick + 2 * TICK_RATE;
    return is_news;
}

static bool is_lit(const Act *act, const Object *lantern)
{
    (void)act;
    return lantern_is_lit(lantern);
}

static bool guard_lantern(const Act *act)
{
    const Object *lantern = nearest(act, ENTITY_LANTERN, SCORCH_RANGE, is_lit);
    return lantern && keep_up(act, lantern->at);
}

// The count waits at the full for someone who needs it.
static bool heal(const Act *act)
{
    if (++act->memory->count < LANTERNS_PER_HEART) {
        return false;
    }
    FOR_EACH_OBJECT (friend, act->world, ENTITY_PLAYER) {
        Player *player = &act->world->players[friend->slot];
        if (player_is_active(act->world, friend->slot) &&
            player->hearts < stats_hearts(&player->avatar.stats) &&
            vec_within(friend->at, act->at, charm_at(act->charm)->radius)) {
            player->hearts++;
            act->memory->count = 0;
        }
    }
    return act->memory->count == 0;
}

static bool is_being_helped(const Act *act, const Object *player)
{
    return player_is_fallen(act->world, player->slot) &&
           act->world->players[player->slot].revival > 0;
}

static bool raise_at_once(const Act *act)
{
    if (act->triggers & ON_REVIVE) {
        if (act->target && player_is_active(act->world, act->target->slot)) {
            Player *friend = &act->world->players[act->target->slot];
            friend->hearts = stats_hearts(&friend->avatar.stats);
        }
        return burst(act);
    }
    Object *fallen = nearest(act, ENTITY_PLAYER, 3 * TILE / 2, is_being_helped);
    if (fallen) {
        // However long their falls have made a rescue, this is its last tick.
        Player *friend = &act->world->players[fallen->slot];
        friend->revival = INT16_MAX;
        friend->helped_at = act->world->tick - 1;
        player_help_up(act->world, fallen, act->player);
    }
    return false;
}

static bool lash_out(const Act *act)
{
    if (player_is_active(act->world, act->player->slot)) {
        player_set_grace(act->world, act->player, SPITE_TICKS);
    }
    return burst(act);
}

static bool grow_armour(const Act *act)
{
    const Bearer *bearer = &act->world->charms->bearers[act->player->slot];
    if (act->player->flags & FLAG_ARMOUR || act->world->tick - bearer->hurt_at < EGGSHELL_TICKS) {
        return false;
    }
    act->player->flags |= FLAG_ARMOUR;
    return true;
}

static bool double_score(const Act *act)
{
    int gained = player_of(act)->score - act->world->charms->bearers[act->player->slot].score;
    score_award(act->world, act->player->slot, gained);
    return gained >= POINTS_LANTERN;
}

// A flash names nobody as having stunned what it dazzles.
static bool shatter(const Act *act)
{
    if (act->triggers & ON_SCATTER) {
        bool is_due =
            ++act->memory->count >= SHARDS_PER_ARMOUR && !(act->player->flags & FLAG_ARMOUR);
        act->player->flags |= is_due ? FLAG_ARMOUR : 0;
        act->memory->count *= !is_due;
        return is_due;
    }
    return act->triggers & ON_FLASH ? harm_around(act->world, source_of(act), HARM_SCATTER, act->at,
                                                  FLASH_RADIUS - GHOST_RADIUS) > 0
                                    : harm_target(act);
}

#define REST(ms) .rest_ticks = MS_TO_TICKS(ms)

static const CharmRules ALL[CHARM_COUNT] = {
    [CHARM_WIDE_WICK] = {.stats.lamp = 35},
    [CHARM_HAIR_TRIGGER] = {ON_FLASH, show, .stats = {.charge = 3, .flash_wait = -30}},
    [CHARM_SUNBURST] = {ON_FLASH, .act = burst_and_recharge},
    [CHARM_FIRE_RING] = {ON_FLASH, leave, .effect = EFFECT_RING},
    [CHARM_OWL_EYE] = {ON_SHUTTERED, see_in_dark, .stats.sneak = 35},
    [CHARM_BURNING_GLASS] = {ON_TICK, focus, .effect = EFFECT_BEAM},
    [CHARM_LODESTONE] = {ON_TICK, pull_embers, .harm = HARM_DAZZLE},
    [CHARM_MOTH] = {ON_TICK, circle, .effect = EFFECT_MOTH},
    [CHARM_LONG_TAPER] = {ON_TICK | ON_LANTERN, light_from_afar, .harm = HARM_DAZZLE},
    [CHARM_PYRE] = {ON_SCATTER | ON_STUN | ON_BASH, spread_fire, .harm = HARM_BURN,
                    .effect = EFFECT_FIRE},
    [CHARM_CINDER_HEELS] = {ON_DASH | ON_DASHING, lay_trail, .harm = HARM_BURN,
                            .effect = EFFECT_FIRE, .stats.dash_wait = -30},
    [CHARM_COMET] = {ON_DASHING, run_through, .harm = HARM_SCATTER},
    [CHARM_SECOND_WIND] = {ON_DASH, mend_if_close, REST(8000), .stats.dash_wait = -50},
    [CHARM_THUNDERCLAP] = {ON_DASH_END, burst, .harm = HARM_SHOVE},
    [CHARM_CLOSE_SHAVE] = {ON_DASH, .act = flash_if_close},
    [CHARM_SNARE] = {ON_DASH, leave, REST(1000), .effect = EFFECT_SNARE},
    [CHARM_WHIRLWIND] = {ON_STRIKE, .act = show},
    [CHARM_CRESCENT] = {ON_STRIKE, leave, .effect = EFFECT_WAVE},
    [CHARM_LANCER] = {ON_STRIKE, leap, .stats.lunge = 120},
    [CHARM_STORM_EDGE] = {ON_CUT, .act = chain_lightning},
    [CHARM_MIRROR] = {ON_GUARD, shine_beam, .effect = EFFECT_BEAM},
    [CHARM_THORNS] = {ON_BLOCK | ON_BASH, burst, .harm = HARM_SCATTER},
    [CHARM_BELL] = {ON_STRIKE, burst, REST(3000), .harm = HARM_DAZZLE},
    [CHARM_RAM] = {ON_BASH, harm_target, .harm = HARM_SCATTER, .stats.lunge = 120},
    [CHARM_TORCH_ARROWS] = {ON_ARROW_STOP, leave, .effect = EFFECT_TORCH},
    [CHARM_FAN] = {ON_STRIKE, show, .stats.wind_up = -25},
    [CHARM_PIERCER] = {ON_SCATTER, burst, .harm = HARM_DAZZLE, .stats.wind_up = -40},
    [CHARM_FIREWORK] = {ON_ARROW_STOP, burst, .harm = HARM_SHOVE},
    [CHARM_THREAD] = {ON_TICK, join_friend, .effect = EFFECT_THREAD},
    [CHARM_SCORCH] = {ON_TICK, guard_lantern, .effect = EFFECT_RING},
    [CHARM_HEARTH] = {ON_LANTERN, .act = heal},
    [CHARM_GUARDIAN] = {ON_TICK | ON_REVIVE, raise_at_once, .harm = HARM_SCATTER},
    [CHARM_STOUT_HEART] = {.stats.hearts = 1},
    [CHARM_QUICK_HANDS] = {ON_STRIKE, show, REST(5000),
                           .stats = {.wind_up = -50, .recover = -50, .speed = 15}},
    [CHARM_SPITE] = {ON_HURT, lash_out, .harm = HARM_SCATTER},
    [CHARM_EGGSHELL] = {ON_TICK, .act = grow_armour},
    [CHARM_BLACK_CANDLE] = {ON_TICK, double_score, .stats.lamp = -35},
    [CHARM_GLASS_HEART] = {ON_FLASH | ON_STUN | ON_BASH | ON_SCATTER, shatter, .harm = HARM_SCATTER,
                           .stats.hearts = -1},
};

const CharmRules *charm_rules(int charm)
{
    return &ALL[charm];
}
