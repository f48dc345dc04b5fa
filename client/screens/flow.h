// How the screens set out on a session, keep up with the server, and come back.
#pragma once

#include "client/screens/screens.h"

// Only the first in a frame counts.
void flow_signal(Context *context, Signal signal);

// Fills in the player's name and initials. The screens follow from the next frame.
void flow_start_session(Context *context, SessionPlan plan);
void flow_join(Context *context, JoinRequest request);
void flow_request(Context *context, RequestKind kind, int value);
// Back to the list of rooms if the player came through it, otherwise to the title.
void flow_leave_room(Context *context);

// Where the connection and the room stand.
Signal flow_server_signal(const ClientSession *session);
// Lists the server as recent, if it has let the player in.
void flow_remember_server(Context *context);
