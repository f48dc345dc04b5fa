// What the server does with each message that a session's state accepts.
#pragma once

#include "server/session/session.h"

typedef void Handler(Session *session, const Message *message);

// greeting.c
Handler handle_hello;

// joining.c
Handler handle_ask_rooms, handle_join;

// chat.c
Handler handle_say;
// A mute also holds for those who come from the same address within the hour after.
void session_mute(Session *session, bool is_muted);
// A line from the server itself.
void session_notice(const Session *session, const char *text);

// high_scores.c
Handler handle_ask_scores, handle_initials;
// The initials that the person last chose, or else the start of their name.
void session_initials(const Session *session, char *initials);
// Saves a game. Unless `signer` is NULL, they are asked for initials if it has earned a place.
void scores_save(Server *server, const ScoreJob *job, Session *signer);

// password.c
// An empty `expected` lets anyone in. Otherwise wrong tries are limited for each address.
bool password_check(Session *session, const char *expected, const char *given, Error *why);
