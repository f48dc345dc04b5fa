// Carries browsers to the hosts of a meeting point. For each it runs a guest that has no socket and
// uses the relay under the browser's address. The seal lies above both legs, so it reads nothing.
#pragma once

#include "protocol/websocket/native/websocket_transport.h"
#include "server/meet/meeting_point.h"

typedef struct Bridge Bridge;

Bridge *bridge_new(int browsers_max);
// Before the meeting point.
void bridge_free(Bridge *bridge);

// Takes the socket.
void bridge_adopt(Bridge *bridge, const WebSocketArrival *arrival, KeyHash host, Micros now);
// Takes what the meeting point sends by a route that `is_bridged`.
void bridge_deliver(Bridge *bridge, const PeerRoute *to, const uint8_t *bytes, size_t size);
// Call every tick unless it is idle, before `meeting_point_update`.
void bridge_update(Bridge *bridge, MeetingPoint *point, Micros now);
bool bridge_is_idle(const Bridge *bridge);
