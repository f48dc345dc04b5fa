// What the server does with each message that a session's state accepts.
#pragma once

#include "server/session/session.h"

typedef void Handler(Session *session, const Message *message);

// greeting.c
Handler handle_hello;
// Returns the person to a place that is held for their key and seat, if the join is for its room.
// Any other such place is given up.
bool take_held_place(Session *session, const JoinRequest *join);

// joining.c
Handler handle_ask_rooms, handle_ask_card, handle_join;

// chat.c
Handler handle_rename, handle_say;

// slash_commands.c
bool is_slash_command(const char *line);
void handle_slash_command(Session *session, const char *line);

// lookup.c
void handle_ask_people(Session *session);
