// How a bot fights: it watches one foe and one arrow, and its weapon's tactics answer them.
#pragma once

#include "common/bots/brain.h"

// A foe that the bot has noticed.
typedef struct {
    const EntityState *entity; // As believed.
    int distance;              // As judged.
    int angle;
} Foe;

// Each changes the turn's command, which comes to it set for the errand.
typedef struct {
    int range; // Within which it takes on a player.
    void (*meet_player)(Turn *turn, const Foe *foe);
    void (*meet_ghost)(Turn *turn, const Foe *foe);
    // Optional. Returns whether it deals with an arrow that is `ticks` away; if not, the bot
    // dodges.
    bool (*meet_arrow)(Turn *turn, const EntityState *arrow, int ticks);
    void (*at_peace)(Turn *turn); // Optional.
} Tactics;

extern const Tactics SWORD_TACTICS, SHIELD_TACTICS, BOW_TACTICS;

enum { GHOST_TACTICS_RANGE_MAX = 7 * TILE };

// What a kind of ghost calls for, beyond the weapon's answer. Most call for nothing.
typedef struct {
    int range; // Within which it is a foe, if that is further than usual.
    // Optional. Changes the command, before the weapon and the dodge have their say.
    void (*meet)(Turn *turn, const Foe *foe);
} GhostTactics;

const GhostTactics *ghost_tactics(int kind);

// Returns whether it has noticed a ghost.
bool fight(Turn *turn);
// The velocity with which an orb rams or dodges a hunter; `wanted` if there is no call to.
Vec fight_as_orb(Turn *turn, Vec wanted);

// Moves towards `angle`, or as near to it as the walls allow.
void fight_move(Turn *turn, int angle);
// Goes for a player; if they are an archer, weaving and with a dash at the last.
void fight_close_in(Turn *turn, const Foe *foe);
// Dashes, if it thinks of it.
void fight_dash(Turn *turn);
// Whether a strike that lands in `ticks` would, by its judgement, reach the foe.
bool fight_can_strike(const Turn *turn, const Foe *foe, int ticks);
bool fight_is_archer(const Foe *foe);
// Whether a player has a guard up against this bot, or could have in a moment.
bool fight_is_guarded(const Foe *foe);
