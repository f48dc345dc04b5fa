// The half of world.h that concerns one player: coming, going, and giving commands.
#include <assert.h>
#include <stdlib.h>

#include "common/avatar/movement.h"
#include "common/modes/rules.h"
#include "common/weapons/weapon.h"
#include "common/world/collision.h"

// A rolling orb that rebounds at least this fast is heard.
enum { LOUD_BOUNCE = 4 * MOMENTUM_FINE };

static Object *joined(const World *world, int player)
{
    return player < ROOM_PLAYERS_MAX ? world_object(world, player) : NULL;
}

static void vacate(World *world, int player)
{
    Object *object = joined(world, player);
    if (!object) {
        return;
    }
    if (object->flags & FLAG_KEY) {
        world_spawn(world, KIND_KEY, tile_centre(tile_of(object->at)));
    }
    world_destroy(world, object);
    store_sweep(world);
}

void world_join(World *world, int player, Team team)
{
    assert(is_player_number(player) && team < TEAM_COUNT);
    const ModeRules *rules = world->mode->rules;
    team = world->mode->has_sides ? team : TEAM_NONE;
    vacate(world, player);

    Object *object = store_claim(world, player, KIND_PLAYER, ground_next_spawn(world, team));
    object->team = team;
    world->players[player] = (Player){
        .avatar = {.at = object->at, .movement = rules->movement},
        .hearts = HEARTS_FULL,
        .score = world->players[player].score,
    };
    player_set_grace(world, object, rules->tend_fallen ? RISE_GRACE_TICKS : 0);
    equipment_issue(world, object, rules->scenario, world->joins[team]++);
}

void world_leave(World *world, int player)
{
    assert(is_player_number(player));
    vacate(world, player);
    world->players[player] = (Player){0};
}

void world_set_away(World *world, int player, bool is_away)
{
    Object *object = joined(world, player);
    if (object) {
        object->flags = is_away ? object->flags | FLAG_AWAY : object->flags & ~FLAG_AWAY;
        world->players[player].revival = 0;
    }
}

const Avatar *world_avatar(const World *world, int player)
{
    return joined(world, player) ? &world->players[player].avatar : NULL;
}

int32_t world_player_score(const World *world, int player)
{
    return joined(world, player) ? world->players[player].score : 0;
}

static bool has_bounced(int before, int after)
{
    return before * after < 0 && abs(after) >= LOUD_BOUNCE;
}

static void strike(World *world, Object *object, const Avatar *before, int32_t seen_tick)
{
    Player *player = &world->players[object->slot];
    const Avatar *avatar = &player->avatar;
    if (avatar->action.age == 0) {
        memset(player->struck, 0, sizeof player->struck);
        world_report(world, EVENT_STRIKE, object, NULL, avatar->weapon);
    }
    int seen = clamp_int(seen_tick, world->tick - REWIND_TICKS_MAX, world->tick);
    Strike blow = {object, avatar->action.age, avatar_drawn(before), world->tick - seen};
    weapon_at(avatar->weapon)->strike(world, &blow);
}

// What the avatar's step means for the rest of the world.
static void follow_through(World *world, Object *object, const Avatar *before, int32_t seen_tick)
{
    Player *player = &world->players[object->slot];
    const Avatar *avatar = &player->avatar;
    if (avatar->action.state == AVATAR_STRIKE) {
        strike(world, object, before, seen_tick);
    }
    if (avatar->action.state == AVATAR_DASH && avatar->action.age == 0) {
        player->dodge_until = world->tick + DASH_TICKS + 1;
        world_report(world, EVENT_DASH, object, NULL, 0);
    }
    if (avatar->movement == MOVEMENT_ROLL &&
        (has_bounced(before->momentum.x, avatar->momentum.x) ||
         has_bounced(before->momentum.y, avatar->momentum.y))) {
        world_report(world, EVENT_BOUNCE, object, NULL, 0);
    }
}

void world_command(World *world, int player, Command command, int32_t seen_tick)
{
    Object *object = joined(world, player);
    if (!object || object->flags & FLAG_AWAY || world->status.outcome != OUTCOME_NONE) {
        return;
    }
    Player *own = &world->players[player];
    // Late commands come in a burst, which must not skip what lay along the way.
    if (own->has_moved) {
        collide(world, object);
    }
    bool has_pressed_use = command.buttons & ~own->buttons & BUTTON_USE;
    if (has_pressed_use && own->hearts == 0 && world->mode->rules->can_pick_weapon) {
        own->avatar.weapon = (own->avatar.weapon + 1) % WEAPON_COUNT;
    }
    own->buttons = command.buttons;
    own->commanded_at = world->tick;
    own->has_moved = true;

    Avatar before = own->avatar;
    avatar_step(&own->avatar, command, world->level);
    object->at = own->avatar.at;
    object->velocity = own->avatar.velocity;
    object->aim = own->avatar.aim;
    follow_through(world, object, &before, seen_tick);
}
