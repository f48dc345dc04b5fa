#include "common/game/charms/effects.h"

#include <stdlib.h>

#include "common/game/charms/rules.h"
#include "common/game/world/ghost_contact.h"
#include "common/level/sight.h"

enum {
    STUN_TICKS = MS_TO_TICKS(1500),
    SPARED_TICKS = MS_TO_TICKS(750), // Longer than a blaze, so a ghost has one at a time.
    TOUCH_TICKS = 3,                 // Effects take turns to look for ghosts.
    RING_HALF_WIDTH = TILE / 4,
    SPENT_TICKS = 2 * TICK_RATE, // Until a charm can keep up another effect after one was set off.
    FADE_TICKS = 30,
};

static void ignite(World *world, Source source, const Object *ghost)
{
    Object *blaze = effect_leave(world, source, EFFECT_BLAZE, ghost->at);
    if (blaze) {
        blaze->effect.anchor = object_id(ghost);
    }
}

bool harm_ghost(World *world, Source source, Object *ghost, Harm harm, Vec from)
{
    const Object *player = world_object(world, source.player);
    if (!ghost || ghost->type != ENTITY_GHOST || !ghost_is_solid(ghost)) {
        return false;
    }
    if (ghost_contact_catch(world, ghost, player)) {
        return true;
    }
    if (harm == HARM_BURN) {
        ignite(world, source, ghost);
        return true;
    }
    if (ghost_is_elder(world, ghost)) {
        bool has_fallen = harm != HARM_DAZZLE && ghost_graze(world, ghost);
        if (has_fallen) {
            world_report(world, EVENT_GHOST_SCATTERED, player, ghost, 0);
        }
        return has_fallen;
    }
    bool is_harmed = harm == HARM_SCATTER ? ghost_scatter(world, ghost)
                     : harm == HARM_STUN  ? ghost_stun(world, ghost, STUN_TICKS)
                     : harm == HARM_SHOVE
                         ? ghost_shove(world, ghost, vec_angle(vec_sub(ghost->at, from)))
                         : ghost_dazzle(world, ghost, STUN_TICKS);
    if (is_harmed) {
        world_report(world, harm == HARM_SCATTER ? EVENT_GHOST_SCATTERED : EVENT_GHOST_STUNNED,
                     player, ghost, 0);
    }
    return is_harmed;
}

static bool reaches(const World *world, Vec from, int radius, const Object *ghost)
{
    return vec_within(from, ghost->at, radius + ghost->radius) &&
           sight_is_clear(world->level, from, ghost->at);
}

// Returns whether the ghost may be touched, and if so spares it the next few touches.
static bool take_touch(World *world, const Object *ghost)
{
    int32_t *spared_until = &world->charms->spared_until[ghost->slot];
    if (!ghost_is_solid(ghost) || world->tick < *spared_until) {
        return false;
    }
    *spared_until = world->tick + SPARED_TICKS;
    return true;
}

static int harm_within(World *world, Source source, Harm harm, Vec at, int radius, bool is_touch)
{
    int count = 0;
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        count += reaches(world, at, radius, ghost) && (!is_touch || take_touch(world, ghost)) &&
                 harm_ghost(world, source, ghost, harm, at);
    }
    return count;
}

int harm_around(World *world, Source source, Harm harm, Vec at, int radius)
{
    return harm_within(world, source, harm, at, radius, false);
}

int harm_touching(World *world, Source source, Harm harm, Vec at, int radius)
{
    return harm_within(world, source, harm, at, radius, true);
}

static Object *reuse_dying_fire(World *world, Vec at)
{
    Object *dying = NULL;
    FOR_EACH_OBJECT (effect, world, ENTITY_EFFECT) {
        if (effect->variant == EFFECT_FIRE &&
            (!dying || effect->effect.ticks_left < dying->effect.ticks_left)) {
            dying = effect;
        }
    }
    if (dying) {
        dying->generation++;
        world_place(world, dying, at);
    }
    return dying;
}

Object *effect_leave(World *world, Source source, EffectKindId kind, Vec at)
{
    Object *effect = world_spawn(world, ENTITY_EFFECT, at);
    effect = effect ? effect : reuse_dying_fire(world, at);
    if (!effect) {
        return NULL;
    }
    const Object *player = world_object(world, source.player);
    bool is_fanned =
        effect_kind_at(kind)->is_fire && charm_is_working(world, player, CHARM_BELLOWS);
    effect->variant = kind;
    effect->state = is_fanned ? EFFECT_FANNED : EFFECT_PLAIN;
    effect->effect = (AreaEffect){.owner = source.player,
                                  .charm = source.charm,
                                  .anchor = object_id(player),
                                  .ticks_left = effect_kind_at(kind)->life_ticks * (1 + is_fanned)};
    return effect;
}

void effect_bolt(World *world, Source source, const Object *from, Vec to)
{
    Object *bolt = effect_leave(world, source, EFFECT_BOLT, to);
    if (bolt) {
        bolt->effect.anchor = object_id(from);
    }
}

void effect_keep_up(Object *effect)
{
    effect->effect.is_kept_up = true;
    effect->effect.ticks_left = 2;
}

static Vec nearest_on_line(Vec from, Vec to, Vec point)
{
    Vec line = vec_sub(to, from);
    int whole = max_int((int)(vec_dot(line, line) / TILE), 1);
    int along = clamp_int((int)(vec_dot(vec_sub(point, from), line) / TILE), 0, whole);
    return vec_add(from, vec_scale(line, along, whole));
}

static bool covers(const World *world, const Object *effect, Vec anchor, const Object *ghost)
{
    int radius = effect_kind_radius(effect->variant, effect->state);
    switch (effect_kind_at(effect->variant)->shape) {
    case SHAPE_LINE:
        return reaches(world, nearest_on_line(anchor, effect->at, ghost->at), radius, ghost);
    case SHAPE_RING:
        return reaches(world, effect->at, radius + RING_HALF_WIDTH, ghost) &&
               !vec_within(effect->at, ghost->at,
                           max_int(radius - RING_HALF_WIDTH - ghost->radius, 0));
    default:
        return reaches(world, effect->at, radius, ghost);
    }
}

static Source source_of(const Object *effect)
{
    return (Source){effect->effect.owner, effect->effect.charm};
}

static void set_off(World *world, Object *effect)
{
    const EffectKind *kind = effect_kind_at(effect->variant);
    Source source = source_of(effect);
    harm_around(world, source, kind->harm, effect->at, kind->burst_radius);
    world_report(world, EVENT_EFFECT_BURST, effect, NULL, effect->variant);
    if (effect->effect.is_kept_up) {
        world->charms->bearers[source.player].memories[source.charm].ready_at =
            world->tick + SPENT_TICKS;
    }
    world_destroy(world, effect);
}

static void touch_ghosts(World *world, Object *effect, Vec anchor)
{
    const EffectKind *kind = effect_kind_at(effect->variant);
    int bound = effect_kind_radius(effect->variant, effect->state) + RING_HALF_WIDTH + BOSS_RADIUS +
                (kind->shape == SHAPE_LINE ? vec_length(vec_sub(anchor, effect->at)) : 0);
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        if (!vec_within(effect->at, ghost->at, bound) || !covers(world, effect, anchor, ghost) ||
            !take_touch(world, ghost)) {
            continue;
        }
        if (kind->burst_radius) {
            set_off(world, effect);
            return;
        }
        harm_ghost(world, source_of(effect), ghost, kind->harm, effect->at);
        if ((kind->is_dazzling || effect->state == EFFECT_FANNED) &&
            !ghost_is_elder(world, ghost)) {
            ghost_dazzle(world, ghost, STUN_TICKS);
        }
    }
}

// A ghost that is alight is seen even in the dark, and falters instead of lunging.
static bool burn_on(World *world, Object *blaze, Object *ghost)
{
    if (!ghost || !ghost_is_solid(ghost)) {
        return false;
    }
    ghost->flags |= FLAG_SPOTTED;
    if (ghost->ghost.machine.state == GHOST_WARNING && !ghost_is_elder(world, ghost)) {
        ghost_dazzle(world, ghost, STUN_TICKS);
    }
    if (blaze->effect.ticks_left <= 0) {
        harm_ghost(world, source_of(blaze), ghost, HARM_SCATTER, ghost->at);
    }
    return true;
}

static bool fly_on(const World *world, Object *effect)
{
    effect->velocity = vec_from_angle(effect->aim, effect_kind_at(effect->variant)->speed);
    Vec next = vec_add(effect->at, effect->velocity);
    if (level_is_wall(world->level, tile_of(next))) {
        return false;
    }
    effect->at = next;
    return true;
}

void effect_update(World *world, Object *effect)
{
    const EffectKind *kind = effect_kind_at(effect->variant);
    Object *anchor = world_find(world, effect->effect.anchor);
    bool is_alive = --effect->effect.ticks_left > 0;
    if (effect->variant == EFFECT_BLAZE) {
        is_alive &= burn_on(world, effect, anchor);
    } else if (kind->speed) {
        is_alive &= fly_on(world, effect);
    }
    if (!is_alive) {
        world_destroy(world, effect);
    } else if (kind->harm && (world->tick + effect->slot) % TOUCH_TICKS == 0) {
        touch_ghosts(world, effect, anchor ? anchor->at : effect->at);
    }
}

// Its progress stays put until it fades, so that an effect that lies still costs no bytes.
void effect_show(const World *world, const Object *effect, EntityState *entity)
{
    (void)world;
    int left = effect->effect.is_kept_up ? FADE_TICKS : effect->effect.ticks_left;
    entity->link = effect->effect.anchor.slot;
    entity->progress = clamp_int(left * PROGRESS_FULL / FADE_TICKS, 0, PROGRESS_FULL);
}
