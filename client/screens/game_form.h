// The choices that describe a game: its mode, level, difficulty and bots. New Game, New Room and
// the Lobby ask them in the same way.
#pragma once

#include "client/screens/page.h"

// Starts the campaign's level at the one reached.
void game_form_open(Context *context);
// A card for each mode, over the chosen one's summary. `is_shared` leaves out those for one player.
void game_form_modes(Context *context, Box *area, bool is_shared);
// The level, with its picture, then the difficulty and the bots: four rows.
void game_form_rules(Context *context, Box picture, Box *rows, bool is_remote);
// Whether the server has said which level is the one chosen.
bool game_form_is_settled(const Context *context);
JoinRequest game_form_request(const Context *context, int mode);
// Names it after the player.
void game_form_name_room(const Context *context, char room[NAME_SIZE]);
// On a server of our own.
void game_form_start(Context *context, JoinRequest join, bool is_hosting);

// Single rows. Each returns whether its value changed.
bool game_form_difficulty(Context *context, Box box, const char *text, bool is_open,
                          int *difficulty);
bool game_form_bots(Context *context, Box box, const char *text, const Mode *mode, Range allowed,
                    int *fill_to);
bool game_form_skill(Context *context, Box box, const char *text, bool is_open, int *skill);
// `taken` has a bit for each colour to pass over. The choice is remembered for later games.
bool game_form_colour(Context *context, Box box, unsigned taken, int *colour);
// The same, for someone else: it shows no picture and remembers nothing.
bool game_form_ask_colour(Context *context, Box box, unsigned taken, int *colour);

// How many stock levels were made for the mode.
int authored_levels(const Context *context, int mode);
