#include "common/game/weapons/arrow.h"

#include "common/game/charms/charms.h"
#include "common/game/world/ghost_contact.h"
#include "common/game/world/special_lantern.h"
#include "common/game/world/state.h"
#include "common/level/sight.h"

enum {
    FLIGHT_TICKS_LEAST = 16,
    FLIGHT_TICKS_MOST = 52,
    STUN_TICKS_LEAST = MS_TO_TICKS(1500),
    STUN_TICKS_MOST = MS_TO_TICKS(4000),
    BATTED_DRAW = PROGRESS_FULL / 3,
};

static int by_draw(const Object *arrow, int least, int most)
{
    return least + (most - least) * arrow->progress / PROGRESS_FULL;
}

static void send_off(World *world, Object *arrow, const Object *player, int turn, int draw)
{
    arrow->progress = draw;
    arrow->team = player->team;
    arrow->aim = angle_wrap(player->aim + turn);
    arrow->velocity =
        vec_from_angle(arrow->aim, by_draw(arrow, ARROW_SPEED_LEAST, ARROW_SPEED_MOST));
    arrow->arrow.owner = object_id(player);
    arrow->arrow.ticks_left = by_draw(arrow, FLIGHT_TICKS_LEAST, FLIGHT_TICKS_MOST);
    arrow_meet_map(&(Contact){.world = world, .mover = arrow});
}

void arrow_launch(World *world, const Object *archer, int turn, int draw, int lag)
{
    Object *arrow = world_spawn(world, ENTITY_ARROW, archer->at);
    if (!arrow) {
        return;
    }
    send_off(world, arrow, archer, turn, draw);
    for (int i = 0; i < lag && arrow->life == LIFE_ALIVE; i++) {
        arrow_fly(world, arrow);
    }
}

void arrow_fly(World *world, Object *arrow)
{
    arrow->at = vec_add(arrow->at, arrow->velocity);
    arrow->arrow.ticks_left--;
    collide(world, arrow);
}

void arrow_bat(World *world, Object *arrow, const Object *player)
{
    world_report(world, EVENT_PARRY, player, arrow, 0);
    send_off(world, arrow, player, 0, BATTED_DRAW);
}

static const Object *archer_of(const Contact *contact)
{
    return world_find(contact->world, contact->mover->arrow.owner);
}

static bool stop(const Contact *contact)
{
    charms_trigger(contact->world, ON_ARROW_STOP, archer_of(contact), contact->mover);
    world_destroy(contact->world, contact->mover);
    return true;
}

// Looks a tick ahead, so that an arrow is never inside a wall or off the map.
bool arrow_meet_map(const Contact *contact)
{
    const Object *arrow = contact->mover;
    Vec next = vec_add(arrow->at, arrow->velocity);
    if (arrow->life != LIFE_ALIVE ||
        (arrow->arrow.ticks_left > 0 &&
         line_is_clear(contact->world->level, arrow->at, next, BLOCKS_ARROWS))) {
        return false;
    }
    world_report(contact->world, EVENT_ARROW_STOPPED, arrow, NULL, 0);
    return stop(contact);
}

bool arrow_meet_player(const Contact *contact)
{
    World *world = contact->world;
    const Object *arrow = contact->mover;
    Object *target = contact->other;
    if (!player_is_foe(world, target, arrow) || player_is_protected(world, target)) {
        return false;
    }
    if (arrow->progress < PROGRESS_FULL && player_blocks(world, target, arrow->aim)) {
        world_report(world, EVENT_BLOCK, arrow, target, 0);
    } else {
        player_hurt(world, target, archer_of(contact), arrow->aim);
    }
    return stop(contact);
}

// What it does not scatter stops it.
static bool pierce(const Contact *contact)
{
    const Object *archer = archer_of(contact);
    Object *ghost = contact->other;
    if (!ghost_is_solid(ghost)) {
        return false;
    }
    if (!ghost_contact_catch(contact->world, ghost, archer) &&
        ghost_scatter(contact->world, ghost)) {
        world_report(contact->world, EVENT_GHOST_SCATTERED, archer, ghost, 0);
    }
    charm_announce(contact->world, archer->slot, CHARM_PIERCER, ghost->at);
    return ghost_is_solid(ghost) && stop(contact);
}

bool arrow_meet_ghost(const Contact *contact)
{
    if (contact->mover->progress == PROGRESS_FULL &&
        charm_is_working(contact->world, archer_of(contact), CHARM_PIERCER)) {
        return pierce(contact);
    }
    Object *ghost = contact->other;
    int ticks = by_draw(contact->mover, STUN_TICKS_LEAST, STUN_TICKS_MOST);
    if (ghost_contact_catch(contact->world, ghost, archer_of(contact))) {
        return stop(contact);
    }
    if (!ghost_is_solid(ghost) || !ghost_stun(contact->world, ghost, ticks)) {
        return false;
    }
    world_report(contact->world, EVENT_GHOST_STUNNED, archer_of(contact), ghost, 0);
    return stop(contact);
}

// In a contest, a lantern must be stood by.
bool arrow_meet_lantern(const Contact *contact)
{
    if (mode_is_contest(contact->world->mode) || contact->other->state == LANTERN_LIT) {
        return false;
    }
    lantern_touch(contact->world, contact->other, archer_of(contact), false);
    return stop(contact);
}
