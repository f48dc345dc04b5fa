#include "client/audio/sounds.h"

#include <assert.h>
#include <string.h>

static_assert((int)SOUND_COUNT <= AUDIO_SOUNDS_MAX, "the audio service needs more slots");

#define MUSIC_ROW(id, name) [SOUND_##id] = {name, true},
#define EFFECT_ROW(id, name) [SOUND_##id] = {name, false},
static const SoundFile FILES[SOUND_COUNT] = {MUSIC(MUSIC_ROW) EFFECTS(EFFECT_ROW)};

const SoundFile *sound_file(int sound)
{
    return &FILES[sound];
}

static int find(const char *name, bool is_music)
{
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        if (FILES[sound].is_music == is_music && strcmp(FILES[sound].name, name) == 0) {
            return sound;
        }
    }
    return NO_SOUND;
}

int sound_find_effect(const char *name)
{
    return find(name, false);
}

int sound_find_music(const char *name)
{
    return find(name, true);
}
