// Apart from sounds.c, so that the list of sounds can be linked without SDL.
#include "client/audio/sounds.h"
#include "common/platform/file.h"

bool sound_load(Audio *audio, int sound, Error *error)
{
    Path folder = path_of_data("sounds");
    const SoundFile *file = sound_file(sound);
    return file->is_music ? audio_load_music(audio, sound, folder.text, file->name, error)
                          : audio_load_effect(audio, sound, folder.text, file->name, error);
}
