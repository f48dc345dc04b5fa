// How the screens set out on a visit, keep up with the server, and come back.
#pragma once

#include "client/app/app.h"

void flow_signal(App *app, Signal signal);

// Fills in the player's name. The screens follow from the next frame.
void flow_visit(App *app, VisitPlan plan);
void flow_join(App *app, JoinRequest request);
void flow_request(App *app, RequestKind kind, int value);
// Back to the list of rooms if the player came through it, otherwise to the title.
void flow_leave_room(App *app);

// Raises a signal whenever the connection or the room has moved on from what is shown.
void flow_follow_server(App *app);
