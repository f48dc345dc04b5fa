#include "client/audio/sounds.h"

#include <assert.h>
#include <string.h>

#include "common/base/file.h"

static_assert((int)SOUND_COUNT <= AUDIO_SOUNDS_MAX, "the audio service needs more slots");

typedef struct {
    const char *name;
    bool is_music;
} SoundFile;

#define MUSIC_ROW(id, name) [SOUND_##id] = {name, true},
#define EFFECT_ROW(id, name) [SOUND_##id] = {name, false},
static const SoundFile FILES[SOUND_COUNT] = {MUSIC(MUSIC_ROW) EFFECTS(EFFECT_ROW)};

bool sound_load(Audio *audio, int sound, Error *error)
{
    Path folder = path_of_data("sounds");
    const SoundFile *file = &FILES[sound];
    return file->is_music ? audio_load_music(audio, sound, folder.text, file->name, error)
                          : audio_load_effect(audio, sound, folder.text, file->name, error);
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
