// A room's way from the lobby through its levels to game over, as a state machine.
#pragma once

#include "server/room/room.h"

typedef enum {
    ON_START,
    ON_ALL_LOADED,
    ON_TIME_UP,
    ON_PAUSE,
    ON_RESUME,
    ON_START_OVER,
    ON_ALL_LIT,
    ON_CLOCK_EXPIRED,
    ON_ALL_DOWN,
    ON_WON,
    ON_CHOICES_DUE,
    ON_ALL_CHOSEN,
    ON_LEVEL_CHANGED,
    ON_ABANDONED,
    ROOM_SIGNAL_COUNT,
} RoomSignal;

// A round left paused or over for a month ends, before its snapshots run out of numbers.
enum { ROUND_TICKS_MAX = 30 * 24 * 3600 * TICK_RATE };

extern const MachineSpec ROOM_MACHINE;

// For use between the room's ticks. Returns whether the present state accepts the signal.
bool room_signal_now(Room *room, RoomSignal signal);
// Whether a draining server need no longer wait for this room.
bool room_is_drained(const Room *room);
// A room with nobody connected sleeps: it is not ticked. In play, a tick that sends no snapshot
// shows nobody anything, so it is taken with the next, and the world is fetched once for both.
void room_tick(Room *room);
