#include "common/game/charms/rules.h"

#include "common/base/hash.h"

enum { LANTERN_NEAR = 8 * TILE };

Charms *charms_new(void)
{
    return NEW(Charms);
}

static uint64_t hash_record(uint64_t hash, const void *record, size_t size)
{
    for (size_t offset = 0; offset < size; offset += sizeof(int32_t)) {
        hash = hash_int(hash, field_get(&(Field){.offset = offset}, record));
    }
    return hash;
}

uint64_t charms_hash(const Charms *charms, uint64_t hash)
{
    if (!charms) {
        return hash;
    }
    for (int player = 0; player < ROOM_PLAYERS_MAX; player++) {
        if (charms->working[player]) {
            hash = hash_int(hash, (int64_t)charms->working[player]);
            hash = hash_record(hash, &charms->bearers[player], sizeof(Bearer));
        }
    }
    hash = hash_record(hash, charms->spared_until, sizeof charms->spared_until);
    return hash_record(hash, charms->causes, charms->cause_count * sizeof(Cause));
}

#define ADD_STAT(member, low, high) \
    stats->member = clamp_int(stats->member + more->member, low, high);

static void add_stats(Stats *stats, const Stats *more)
{
    STATS(ADD_STAT)
}

// Works out what the player's charms and weapon make of them. Hearts gained come full.
static void refit(World *world, int number)
{
    Player *player = &world->players[number];
    Stats *stats = &player->avatar.stats;
    int hearts_before = stats_hearts(stats);
    CharmSet *working = &world->charms->working[number];
    *working = charm_set_for_weapon(world_charms(world, number), player->avatar.weapon);
    world->charms->bearers[number].weapon = player->avatar.weapon;
    *stats = (Stats){0};
    add_stats(stats, &(Stats){.hearts = world->setup.carry.hearts_bought[number]});
    FOR_EACH_BIT (charm, working, 1) {
        add_stats(stats, &charm_rules(charm)->stats);
    }
    int gained = player->hearts > 0 ? max_int(stats_hearts(stats) - hearts_before, 0) : 0;
    player->hearts = min_int(player->hearts + gained, stats_hearts(stats));
}

void charms_equip(World *world, const Object *player, bool is_taking_over)
{
    if (!world->charms) {
        return;
    }
    Player *own = &world->players[player->slot];
    int hearts_left = own->hearts;
    own->avatar.weapon = world->setup.carry.weapons[player->slot];
    world->charms->bearers[player->slot] = (Bearer){.hurt_at = world->tick, .score = own->score};
    refit(world, player->slot);
    own->hearts = is_taking_over ? min_int(own->hearts, hearts_left) : own->hearts;
}

void world_give_charm(World *world, int player, int charm)
{
    world->setup.carry.charms[player] = charm_set_with(world_charms(world, player), charm);
    if (world->charms && world_avatar(world, player)) {
        refit(world, player);
    }
}

CharmSet world_charms(const World *world, int player)
{
    return world->setup.carry.charms[player];
}

bool charm_is_working(const World *world, const Object *player, CharmId charm)
{
    return world->charms && player && charm_set_has(world->charms->working[player->slot], charm);
}

void charm_announce(World *world, int player, CharmId charm, Vec at)
{
    world_emit(world, (Event){EVENT_CHARM, player, NO_SLOT, at, charm});
}

static void add_cause(World *world, int triggers, int player, const Object *target, Vec at)
{
    Charms *charms = world->charms;
    if (charms && is_player_number(player) && charms->working[player] &&
        charms->cause_count < CAUSES_MAX) {
        charms->causes[charms->cause_count++] = (Cause){triggers, player, object_id(target), at};
    }
}

void charms_trigger(World *world, Trigger trigger, const Object *player, const Object *target)
{
    if (player) {
        add_cause(world, trigger, player->slot, target, target ? target->at : player->at);
    }
}

void charms_observe(World *world, const Event *event)
{
    static const struct {
        int32_t for_actor, for_target;
    } TRIGGERS[EVENT_TYPE_COUNT] = {
        [EVENT_DASH] = {.for_actor = ON_DASH},
        [EVENT_FLASH] = {.for_actor = ON_FLASH},
        [EVENT_STRIKE] = {.for_actor = ON_STRIKE},
        [EVENT_REVIVED] = {.for_actor = ON_REVIVE},
        [EVENT_BASH] = {.for_actor = ON_BASH},
        [EVENT_GHOST_STUNNED] = {.for_actor = ON_STUN},
        [EVENT_GHOST_SCATTERED] = {.for_actor = ON_SCATTER},
        [EVENT_GHOST_CAUGHT] = {.for_actor = ON_SCATTER},
        [EVENT_BLOCK] = {.for_target = ON_BLOCK},
        [EVENT_HIT] = {.for_target = ON_HURT},
        [EVENT_ARMOUR_BROKEN] = {.for_target = ON_HURT},
    };
    if (!world->charms) {
        return;
    }
    int for_actor = TRIGGERS[event->type].for_actor;
    int for_target = TRIGGERS[event->type].for_target;
    if (for_actor) {
        add_cause(world, for_actor, event->actor, world_object(world, event->target), event->at);
    } else if (for_target) {
        add_cause(world, for_target, event->target, world_object(world, event->actor), event->at);
    } else if (event->type == EVENT_LANTERN_LIT) {
        FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
            if (vec_within(player->at, event->at, LANTERN_NEAR)) {
                charms_trigger(world, ON_LANTERN, player, NULL);
            }
        }
    } else if (event->type == EVENT_ENDED) {
        FOR_EACH_OBJECT (effect, world, ENTITY_EFFECT) {
            world_destroy(world, effect);
        }
    }
}

static void set_off(World *world, const Cause *cause)
{
    Object *player = world_object(world, cause->player);
    if (!player) {
        return;
    }
    Bearer *bearer = &world->charms->bearers[cause->player];
    bearer->hurt_at = cause->triggers & ON_HURT ? world->tick : bearer->hurt_at;
    FOR_EACH_BIT (charm, &world->charms->working[cause->player], 1) {
        const CharmRules *rules = charm_rules(charm);
        CharmMemory *memory = &bearer->memories[charm];
        int triggers = rules->on & cause->triggers;
        if (triggers && world->tick >= memory->ready_at &&
            rules->act(&(Act){world, player, charm, rules, memory, triggers,
                              world_find(world, cause->target), cause->at})) {
            memory->ready_at = world->tick + rules->rest_ticks;
            charm_announce(world, cause->player, charm, cause->at);
        }
    }
}

static int states_of(World *world, const Object *player)
{
    Bearer *bearer = &world->charms->bearers[player->slot];
    const Player *own = &world->players[player->slot];
    int action = own->avatar.action.state;
    bool was_dashing = bearer->was_dashing;
    bearer->was_dashing = action == AVATAR_DASH;
    int states = ON_TICK | (bearer->was_dashing ? ON_DASHING : was_dashing ? ON_DASH_END : 0);
    if (own->avatar.shutter) {
        return states | ON_SHUTTERED;
    }
    return states | (action == AVATAR_WIND_UP ? ON_GUARD : 0);
}

// What these causes cause in turn waits for the next tick.
static void follow_causes(World *world)
{
    Charms *charms = world->charms;
    int count = charms->cause_count;
    for (int i = 0; i < count; i++) {
        set_off(world, &charms->causes[i]);
    }
    charms->cause_count -= count;
    memmove(charms->causes, charms->causes + count, charms->cause_count * sizeof(Cause));
}

void charms_update(World *world)
{
    if (!world->charms) {
        return;
    }
    follow_causes(world);
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        Bearer *bearer = &world->charms->bearers[player->slot];
        if (bearer->weapon != world->players[player->slot].avatar.weapon) {
            refit(world, player->slot);
        }
        if (player_is_active(world, player->slot)) {
            set_off(world, &(Cause){states_of(world, player), player->slot, .at = player->at});
        }
        bearer->score = world->players[player->slot].score;
    }
}
