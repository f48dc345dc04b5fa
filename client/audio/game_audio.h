// The player's ears: observes a view, and turns its events and its clock into sound.
#pragma once

#include "client/audio/audio.h"
#include "client/audio/dread.h"

// Zeroed, it is ready. It copes by itself with a new round and with a jump in a replay.
typedef struct {
    int32_t seconds_left;
    int32_t ember_tick; // When the viewer last took an ember,
    int ember_run;      // and how many they had taken just before.
    EntityState self;   // The viewer, in the view before.
    int32_t hold_seconds;
    int32_t tick;
    float tension;
    Dread dread;
} GameAudio;

// Call once for each view that is shown. It plays the events (the jingle at the end among them),
// ticks off the last seconds, and runs the game's music until the round has an outcome.
void game_audio_hear(GameAudio *game_audio, const View *view, Audio *audio);

// What `game_audio_hear` is made of.
Cue game_audio_cue(GameAudio *game_audio, const View *view, const Event *event);
// What no event announces: a charged shutter, a low lamp, a countdown. NO_SOUND if nothing is new.
Cue game_audio_self_cue(GameAudio *game_audio, const View *view);
Cue game_audio_dread_cue(GameAudio *game_audio, const View *view);
float game_audio_tension(const Status *status);
