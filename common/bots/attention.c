#include "common/bots/attention.h"

static void draw_failings(Attention *attention, const Skill *skill, Rng *rng)
{
    attention->delay = rng_between(rng, skill->reaction_ticks, 3 * skill->reaction_ticks / 2);
    attention->aim_error = rng_between(rng, -skill->aim_error, skill->aim_error);
    attention->range_error = rng_between(rng, -skill->range_error, skill->range_error);
    attention->will_dash = rng_percent(rng, skill->dash_percent);
}

static const Glimpse *glimpse_before(const Attention *attention, int ticks)
{
    return &attention->glimpses[(attention->ticks - ticks) % GLIMPSES_KEPT];
}

bool attention_follow(Attention *attention, const EntityState *entity, const Skill *skill, Rng *rng,
                      EntityState *belief)
{
    int slot = entity ? entity->slot : NO_SLOT;
    attention->ticks = slot == attention->slot ? attention->ticks + 1 : 0;
    attention->slot = slot;
    if (!entity) {
        return false;
    }
    attention->glimpses[attention->ticks % GLIMPSES_KEPT] =
        (Glimpse){entity->at, entity->velocity, entity->state};
    if (attention->ticks % (TICK_RATE / 2) == 0) {
        draw_failings(attention, skill, rng);
    }
    if (attention->ticks < attention->delay) {
        return false;
    }

    // The eye follows a movement twice as quickly as the mind reads it.
    int lag = attention->delay / 2;
    const Glimpse *followed = glimpse_before(attention, lag);
    *belief = *entity;
    belief->at = vec_add(followed->at, vec_scale(followed->velocity, lag, 1));
    belief->velocity = followed->velocity;
    belief->state = glimpse_before(attention, attention->delay)->state;
    return true;
}
