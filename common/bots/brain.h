// What a bot holds between ticks. For the bots' own files: a bot's owner uses bot.h.
#pragma once

#include "common/bots/attention.h"
#include "common/path/route.h"

typedef struct {
    int slot; // NO_SLOT without one.
    Vec at;   // Where the route ends.
    Route route;
    Vec waypoint;
    int ticks_there;
    int shunned_slot; // Where it last waited in vain.
} Errand;

struct Bot {
    const Level *level;
    const Skill *skill;
    Rng rng;
    uint64_t taste; // Sets its likes apart from other bots'.
    int32_t ticks;

    Flood survey;
    bool is_surveying;
    bool is_careless; // The last survey found nothing, so the next avoids nothing.
    int32_t survey_at;
    int32_t dawdle_until;
    Errand errand;

    Attention foe, arrow;
    int circling; // A quarter turn, to the left or the right.
    int aim;
};

// One tick's question, and the answer so far.
typedef struct {
    Bot *bot;
    const View *view;
    const Avatar *avatar;
    const EntityState *self;
    Command command;
} Turn;

static inline int turn_distance(const Turn *turn, Vec point)
{
    return vec_length(vec_sub(point, turn->avatar->at));
}

static inline int turn_angle(const Turn *turn, Vec point)
{
    return vec_angle(vec_sub(point, turn->avatar->at));
}

// The same for this bot and this subject every time, from 0 to `count` - 1.
static inline int bot_taste(const Bot *bot, int subject, int count)
{
    return rng_below(&(Rng){bot->taste + (uint64_t)subject}, count);
}
