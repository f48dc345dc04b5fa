// The people in a room, as the Lobby, Pause, Players and Game Over show them.
#pragma once

#include "client/screens/page.h"

// Only in a room.
const Member *members_self(const Context *context);
const Mode *members_mode(const Context *context);

// Lists the numbers of those present, people first, and returns how many.
int members_list(const Context *context, int players[ROOM_PLAYERS_MAX]);
// The side's emblem or the player's hat, the name, and a word such as "bot" or "watching".
void members_show(Context *context, Box box, int player);
void members_ask_to_watch(Context *context, Box box);
void members_ask_ready(Context *context, Page *page);
// For between games, when someone alone has nothing to lose and is not asked to confirm.
void members_ask_to_leave(Context *context, Page *page);
