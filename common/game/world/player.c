#include "common/game/world/player.h"

#include "common/defs/weapon.h"
#include "common/game/modes/rules.h"
#include "common/game/world/collision.h"
#include "common/game/world/lamp.h"

enum {
    KNOCK_SPEED = 56,
    FLINCH_TICKS = 10,
    REVIVED_HEARTS = 1,
    REVIVE_SPANS_MAX = 3,
    FALLEN_RADIUS = 7 * TILE / 8, // So that a friend need only stand near.
    // Commands travel in pairs, so a gap this short does not mean that the player has stopped.
    COMMAND_GAP_TICKS = 2,
};

static bool is_present(const World *world, int player)
{
    if (!is_player_number(player)) {
        return false;
    }
    const Object *object = world->pool.objects[player];
    return object && object->life == LIFE_ALIVE && !(object->flags & FLAG_AWAY);
}

bool player_is_haunter(const World *world, int player)
{
    return is_player_number(player) && avatar_is_haunter(&world->players[player].avatar);
}

bool player_is_standing(const World *world, int player)
{
    return is_present(world, player) && world->players[player].hearts > 0;
}

bool player_is_active(const World *world, int player)
{
    return player_is_standing(world, player) && !player_is_haunter(world, player);
}

bool player_is_fallen(const World *world, int player)
{
    return is_present(world, player) && world->players[player].hearts == 0 &&
           !player_is_haunter(world, player);
}

bool player_any(const World *world, bool (*is_so)(const World *world, int player))
{
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        if (is_so(world, player->slot)) {
            return true;
        }
    }
    return false;
}

bool player_is_alone(const World *world, int player)
{
    FOR_EACH_OBJECT (other, world, ENTITY_PLAYER) {
        if (other->slot != player && is_present(world, other->slot)) {
            return false;
        }
    }
    return true;
}

bool player_is_foe(const World *world, const Object *player, const Object *attacker)
{
    return player->team != attacker->team && player_is_standing(world, player->slot);
}

bool player_is_protected(const World *world, const Object *player)
{
    const Player *own = &world->players[player->slot];
    return player->flags & FLAG_GRACE || world->tick < own->dodge_until ||
           own->avatar.action.state == AVATAR_PASS;
}

bool player_blocks(const World *world, const Object *player, int angle)
{
    const Avatar *avatar = &world->players[player->slot].avatar;
    bool is_raised =
        avatar->action.state == AVATAR_WIND_UP || avatar->action.state == AVATAR_STRIKE;
    int off_centre = angle_turn(avatar->aim, angle + ANGLE_STEPS / 2);
    int guard = avatar_weapon(avatar)->guard;
    return is_raised && off_centre > -guard && off_centre < guard;
}

void player_set_grace(World *world, Object *player, int ticks)
{
    world->players[player->slot].grace_ticks = ticks;
    player->flags = ticks > 0 ? player->flags | FLAG_GRACE : player->flags & ~FLAG_GRACE;
}

void player_stagger(World *world, const Object *player, int angle, int ticks)
{
    avatar_stagger(&world->players[player->slot].avatar, vec_from_angle(angle, KNOCK_SPEED), ticks);
}

void player_fall(World *world, Object *victim)
{
    Player *player = &world->players[victim->slot];
    avatar_fall(&player->avatar);
    player->avatar.is_wisp = world->rules->has_reviving;
    player->fell_at = world->tick;
    player_set_grace(world, victim, 0);
    victim->velocity = (Vec){0};
    victim->radius = FALLEN_RADIUS;
}

bool player_hurt(World *world, Object *victim, const Object *by, int angle)
{
    if (!player_is_standing(world, victim->slot) || player_is_protected(world, victim)) {
        return false;
    }
    Player *player = &world->players[victim->slot];
    player_set_grace(world, victim, HIT_GRACE_TICKS);
    player_stagger(world, victim, angle, FLINCH_TICKS);
    if (victim->flags & FLAG_ARMOUR) {
        victim->flags &= ~FLAG_ARMOUR;
        world_report(world, EVENT_ARMOUR_BROKEN, by, victim, 0);
        return true;
    }
    player->hearts--;
    int cause = by && by->type == ENTITY_GHOST ? 1 + by->ghost.kind : 0;
    world_report(world, EVENT_HIT, by, victim, cause);
    if (player->hearts == 0) {
        world->status.felled_by = cause;
        player_fall(world, victim);
        world_report(world, EVENT_DOWN, by, victim, by ? by->type : ENTITY_ARROW);
    }
    return true;
}

void player_rise(World *world, Object *object, int hearts)
{
    Player *player = &world->players[object->slot];
    avatar_rise(&player->avatar);
    player->hearts = min_int(hearts, stats_hearts(&player->avatar.stats));
    player->revival = 0;
    player->countdown = 0;
    player_set_grace(world, object, RISE_GRACE_TICKS);
    object->radius = AVATAR_RADIUS;
}

// Each fall in a level makes the next rescue longer.
static int revive_ticks(const World *world, int player)
{
    return REVIVE_TICKS * clamp_int(world_tally(world, player)->falls, 1, REVIVE_SPANS_MAX);
}

bool player_help_up(World *world, Object *fallen, const Object *friend)
{
    Player *player = &world->players[fallen->slot];
    // Two friends are no quicker than one.
    if (player->helped_at == world->tick) {
        return false;
    }
    player->helped_at = world->tick;
    if (++player->revival < revive_ticks(world, fallen->slot)) {
        return false;
    }
    player_rise(world, fallen, REVIVED_HEARTS);
    world_report(world, EVENT_REVIVED, friend, fallen, 0);
    return true;
}

void player_count_down(World *world, const Object *player, int ticks_left)
{
    world->players[player->slot].countdown = clamp_int(whole_seconds(ticks_left), 0, COUNTDOWN_MAX);
}

void player_respawn(World *world, Object *player)
{
    player_respawn_at(world, player, ground_next_spawn(world, (Team)player->team));
}

void player_respawn_at(World *world, Object *player, Vec at)
{
    world_place(world, player, at);
    world->players[player->slot].burnt = 0;
    world->players[player->slot].avatar.at = player->at;
    player_rise(world, player, HEARTS_MAX);
    world_report(world, EVENT_RESPAWN, player, player, 0);
}

void player_update(World *world, Object *object)
{
    Player *player = &world->players[object->slot];
    if (world->tick - player->commanded_at > COMMAND_GAP_TICKS) {
        object->velocity = (Vec){0};
    }
    player_set_grace(world, object, max_int(player->grace_ticks - 1, 0));
    player->has_moved = false;
    collide(world, object);
    if (player_is_fallen(world, object->slot)) {
        player->revival = player->helped_at == world->tick ? player->revival : 0;
        world->rules->tend_fallen(world, object, world->tick - player->fell_at);
    }
}

void player_show(const World *world, const Object *object, EntityState *entity)
{
    const Player *player = &world->players[object->slot];
    entity->progress = player->revival * PROGRESS_FULL / revive_ticks(world, object->slot);
    avatar_show(&player->avatar, entity);
    entity->velocity = object->velocity;
    entity->hearts = player->hearts;
    entity->countdown = player->countdown;
    entity->lamp = player->lamp;
    entity_set_charms(entity, world_charms(world, object->slot));
    entity->burnt = player->burnt * OIL_LEVELS / LAMP_FUEL;
}
