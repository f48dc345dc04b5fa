// One pair of speakers for the players of a split screen: what several of them hear is played once,
// as the nearest hears it.
#pragma once

#include "client/audio/game_audio.h"

enum { ECHOES_MAX = 64 };

typedef struct {
    GameAudio *game_audio;
    const View *view;
} Listener;

// An event that has been played, which the other views may yet bring, each in its own time.
typedef struct {
    Event event;
    int32_t tick;
    uint64_t heard_by; // A bit for each player number.
} Echo;

// Zeroed, it is ready.
typedef struct {
    Echo echoes[ECHOES_MAX];
    int next;
} SharedAudio;

// In place of `game_audio_hear`, once for each frame's views.
void shared_audio_hear(SharedAudio *shared, const Listener *listeners, int count, Audio *audio);
// For an event of `listeners[which]`: NO_SOUND if it is, or was, played for another.
Cue shared_audio_cue(SharedAudio *shared, const Listener *listeners, int count, int which,
                     const Event *event);
