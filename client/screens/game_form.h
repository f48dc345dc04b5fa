// The choices that describe a game: its mode, level and bots. New Game, New Room and the Lobby ask
// them in the same way.
#pragma once

#include "client/screens/page.h"

// Starts the campaign's level at the one reached.
void game_form_open(Context *context);
// A card for each mode, over the chosen one's summary. `is_shared` leaves out those for one player.
void game_form_modes(Context *context, Box *area, bool is_shared);
void game_form_level(Context *context, Box box);
void game_form_skill(Context *context, Box box);
// Returns whether `*fill_to` changed.
bool game_form_bots(Context *context, Box box, const Mode *mode, int *fill_to);
JoinRequest game_form_request(const Context *context);

// How many levels were made for the mode; 0 if the stock levels are missing.
int authored_levels(const Context *context, int mode);
