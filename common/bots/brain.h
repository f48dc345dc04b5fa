// What a bot holds between ticks. For the bots' own files: a bot's owner uses bot.h.
#pragma once

#include "common/bots/attention.h"
#include "common/path/route.h"

typedef struct Goal Goal;
typedef struct Strategy Strategy;

typedef struct {
    const Strategy *strategy; // Under which it was chosen.
    const Goal *goal;
    int slot; // NO_SLOT without one.
    Vec at;   // Where the route ends.
    Route route;
    Vec waypoint;
    int ticks_there;
    bool is_stepping_off;
    int shunned_slot; // Where it last waited in vain.
    int32_t shunned_until;
} Errand;

// How its team stands. Slots are NO_SLOT where there is nobody.
typedef struct {
    int leader;  // Whom it follows.
    int nearest; // Of the friends who stand.
    int standing;
    bool has_flame;    // One of them.
    bool is_first_bot; // None of them is a bot with a lower number.
} Company;

struct Bot {
    const Level *level;
    Level *plan; // What `level` is where tiles can change: a hedge is no bar to a lamp.
    const Skill *skill;
    Rng rng;
    uint64_t taste; // Sets its likes apart from other bots'.
    int32_t ticks;
    int dropped_habits;
    uint64_t people;
    Company company;

    Flood survey;
    bool is_surveying;
    bool is_careless; // The last survey found nothing, so the next avoids nothing.
    int32_t survey_at;
    int32_t dawdle_until;
    Errand errand;
    Flood detour; // From a place that it makes for outside an errand, when walls are in the way.

    Vec pinned_at; // Near where hazards have kept it, and since when.
    int32_t pinned_since;
    int32_t heedless_until;

    Attention foe, arrow;
    int circling; // A quarter turn, to the left or the right.
    int aim;
    int threats;        // Ghosts on the hunt nearby, when it last looked.
    int32_t open_at;    // Its shutter stays closed until then at the latest.
    int32_t shutter_at; // It does not think of closing it before then.
};

// One tick's question, and the answer so far.
typedef struct {
    Bot *bot;
    const View *view;
    const Avatar *avatar;
    const EntityState *self;
    Command command;
} Turn;

// Players and ghosts, who come first in a view.
#define FOR_EACH_ACTOR(entity, view)                                          \
    for (const EntityState *(entity) = (view)->entities;                      \
         (entity) != view_end(view) &&                                        \
         ((entity)->type == ENTITY_PLAYER || (entity)->type == ENTITY_GHOST); \
         (entity)++)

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
