// A player in the world, and what the world does to them. A player's number is the slot of their
// object, which mirrors the avatar's place, velocity and aim.
#pragma once

#include "common/game/world/object_pool.h"

enum {
    HIT_GRACE_TICKS = MS_TO_TICKS(2000),
    RISE_GRACE_TICKS = MS_TO_TICKS(3000),
    REVIVE_TICKS = MS_TO_TICKS(1500),
};

// What a player left behind, for the next newcomer of their side.
typedef struct {
    int32_t is_open;
    int32_t team;
    int32_t hearts;
    int32_t left_at;
    Vec at;
} Vacancy;

// Protection is kept in world ticks, so that withholding commands cannot stretch it.
typedef struct {
    Avatar avatar;
    int32_t hearts;
    int32_t score;
    int32_t buttons; // Of the last command.
    int32_t commanded_at;
    int32_t grace_ticks;
    int32_t dodge_until;
    int32_t fell_at;
    int32_t helped_at;
    int32_t revival;    // Ticks for which a friend has stood by.
    int32_t countdown;  // Seconds to a respawn; 0 if none is due.
    int32_t burnt;      // Of the lamp's LAMP_FUEL.
    int32_t lamp;       // As in the entity.
    int32_t ping_after; // The tick before which they cannot ping again.
    ObjectId ping;
    bool has_moved;                               // Since their collisions were last looked for.
    Vec move;                                     // Of the last command.
    uint64_t struck[BIT_WORDS(TARGET_SLOTS_MAX)]; // Whom the present strike has already met.
} Player;

bool player_is_haunter(const World *world, int player);
// Present and on their feet: someone whom weapons hit.
bool player_is_standing(const World *world, int player);
// The same, and a lamplighter: someone whom ghosts hunt, and who picks things up.
bool player_is_active(const World *world, int player);
// A lamplighter who is present, and waiting to be revived or to respawn.
bool player_is_fallen(const World *world, int player);
bool player_any(const World *world, bool (*is_so)(const World *world, int player));
// Nobody else is present, standing or fallen.
bool player_is_alone(const World *world, int player);
// Whether the weapons of `attacker`, a player or an arrow, are any threat to `player`.
bool player_is_foe(const World *world, const Object *player, const Object *attacker);
// In grace, dashing, or passing through a wall.
bool player_is_protected(const World *world, const Object *player);
// Whether a raised shield meets a blow that travels towards `angle`.
bool player_blocks(const World *world, const Object *player, int angle);

// Takes armour or a heart and knocks them towards `angle`, unless they are protected. Returns
// whether it did. `by` may be NULL, for an arrow whose archer has left.
bool player_hurt(World *world, Object *victim, const Object *by, int angle);
// Lays them low, with no event.
void player_fall(World *world, Object *victim);
void player_set_grace(World *world, Object *player, int ticks);
void player_stagger(World *world, const Object *player, int angle, int ticks);

// One tick of a friend's help for a fallen player. Returns whether it got them up.
bool player_help_up(World *world, Object *fallen, const Object *friend);
// Shows a fallen player how soon they will be back; 0 for no telling.
void player_count_down(World *world, const Object *player, int ticks_left);
// Gets them up where they are, in grace, with no event.
void player_rise(World *world, Object *object, int hearts);
// At the next of their team's spawns.
void player_respawn(World *world, Object *player);
void player_respawn_at(World *world, Object *player, Vec at);

void player_update(World *world, Object *object);
void player_show(const World *world, const Object *object, EntityState *entity);
