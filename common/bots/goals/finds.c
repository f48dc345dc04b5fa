// Goals that are worth a few steps out of the way.
#include "common/bots/company.h"
#include "common/bots/goal.h"
#include "common/defs/ghost_kind.h"
#include "common/defs/mode.h"
#include "common/defs/weapon.h"

static int price_if(const Turn *turn, const EntityState *entity, int steps, bool is_wanted)
{
    return is_wanted && steps <= NEARBY_STEPS && company_allows(turn, entity->at) ? steps
                                                                                  : UNREACHED;
}

// A person whom it follows has the first pick.
static bool may_take(const Turn *turn, int flag)
{
    const EntityState *leader = company_leader(turn);
    bool is_theirs = leader && company_is_person(turn, leader->slot) && !(leader->flags & flag);
    return !(turn->self->flags & flag) && !is_theirs;
}

static int price_armour(const Turn *turn, const EntityState *armour, int steps)
{
    return price_if(turn, armour, steps, may_take(turn, FLAG_ARMOUR));
}

static int price_key(const Turn *turn, const EntityState *key, int steps)
{
    return price_if(turn, key, steps, may_take(turn, FLAG_KEY));
}

static int price_chest(const Turn *turn, const EntityState *chest, int steps)
{
    bool has_key = turn->self->flags & FLAG_KEY;
    return price_if(turn, chest, steps,
                    chest->state == CHEST_SHUT || (chest->state == CHEST_LOCKED && has_key));
}

// A flare is saved for when it is needed.
static int price_flare(const Turn *turn, const EntityState *flare, int steps)
{
    return price_if(turn, flare, steps,
                    turn->bot->foe.slot != NO_SLOT && turn->view->status.flare_seconds == 0);
}

static int price_catch(const Turn *turn, const EntityState *ghost, int steps)
{
    return price_if(turn, ghost, steps,
                    ghost->state == GHOST_FLEEING && turn->view->status.flare_seconds > 1);
}

// Every weapon has its devotees, but most like the sword. In the Long Night, its charms go with
// the weapon that it chose.
static int price_weapon(const Turn *turn, const EntityState *rack, int steps)
{
    int taste = bot_taste(turn->bot, -1, WEAPON_COUNT + 1);
    int favourite = taste < WEAPON_COUNT ? taste : WEAPON_SWORD;
    return price_if(turn, rack, steps,
                    turn->view->mode != MODE_NIGHT && rack->variant == favourite &&
                        favourite != turn->avatar->weapon && !turn->avatar->has_flame);
}

const Goal ARMOUR_GOAL = {ENTITY_ARMOUR, price_armour, .patience = USUAL_PATIENCE};
const Goal KEY_GOAL = {ENTITY_KEY, price_key, .patience = USUAL_PATIENCE};
const Goal CHEST_GOAL = {ENTITY_CHEST, price_chest, .patience = USUAL_PATIENCE};
const Goal FLARE_GOAL = {ENTITY_FLARE, price_flare, .patience = USUAL_PATIENCE};
const Goal CATCH_GOAL = {ENTITY_GHOST, price_catch, .patience = USUAL_PATIENCE};
const Goal WEAPON_GOAL = {ENTITY_WEAPON, price_weapon, .patience = USUAL_PATIENCE,
                          .buttons = BUTTON_USE};
