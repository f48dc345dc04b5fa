#include "client/audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "client/audio/ceiling.h"
#include "client/audio/channels.h"
#include "client/audio/jukebox.h"
#include "common/platform/features.h"

// A browser wants a power of two, and mixes between frames rather than on a thread.
enum { DEVICE_FRAMES = 12 * BLOCK_FRAMES, THREADLESS_FRAMES = 32 * BLOCK_FRAMES };

// Everything is mixed this many times too quietly, so that no sum clips before the ceiling.
#define HEADROOM 8.0F
#define RETRY_PERIOD (3 * SECOND)

typedef struct {
    Piece *music;
    Mix_Chunk chunks[PIECE_PITCHES_MAX]; // An effect, at each of its pitches.
    int chunk_count;
} Slot;

struct Audio {
    bool has_driver, is_open;
    bool is_lost; // There was a device, and another is sought.
    Micros retries_at;
    float effects_gain;
    Slot slots[AUDIO_SOUNDS_MAX];
    MixerChannel channels[MIXER_CHANNELS];
    Jukebox jukebox;
    Ceiling ceiling;              // The audio thread's own.
    _Atomic int64_t frames_mixed; // The service's clock.
};

static void fill_with_music(void *context, Uint8 *stream, int size)
{
    Audio *audio = context;
    for (Block *block = (Block *)stream; (Uint8 *)(block + 1) <= stream + size; block++) {
        jukebox_render(&audio->jukebox, block);
    }
}

static void finish_mix(void *context, Uint8 *stream, int size)
{
    Audio *audio = context;
    for (Block *block = (Block *)stream; (Uint8 *)(block + 1) <= stream + size; block++) {
        block_fade(block, HEADROOM, HEADROOM);
        ceiling_apply(&audio->ceiling, block);
        audio->frames_mixed += BLOCK_FRAMES;
    }
}

Audio *audio_new(void)
{
    Audio *audio = NEW(Audio);
    audio_set_volumes(audio, 1, 1);
    return audio;
}

static bool open_device(Audio *audio)
{
    int frames = platform_has(FEATURE_THREADS) ? DEVICE_FRAMES : THREADLESS_FRAMES;
    audio->has_driver = audio->has_driver || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    audio->is_open = audio->has_driver &&
                     Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_F32SYS, SIDES, frames, NULL, 0) == 0;
    if (audio->is_open) {
        audio->is_lost = false;
        Mix_AllocateChannels(MIXER_CHANNELS);
        Mix_HookMusic(fill_with_music, audio);
        Mix_SetPostMix(finish_mix, audio);
    }
    return audio->is_open;
}

static void close_device(Audio *audio)
{
    if (audio->is_open) {
        Mix_HookMusic(NULL, NULL);
        Mix_SetPostMix(NULL, NULL);
        Mix_CloseAudio();
    }
    if (audio->has_driver) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    audio->is_open = audio->has_driver = false;
}

bool audio_open(Audio *audio, Error *warning)
{
    return open_device(audio) ||
           error_set(warning, "no audio device, so the game will be silent (%s)", SDL_GetError());
}

void audio_keep_device(Audio *audio, bool has_lost_one, bool has_new_one, Micros now)
{
    audio->is_lost |= has_lost_one && audio->is_open;
    // A sound server that restarts tells nobody, and its driver must start afresh too.
    if (audio->is_lost && now >= audio->retries_at) {
        audio->retries_at = now + RETRY_PERIOD;
        close_device(audio);
        open_device(audio);
    } else if (has_new_one && !audio->is_open && audio->has_driver) {
        open_device(audio);
    }
}

static void free_chunks(Slot *slot)
{
    for (int i = 0; i < slot->chunk_count; i++) {
        free(slot->chunks[i].abuf);
    }
    slot->chunk_count = 0;
}

void audio_free(Audio *audio)
{
    if (!audio) {
        return;
    }
    close_device(audio);
    jukebox_free(&audio->jukebox);
    for (int i = 0; i < AUDIO_SOUNDS_MAX; i++) {
        free_chunks(&audio->slots[i]);
        free(audio->slots[i].music);
    }
    free(audio);
}

static Slot *slot_of(Audio *audio, int sound)
{
    assert(sound >= 0 && sound < AUDIO_SOUNDS_MAX);
    return &audio->slots[sound];
}

bool audio_load_effect(Audio *audio, int sound, const char *folder, const char *name, Error *error)
{
    Piece *piece = piece_load(folder, "effects", name, error);
    if (!piece) {
        return false;
    }
    Slot *slot = slot_of(audio, sound);
    if (audio->is_open && slot->chunk_count > 0) {
        Mix_HaltChannel(-1); // One may be playing what is about to be freed.
    }
    free_chunks(slot);
    for (int i = 0; i < piece->pitch_count; i++) {
        Clip clip = clip_render(piece, piece->pitches[i], 1 / HEADROOM);
        slot->chunks[slot->chunk_count++] =
            (Mix_Chunk){.abuf = (Uint8 *)clip.blocks,
                        .alen = (Uint32)(clip.count * sizeof(Block)),
                        .volume = MIX_MAX_VOLUME};
    }
    free(piece);
    return true;
}

bool audio_load_music(Audio *audio, int sound, const char *folder, const char *name, Error *error)
{
    Slot *slot = slot_of(audio, sound);
    if (!slot->music) { // Once loaded it stays: the audio thread may be playing it.
        slot->music = piece_load(folder, "music", name, error);
    }
    return slot->music != NULL;
}

// Squared, because the ear hears half the amplitude as only a little quieter.
static float gain_of(float share)
{
    share = fminf(fmaxf(share, 0), 1);
    return share * share;
}

void audio_set_volumes(Audio *audio, float effects, float music)
{
    audio->effects_gain = gain_of(effects);
    audio->jukebox.volume = gain_of(music) / HEADROOM;
}

void audio_play(Audio *audio, int sound)
{
    audio_cue(audio, (Cue){.sound = sound});
}

bool audio_cue(Audio *audio, Cue cue)
{
    if (cue.sound == NO_SOUND) {
        return false;
    }
    Slot *slot = slot_of(audio, cue.sound);
    float gain = audio->effects_gain * gain_of(1 - cue.distance);
    if (!audio->is_open || slot->chunk_count == 0 || gain * MIX_MAX_VOLUME < 1) {
        return false;
    }
    for (int i = 0; i < MIXER_CHANNELS; i++) {
        audio->channels[i].is_busy = Mix_Playing(i);
    }
    Micros now = audio->frames_mixed * SECOND / SAMPLE_RATE;
    int channel = channels_take(audio->channels, cue.sound, cue.distance, now);
    if (channel == NO_CHANNEL) {
        return false;
    }
    Balance balance = balance_of(fminf(fmaxf(cue.pan, -1), 1));
    Mix_Volume(channel, (int)(gain * MIX_MAX_VOLUME));
    Mix_SetPanning(channel, (Uint8)(balance.left * UINT8_MAX), (Uint8)(balance.right * UINT8_MAX));
    Mix_PlayChannel(channel, &slot->chunks[clamp_int(cue.step, 0, slot->chunk_count - 1)], 0);
    return true;
}

void audio_play_music(Audio *audio, int sound)
{
    audio->jukebox.wanted = sound == NO_SOUND ? NULL : slot_of(audio, sound)->music;
}

void audio_set_tension(Audio *audio, float tension)
{
    audio->jukebox.tension = fminf(fmaxf(tension, 0), 1);
}
