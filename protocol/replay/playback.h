// Plays a replay file: a smooth view of the recorded world, with pause, speed and seek.
#pragma once

#include "common/base/micros.h"
#include "protocol/replay/replay.h"

typedef struct Playback Playback;
typedef struct ReplayReader ReplayReader;

// It starts at the beginning, following the first player. A file that was cut short opens, and
// ends at the cut.
Playback *playback_open(const char *path, Error *error);
// The same, for a file that is already in memory. Takes over `reader`.
Playback *playback_new(ReplayReader *reader);
void playback_free(Playback *playback);

// Call once a frame with the real time that has passed. Playback rests at the end.
void playback_update(Playback *playback, Micros elapsed);
// The whole world, with the events that the last update passed. The playback owns both.
const View *playback_view(const Playback *playback);
const Roster *playback_roster(const Playback *playback);
const ReplaySummary *playback_summary(const Playback *playback);

Micros playback_position(const Playback *playback);
// Any position is safe. The events that are jumped over are not reported.
void playback_seek(Playback *playback, Micros position);

void playback_set_paused(Playback *playback, bool is_paused);
bool playback_is_paused(const Playback *playback);

// As a percentage, held between these two.
enum { PLAYBACK_SPEED_MIN = 25, PLAYBACK_SPEED_MAX = 800 };
void playback_set_speed(Playback *playback, int percent);
int playback_speed(const Playback *playback);

// Makes the next player (`direction` 1) or the previous one (-1) the view's `viewer`.
void playback_follow_next(Playback *playback, int direction);
