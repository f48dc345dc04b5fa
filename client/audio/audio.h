// The audio service, over SDL2_mixer. It plays numbered sounds and knows nothing of the game.
#pragma once

#include "common/base/error.h"
#include "common/base/micros.h"

typedef struct Audio Audio;

enum { AUDIO_SOUNDS_MAX = 128, NO_SOUND = -1 };

// One playing of an effect.
typedef struct {
    int sound;
    float pan;      // From -1, left, to 1, right.
    float distance; // From 0, at full strength, to 1, out of earshot.
    int step;       // Which of the sound's pitches; past the last is the last.
} Cue;

// Silent until it is opened, and safe to use all the same.
Audio *audio_new(void);
void audio_free(Audio *audio);
// Starts SDL's audio. With no device it fills `warning`, and the service stays silent.
bool audio_open(Audio *audio, Error *warning);
// Call every frame, with SDL's news of devices: replaces one that is lost, or takes up a first.
void audio_keep_device(Audio *audio, bool has_lost_one, bool has_new_one, Micros now);

// These read `folder`/effects/`name`.json and `folder`/music/`name`.json as sound number `sound`.
// One that fails to load is silent.
bool audio_load_effect(Audio *audio, int sound, const char *folder, const char *name, Error *error);
bool audio_load_music(Audio *audio, int sound, const char *folder, const char *name, Error *error);

// Both from 0 to 1, as a slider has them.
void audio_set_volumes(Audio *audio, float effects, float music);

// Plays in the centre at full strength, as interface sounds do.
void audio_play(Audio *audio, int sound);
// Returns false if the cue was left out: it would not be heard, or too much is sounding already.
bool audio_cue(Audio *audio, Cue cue);

// Fades to other music, or with NO_SOUND to none. Asking for what is playing changes nothing.
void audio_play_music(Audio *audio, int sound);
// From 0, calm, to 1: the music quickens and gains parts.
void audio_set_tension(Audio *audio, float tension);
