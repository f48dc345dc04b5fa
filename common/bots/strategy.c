#include "common/bots/strategy.h"

#include "common/defs/ghost_kind.h"
#include "common/defs/mode.h"
#include "common/defs/weapon.h"

// All in steps.
enum {
    LANTERN_COST = 10, // So that what lies near the way comes first.
    TREAT_RANGE = 8,
    CLAIMED_COST = 25,
    CROWD_COST = 6,
    TASTE_COST = 10,
    RESCUE_RANGE = 40,
};

static bool is_friend(const Turn *turn, const EntityState *entity)
{
    return entity->type == ENTITY_PLAYER && entity != turn->self &&
           entity->team == turn->self->team && !(entity->flags & FLAG_AWAY);
}

// Players come first in a view.
static int friends_nearer(const Turn *turn, Vec point)
{
    int distance = turn_distance(turn, point);
    int count = 0;
    FOR_EACH_ENTITY(entity, turn->view)
    {
        if (entity->type != ENTITY_PLAYER) {
            break;
        }
        // Of two who stand together, the lower number counts as nearer.
        int within = distance + (entity->slot < turn->self->slot ? TILE : -TILE);
        count += is_friend(turn, entity) && entity->state != AVATAR_DOWN && within > 0 &&
                 vec_within(entity->at, point, within);
    }
    return count;
}

static bool is_treat(const Turn *turn, const EntityState *entity)
{
    int carried = turn->self->flags;
    switch (entity->type) {
    case ENTITY_ARMOUR:
        return !(carried & FLAG_ARMOUR);
    case ENTITY_KEY:
        return !(carried & FLAG_KEY);
    case ENTITY_CHEST:
        return entity->state == CHEST_SHUT || (entity->state == CHEST_LOCKED && carried & FLAG_KEY);
    case ENTITY_FLARE: // Saved for when it is needed.
        return turn->bot->foe.slot != NO_SLOT && turn->view->status.flare_seconds == 0;
    case ENTITY_GHOST:
        return entity->state == GHOST_FLEEING && turn->view->status.flare_seconds > 1;
    default:
        return false;
    }
}

static int price_treat(const Turn *turn, const EntityState *entity, int steps)
{
    return steps <= TREAT_RANGE && is_treat(turn, entity) ? steps : UNREACHED;
}

static int price_lantern(const Turn *turn, const EntityState *entity, int steps)
{
    if (entity->type != ENTITY_LANTERN || entity->state == LANTERN_LIT) {
        return UNREACHED;
    }
    // Under a director, splitting up does not pay.
    int claims = turn->view->status.mood == MOOD_CALM ? friends_nearer(turn, entity->at) : 0;
    return steps + LANTERN_COST + min_int(claims, 2) * CLAIMED_COST;
}

// Every weapon has its devotees, but most like the sword.
static int favourite_weapon(const Bot *bot)
{
    int taste = bot_taste(bot, -1, WEAPON_COUNT + 1);
    return taste < WEAPON_COUNT ? taste : WEAPON_SWORD;
}

// Great lanterns are left until last, and a kindled twin sends the bot on to the other.
static int price_coop_lantern(const Turn *turn, const EntityState *lantern, int steps)
{
    const Status *status = &turn->view->status;
    if (lantern->state == LANTERN_LIT) {
        int left = status->lantern_total - status->lanterns[TEAM_NONE];
        bool needs_flame = left > 0 && left == status->flames_wanted && !turn->avatar->has_flame;
        return needs_flame ? steps + LANTERN_COST : UNREACHED;
    }
    if (lantern->flags & FLAG_GREAT) {
        return turn->avatar->has_flame ? steps : UNREACHED;
    }
    if (lantern->flags & FLAG_TWIN) {
        const EntityState *twin = view_find(turn->view, lantern->link);
        if (lantern->progress > 0 || (twin && twin->progress > 0)) {
            return lantern->progress > 0 ? UNREACHED : steps;
        }
    }
    return price_lantern(turn, lantern, steps);
}

static int price_coop(const Turn *turn, const EntityState *entity, int steps)
{
    if (is_friend(turn, entity) && entity->state == AVATAR_DOWN) {
        return steps <= RESCUE_RANGE ? steps : UNREACHED;
    }
    if (turn->view->status.mood == MOOD_CLIMAX) {
        return entity->type == ENTITY_LANTERN && entity->flags & FLAG_MARKED ? steps + LANTERN_COST
                                                                             : UNREACHED;
    }
    // Of two strays, the one with the higher number goes back.
    if (is_friend(turn, entity) && turn->self->flags & FLAG_HUNTED &&
        entity->slot < turn->self->slot) {
        return vec_within(entity->at, turn->self->at, 4 * TILE) ? UNREACHED : steps;
    }
    if (entity->type == ENTITY_WEAPON) {
        bool is_wanted = entity->variant == favourite_weapon(turn->bot) &&
                         entity->variant != turn->avatar->weapon;
        return is_wanted && steps <= TREAT_RANGE ? steps : UNREACHED;
    }
    return entity->type == ENTITY_LANTERN ? price_coop_lantern(turn, entity, steps)
                                          : price_treat(turn, entity, steps);
}

static int price_versus(const Turn *turn, const EntityState *entity, int steps)
{
    if (entity->type != ENTITY_LANTERN) {
        return price_treat(turn, entity, steps);
    }
    const Status *status = &turn->view->status;
    int team = turn->self->team;
    int price = steps + LANTERN_COST + bot_taste(turn->bot, entity->slot, TASTE_COST) +
                friends_nearer(turn, entity->at) * CROWD_COST;
    bool is_safe = entity->state == LANTERN_LIT && entity->team == team && entity->progress == 0;
    if (!is_safe) {
        return price;
    }
    return status->lanterns[team] == status->lantern_total ? price : UNREACHED;
}

static bool is_lit_lantern(const EntityState *entity)
{
    return entity->type == ENTITY_LANTERN && entity->state == LANTERN_LIT;
}

static const Strategy STRATEGIES[MODE_COUNT] = {
    [MODE_COOP] = {.price = price_coop},
    [MODE_VERSUS] = {.price = price_versus},
    [MODE_TILT] = {.price = price_lantern, .avoids = is_lit_lantern},
};

const Strategy *strategy_for(int mode)
{
    int fallback = mode_at(mode)->has_sides ? MODE_VERSUS : MODE_COOP;
    return &STRATEGIES[STRATEGIES[mode].price ? mode : fallback];
}
