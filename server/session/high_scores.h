// A person's dealings with the high-score tables.
#pragma once

#include "server/session/session.h"

void handle_ask_scores(Session *session, const Message *message);
void handle_initials(Session *session, const Message *message);

// The initials that the person last chose, or else the start of their name.
void session_initials(const Session *session, char *initials);
// Saves a game. Unless `signer` is NULL, they are asked for initials if it has earned a place.
void scores_save(Server *server, const ScoreJob *job, Session *signer);
