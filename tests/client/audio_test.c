// The audio service, heard through SDL's driver that writes to a file.
#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>
#include <stdlib.h>

#include "client/audio/ceiling.h"
#include "client/audio/channels.h"
#include "client/audio/game_audio.h"
#include "client/audio/sounds.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define STOCK SOURCE_DIR "/data/sounds"

static Path tape_in(const Path *folder)
{
    return path_join(folder->text, "tape.raw");
}

static Audio *start_taping(const Path *folder)
{
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", tape_in(folder).text, 1);
    setenv("SDL_DISKAUDIODELAY", "2", 1);
    Audio *audio = audio_new();
    Error error;
    assert_true(audio_open(audio, &error));
    return audio;
}

static void load(Audio *audio, int sound)
{
    Error error;
    assert_true(audio_load_effect(audio, sound, STOCK, sound_file(sound)->name, &error));
}

// Lets the effects finish, and returns the peak of each side.
static Balance stop_taping(Audio *audio, const Path *folder)
{
    while (Mix_Playing(-1) > 0) {
        SDL_Delay(2);
    }
    audio_free(audio);
    size_t size = 0;
    Error error;
    char *bytes = file_read(tape_in(folder).text, 1 << 28, &size, &error);
    const float *samples = (const void *)bytes;
    Balance peaks = {0};
    for (size_t i = 0; i + 1 < size / sizeof(float); i += SIDES) {
        peaks.left = fmaxf(peaks.left, fabsf(samples[i + LEFT]));
        peaks.right = fmaxf(peaks.right, fabsf(samples[i + RIGHT]));
    }
    free(bytes);
    return peaks;
}

static Balance tape_cue(const Path *folder, Cue cue, float volume)
{
    Audio *audio = start_taping(folder);
    load(audio, cue.sound);
    audio_set_volumes(audio, volume, 1);
    audio_cue(audio, cue);
    return stop_taping(audio, folder);
}

static void place_distance_and_volume_reach_the_device(void **state)
{
    Balance centre = tape_cue(*state, (Cue){.sound = SOUND_HIT}, 1);
    Balance left = tape_cue(*state, (Cue){.sound = SOUND_HIT, .pan = -0.8F}, 1);
    Balance far = tape_cue(*state, (Cue){.sound = SOUND_HIT, .distance = 0.5F}, 1);
    Balance quiet = tape_cue(*state, (Cue){.sound = SOUND_HIT}, 0.5F);
    Balance muted = tape_cue(*state, (Cue){.sound = SOUND_HIT}, 0);

    assert_true(centre.left > 0.1F);
    assert_float_equal(centre.left, centre.right, 0.005);
    assert_true(left.left > centre.left && left.left > 5 * left.right);
    assert_float_equal(far.left, (centre.left / 4), 0.005);
    assert_float_equal(quiet.left, (centre.left / 4), 0.005);
    assert_true(muted.left == 0);
}

static void every_effect_at_once_stays_under_full_scale(void **state)
{
    Audio *audio = start_taping(*state);
    for (int sound = SOUND_DASH; sound < SOUND_COUNT; sound++) {
        load(audio, sound);
    }
    for (int sound = SOUND_COUNT - 1; sound >= SOUND_DASH; sound--) {
        audio_cue(audio, (Cue){.sound = sound, .pan = -1});
    }
    assert_float_equal(stop_taping(audio, *state).left, CEILING_LEVEL, 0.001);
}

static float tape_clock(const Path *folder, int from, int to)
{
    Audio *audio = start_taping(folder);
    load(audio, SOUND_CLOCK_TICK);
    GameAudio game_audio = {0};
    game_audio_hear(&game_audio, &(View){.status.seconds_left = from}, audio);
    game_audio_hear(&game_audio, &(View){.status.seconds_left = to}, audio);
    return stop_taping(audio, folder).left;
}

static void only_the_last_seconds_are_ticked_off(void **state)
{
    assert_true(tape_clock(*state, 10, 9) > 0.1F);
    assert_true(tape_clock(*state, 9, 9) == 0);
    assert_true(tape_clock(*state, 30, 29) == 0);
}

TEST(without_a_device_there_is_one_warning_and_then_silence)
{
    setenv("SDL_AUDIODRIVER", "none", 1);
    Audio *audio = audio_new();
    Error error;

    assert_false(audio_open(audio, &error));

    assert_contains(error.text, "no audio device");
    load(audio, SOUND_HIT);
    assert_true(audio_load_music(audio, SOUND_TITLE_MUSIC, STOCK, "title", &error));
    audio_play_music(audio, SOUND_TITLE_MUSIC);
    assert_false(audio_cue(audio, (Cue){.sound = SOUND_HIT}));
    audio_free(audio);
}

static void a_missing_or_bad_file_is_named_and_stays_silent(void **state)
{
    const Path *folder = *state;
    Audio *audio = start_taping(folder);
    Error error;
    assert_true(folder_make(path_join(folder->text, "effects").text, &error));
    scratch_write(folder, "effects/bad.json", "{\"echo\": 7}");

    assert_false(audio_load_music(audio, 0, folder->text, "absent", &error));
    assert_contains(error.text, "music/absent.json: No such file");
    assert_false(audio_load_effect(audio, 1, folder->text, "bad", &error));
    assert_contains(error.text, "effects/bad.json: echo: expected a number from 0 to 1");

    audio_play_music(audio, 0);
    assert_false(audio_cue(audio, (Cue){.sound = 1}));
    assert_true(stop_taping(audio, folder).left == 0);
}

static int crowd_in(MixerChannel *channels, float distance)
{
    int taken = 0;
    for (int sound = 0; sound < 100; sound++) {
        taken += channels_take(channels, sound, distance, 0) != NO_CHANNEL;
    }
    return taken;
}

TEST(distant_sounds_leave_room_for_nearer_ones)
{
    MixerChannel channels[MIXER_CHANNELS] = {0};
    assert_int_equal(crowd_in(channels, 0.6F), 12);
    assert_int_equal(crowd_in(channels, 0.2F), 12);
    assert_int_equal(crowd_in(channels, 0), 8);
}

TEST(one_sound_does_not_pile_up)
{
    MixerChannel channels[MIXER_CHANNELS] = {0};
    assert_int_not_equal(channels_take(channels, 1, 0.2F, 0), NO_CHANNEL);
    assert_int_equal(channels_take(channels, 1, 0.2F, 20 * MILLISECOND), NO_CHANNEL);
    assert_int_not_equal(channels_take(channels, 1, 0.2F, 100 * MILLISECOND), NO_CHANNEL);
    assert_int_not_equal(channels_take(channels, 1, 0.2F, 200 * MILLISECOND), NO_CHANNEL);
    assert_int_equal(channels_take(channels, 1, 0.2F, 300 * MILLISECOND), NO_CHANNEL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(place_distance_and_volume_reach_the_device),
        SCRATCH_TEST(every_effect_at_once_stays_under_full_scale),
        SCRATCH_TEST(only_the_last_seconds_are_ticked_off),
        cmocka_unit_test(without_a_device_there_is_one_warning_and_then_silence),
        SCRATCH_TEST(a_missing_or_bad_file_is_named_and_stays_silent),
        cmocka_unit_test(distant_sounds_leave_room_for_nearer_ones),
        cmocka_unit_test(one_sound_does_not_pile_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
