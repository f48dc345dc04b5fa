// Keeps the couch in step with the devices, the session and the profile: who joins, sleeps and
// leaves, and each one's connection, name and colour.
#pragma once

#include "client/net/client.h"
#include "client/play/couch.h"

typedef struct Context Context;

// Call each frame, before the screens. Returns the stroke that is left for them.
Stroke local_players_take_stroke(Context *context, Stroke stroke);
// Call each frame of a session.
void local_players_update(Context *context);

void local_players_add(Context *context, Source source);
// Not the last one.
void local_players_remove(Context *context, int place);
void local_players_request(Context *context, RequestKind kind, int value);

// NULL unless the player is in the room.
Client *local_player_client(const Context *context, int place);
// The place of whoever is working the menus.
int local_player_in_menu(const Context *context);
// They play on while someone else is in a menu, unless that has paused the game.
bool local_player_steers(const Context *context, int place);
const char *local_player_name(const Context *context, int place);
// The one that they chose, or NO_COLOUR.
int local_player_colour(const Context *context, int place);
