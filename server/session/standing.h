// What follows a person's key from one session to the next: their record, their role, and the bans
// and mutes that cover them.
#pragma once

#include "server/session/session.h"

// Ties a session whose key has been proved to that key's record, until `standing_leave`.
void standing_arrive(Session *session);
void standing_leave(Session *session);
// Call for each second of play.
void standing_count_second(Session *session);

// The sanction of that kind which covers the session, or NULL.
const Sanction *standing_sanction(const Session *session, SanctionKind kind);
// They came after someone at their address was muted, and so may be that someone. For as long as
// that holds, nothing makes them known.
bool standing_is_suspect(const Session *session);
Error standing_explain(const Session *session, const Sanction *sanction);
// Refuses the session if it is banned, or no member of a members-only server. Returns whether it
// may stay.
bool standing_enforce(Session *session);
// Sends the role, if it is not what the client was last told.
void standing_tell_role(Session *session);

// Whether two people have one vote between them: they share a key, or they share an address and
// neither key has been known for a day.
bool standing_shares_vote(const Session *a, const Session *b);
