#include "common/game/ghosts/boss_moves.h"

#include "common/game/ghosts/senses.h"
#include "common/game/ghosts/steering.h"

enum {
    NOTICE_RANGE = 24 * TILE,
    PLAYERS_A_VICTIM = 2,
    GROUND_RANGE = 5 * TILE,
    GROUND_TRIES = 4,
};

static bool is_prey(const Mind *mind, const Object *player, bool needs_lamp)
{
    return vec_within(player->at, mind->object->at, NOTICE_RANGE) &&
           (needs_lamp ? senses_can_see(mind->world, player)
                       : player_is_active(mind->world, player->slot));
}

static const Object *nearest_prey(const Mind *mind, Vec to, bool needs_lamp)
{
    const Object *nearest = NULL;
    int least = INT32_MAX;
    FOR_EACH_OBJECT (player, mind->world, ENTITY_PLAYER) {
        int distance = vec_length(vec_sub(player->at, to));
        if (distance < least && is_prey(mind, player, needs_lamp)) {
            nearest = player;
            least = distance;
        }
    }
    return nearest;
}

const Object *boss_nearest_player(const Mind *mind, bool needs_lamp)
{
    return nearest_prey(mind, mind->object->at, needs_lamp);
}

void boss_aim_at_players(const Mind *mind, int turn, bool needs_lamp,
                         void (*attack)(const Mind *mind, const Object *player, int angle))
{
    const Object *prey[ROOM_PLAYERS_MAX];
    int count = 0;
    FOR_EACH_OBJECT (player, mind->world, ENTITY_PLAYER) {
        if (is_prey(mind, player, needs_lamp)) {
            prey[count++] = player;
        }
    }
    int victims = (count + PLAYERS_A_VICTIM - 1) / PLAYERS_A_VICTIM;
    for (int i = 0; i < victims; i++) {
        const Object *player = prey[(turn * victims + i) % count];
        mind->object->aim = vec_angle(vec_sub(player->at, mind->object->at));
        attack(mind, player, mind->object->aim);
    }
}

Vec boss_open_point(const Mind *mind, Vec from, int angle, int distance)
{
    Vec point = from;
    for (int reach = TILE / 2; reach <= distance; reach += TILE / 2) {
        Vec next = vec_add(from, vec_from_angle(angle, reach));
        if (level_is_wall(mind->world->level, tile_of(next))) {
            break;
        }
        point = next;
    }
    return point;
}

void boss_choose_ground(const Mind *mind)
{
    int first = rng_below(&mind->world->rng, ANGLE_STEPS);
    int most = -1;
    for (int i = 0; i < GROUND_TRIES; i++) {
        Vec point = boss_open_point(mind, mind->ghost->home, first + i * ANGLE_STEPS / GROUND_TRIES,
                                    GROUND_RANGE);
        const Object *player = nearest_prey(mind, point, false);
        int room = player ? vec_length(vec_sub(player->at, point)) : 0;
        if (room > most) {
            most = room;
            steering_set_goal(mind->ghost, tile_of(point));
        }
    }
}

bool boss_approach(const Mind *mind, Vec point, int range)
{
    if (vec_within(mind->object->at, point, range)) {
        steering_halt(mind->ghost);
        return true;
    }
    if (!vec_equal(mind->ghost->goal, tile_of(point))) {
        steering_set_goal(mind->ghost, tile_of(point));
    }
    steering_advance(mind, 100, UNREACHED);
    return false;
}
