#include "common/game/world/items.h"

#include "common/game/world/state.h"

bool item_take_ember_on(World *world, const Object *player, Vec tile)
{
    if (!ground_take_ember(world, tile)) {
        return false;
    }
    world_emit(world, (Event){EVENT_EMBER, player->slot, NO_SLOT, .at = tile_centre(tile)});
    return true;
}

bool item_take_ember(const Contact *contact)
{
    return item_take_ember_on(contact->world, contact->mover, tile_of(contact->mover->at));
}

static void report_pickup(const Contact *contact)
{
    world_report(contact->world, EVENT_PICKUP, contact->mover, contact->other,
                 contact->other->type);
}

// A player carries one of each; another is left for a friend.
static bool carry(const Contact *contact, int flag)
{
    if (contact->mover->flags & flag) {
        return false;
    }
    contact->mover->flags |= flag;
    report_pickup(contact);
    world_destroy(contact->world, contact->other);
    return true;
}

// A dropped key has paid already.
bool item_take_key(const Contact *contact)
{
    bool is_taken = carry(contact, FLAG_KEY);
    bool was_dropped = is_taken && contact->world->keys_dropped > 0;
    contact->world->keys_dropped -= was_dropped;
    return is_taken && !was_dropped;
}

bool item_take_armour(const Contact *contact)
{
    return carry(contact, FLAG_ARMOUR);
}

bool item_take_flare(const Contact *contact)
{
    World *world = contact->world;
    world->flare_ticks = FLARE_SECONDS * TICK_RATE;
    world->flare_catches = 0;
    world->status.flare_seconds = FLARE_SECONDS;
    world_report(world, EVENT_FLARE, contact->mover, contact->other, 0);
    world_destroy(world, contact->other);
    return true;
}

bool item_take_weapon(const Contact *contact)
{
    Player *player = &contact->world->players[contact->mover->slot];
    // A swap in mid-swing would lend one weapon's wind-up to another.
    bool can_swap = player->avatar.weapon != contact->other->variant &&
                    player->avatar.action.state == AVATAR_READY;
    if (!can_swap || !(player->buttons & BUTTON_USE)) {
        return false;
    }
    player->avatar.weapon = contact->other->variant;
    report_pickup(contact);
    return true;
}

bool item_open_chest(const Contact *contact)
{
    Object *opener = contact->mover;
    Object *chest = contact->other;
    bool is_locked = chest->state == CHEST_LOCKED;
    if (chest->state == CHEST_OPEN) {
        return false;
    }
    if (is_locked && !(opener->flags & FLAG_KEY)) {
        if (contact->is_arrival) {
            world_report(contact->world, EVENT_CHEST_LOCKED, opener, chest, 0);
        }
        return false;
    }
    if (is_locked) {
        opener->flags = (opener->flags & ~FLAG_KEY) | FLAG_ARMOUR;
    }
    Player *player = &contact->world->players[opener->slot];
    player->hearts = stats_hearts(&player->avatar.stats);
    chest->state = CHEST_OPEN;
    world_report(contact->world, EVENT_CHEST_OPENED, opener, chest,
                 is_locked ? POINTS_LOCKED_CHEST : POINTS_CHEST);
    return true;
}
