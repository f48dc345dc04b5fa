// The half of world.h that concerns one player: coming, going, and giving commands.
#include <assert.h>
#include <stdlib.h>

#include "common/avatar/movement.h"
#include "common/defs/haunt.h"
#include "common/defs/weapon.h"
#include "common/game/charms/charms.h"
#include "common/game/modes/rules.h"
#include "common/game/weapons/rules.h"
#include "common/game/world/collision.h"
#include "common/game/world/exploration.h"
#include "common/game/world/ping.h"
#include "common/game/world/special_lantern.h"

// A rolling orb that rebounds at least this fast is heard.
enum { LOUD_BOUNCE = 4 * MOMENTUM_FINE };

// For so long after someone leaves, a newcomer starts just where they stood, and unprotected.
enum { VACANCY_FRESH_TICKS = 10 * TICK_RATE };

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
        world->keys_dropped++;
        world_spawn(world, ENTITY_KEY, tile_centre(tile_of(object->at)));
    }
    world_destroy(world, object);
    object_pool_sweep(world);
}

// Closes and returns the side's worst vacancy; without one, what a fresh player would have.
static Vacancy take_vacancy(World *world, Team team)
{
    Vacancy *worst = NULL;
    for (int i = 0; i < COUNT_OF(world->vacancies); i++) {
        Vacancy *vacancy = &world->vacancies[i];
        if (vacancy->is_open && vacancy->team == (int32_t)team &&
            (!worst || vacancy->hearts < worst->hearts)) {
            worst = vacancy;
        }
    }
    Vacancy taken = worst ? *worst : (Vacancy){.hearts = HEARTS_FULL};
    if (worst) {
        *worst = (Vacancy){0};
    }
    return taken;
}

static void open_vacancy(World *world, const Object *object)
{
    int free = 0;
    while (free < COUNT_OF(world->vacancies) - 1 && world->vacancies[free].is_open) {
        free++;
    }
    world->vacancies[free] =
        (Vacancy){true, object->team, world->players[object->slot].hearts, world->tick, object->at};
}

void world_join(World *world, int player, Team team)
{
    assert(is_player_number(player) && team < TEAM_COUNT);
    const ModeRules *rules = world->rules;
    bool haunts = world->mode->has_haunters && team == TEAM_HAUNTERS;
    team = world->mode->has_sides || haunts ? team : TEAM_NONE;
    vacate(world, player);

    Vacancy vacancy = take_vacancy(world, team);
    bool is_fresh = vacancy.is_open && world->tick - vacancy.left_at < VACANCY_FRESH_TICKS;
    Vec at = is_fresh ? vacancy.at : ground_next_spawn(world, team);
    Object *object = object_pool_claim(world, player, ENTITY_PLAYER, at);
    object->team = team;
    world->players[player] = (Player){
        .avatar = {.at = object->at, .movement = rules->movement},
        .hearts = vacancy.hearts,
        .score = world->players[player].score,
    };
    player_set_grace(world, object, rules->tend_fallen && !is_fresh ? RISE_GRACE_TICKS : 0);
    equipment_issue(world, object, rules->scenario, world->joins[team]++);
    charms_equip(world, object, vacancy.is_open);
    if (rules->admit) {
        rules->admit(world, object, vacancy.is_open);
    }
    if (vacancy.hearts == 0) {
        player_fall(world, object);
    }
    exploration_look_round(world, object);
}

void world_set_kit(World *world, int player, CharmSet charms, int hearts_bought, int weapon)
{
    Carry *carry = &world->setup.carry;
    carry->charms[player] = charms;
    carry->hearts_bought[player] = hearts_bought;
    carry->weapons[player] = weapon;
}

void world_step_out(World *world, int player)
{
    assert(is_player_number(player));
    const Object *object = joined(world, player);
    if (object && world->tick > 0) {
        open_vacancy(world, object);
    }
    vacate(world, player);
    world->players[player] = (Player){.score = world->players[player].score};
}

void world_leave(World *world, int player)
{
    world_step_out(world, player);
    world->players[player].score = 0;
    world->tallies[player] = (Tally){0};
    world->keeper.hints_heard[player] = 0;
    world->setup.carry.charms[player] = 0;
    world->setup.carry.hearts_bought[player] = 0;
}

void world_grow_team(World *world, int team_size)
{
    int before = world->setup.team_size;
    if (team_size > before && world->status.outcome == OUTCOME_NONE) {
        world->setup.team_size = team_size;
        if (world->rules->grow_team) {
            world->rules->grow_team(world, before);
        }
    }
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
    return is_player_number(player) ? world->players[player].score : 0;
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
    (avatar_is_haunter(avatar) ? &CLAWS_RULES : weapon_rules(avatar->weapon))->strike(world, &blow);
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
    if (avatar->flash_wait == FLASH_WAIT_TICKS) {
        world_report(world, EVENT_FLASH, object, NULL, 0);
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
    if (has_pressed_use && own->hearts == 0 && world->rules->can_pick_weapon) {
        own->avatar.weapon = (own->avatar.weapon + 1) % WEAPON_COUNT;
    }
    if (has_pressed_use && own->hearts > 0) {
        flame_use(world, object);
    }
    bool has_pressed_ping = command.buttons & ~own->buttons & BUTTON_PING;
    own->buttons = command.buttons;
    own->move = command_clamp(command).move;
    own->commanded_at = world->tick;
    own->has_moved = true;

    Avatar before = own->avatar;
    avatar_step(&own->avatar, command, world->level);
    object->at = own->avatar.at;
    object->velocity = own->avatar.velocity;
    object->aim = own->avatar.aim;
    follow_through(world, object, &before, seen_tick);
    if (has_pressed_ping && movement_at(own->avatar.movement)->has_hands) {
        ping_send(world, object);
    }
}
