#include "common/game/ghosts/senses.h"

#include "common/game/ghosts/director.h"
#include "common/game/ghosts/hunt.h"
#include "common/game/world/player.h"

enum {
    GUARDED_RADIUS = 9 * TILE,
    // Its present quarry counts as this much nearer, so that it does not dither between two.
    LOYALTY = 3 * TILE / 2,
    FIXED_IN_SIGHT_TICKS = MS_TO_TICKS(3000), // Once it has found whom it was sent for.
};

// How far each event is heard, walls or no walls.
static const int EARSHOT[EVENT_TYPE_COUNT] = {
    [EVENT_DASH] = 5 * TILE,
    [EVENT_STRIKE] = 6 * TILE,
    [EVENT_CHEST_OPENED] = 9 * TILE,
    [EVENT_LANTERN_LIT] = 12 * TILE,
};

static bool is_its_concern(const Ghost *ghost, Vec at)
{
    return ghost->role == ROLE_HAUNT || vec_within(at, ghost->home, GUARDED_RADIUS);
}

bool senses_can_see(const World *world, const Object *player)
{
    // Or a closed shutter would make straying and the last lantern safe.
    bool is_scented = player->flags & FLAG_HUNTED || world->status.mood == MOOD_CLIMAX;
    return player_is_active(world, player->slot) &&
           (is_scented || !world->players[player->slot].avatar.shutter);
}

const Object *senses_nearest(const Mind *mind)
{
    const World *world = mind->world;
    Vec eye = mind->object->at;
    const Object *fixed = hunt_fixed_on(world, mind->object);
    const Object *seen = NULL;
    int least = INT32_MAX;
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        if (!vec_within(eye, player->at, GHOST_SIGHT) || (fixed && player != fixed)) {
            continue;
        }
        int distance = vec_length(vec_sub(player->at, eye)) -
                       (player->slot == mind->ghost->lead.player ? LOYALTY : 0);
        if (distance < least && senses_can_see(world, player) &&
            is_its_concern(mind->ghost, player->at) &&
            sight_is_clear(world->level, eye, player->at)) {
            seen = player;
            least = distance;
        }
    }
    return seen;
}

const Object *senses_look(const Mind *mind)
{
    const Object *seen = senses_nearest(mind);
    if (seen) {
        mind->ghost->lead = (Lead){seen->slot, seen->at, seen->velocity, mind->world->tick};
        mind->ghost->fixed_until =
            min_int(mind->ghost->fixed_until, mind->world->tick + FIXED_IN_SIGHT_TICKS);
        director_note_contact(mind->world);
        hunt_report(mind->world, mind->object);
    }
    return seen;
}

bool senses_spot(const Mind *mind, int range)
{
    const Object *seen = mind_is_due(mind, THINK_TICKS) ? senses_look(mind) : NULL;
    return seen && vec_within(seen->at, mind->object->at, range);
}

static bool is_listening(const World *world, Object *object, int player)
{
    Ghost *ghost = &object->ghost;
    if (ghost->machine.state == GHOST_CHASING) {
        return ghost->lead.player == player;
    }
    return !ghost_has_errand(world, object) && !hunt_fixed_on(world, object) &&
           mind_signal(ghost, MIND_NOISE);
}

void senses_hear(World *world, const Event *event)
{
    int earshot = EARSHOT[event->type];
    if (earshot == 0 || !player_is_active(world, event->actor)) {
        return;
    }
    FOR_EACH_OBJECT (object, world, ENTITY_GHOST) {
        if (vec_within(object->at, event->at, earshot) &&
            is_its_concern(&object->ghost, event->at) &&
            is_listening(world, object, event->actor)) {
            object->ghost.lead =
                (Lead){.player = event->actor, .at = event->at, .tick = world->tick};
            hunt_report(world, object);
        }
    }
}
