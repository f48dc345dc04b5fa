// The synthesiser, and the stock sounds as it renders them.
#include <math.h>
#include <stdlib.h>

#include "client/audio/ceiling.h"
#include "client/audio/jukebox.h"
#include "client/audio/sounds.h"
#include "tests/support/test.h"

#define STOCK SOURCE_DIR "/data/sounds"
#define HELD_SINE "\"tones\": [{\"sustain\": 1, \"decay\": 0.01}]"

enum { BLOCKS_PER_SECOND = SAMPLE_RATE / BLOCK_FRAMES };

static Piece *try_parse(const char *text, Error *error)
{
    cJSON *root = cJSON_Parse(text);
    assert_non_null(root);
    Piece *piece = piece_read(root, STOCK, error);
    cJSON_Delete(root);
    return piece;
}

static Piece *parse(const char *text)
{
    Error error;
    Piece *piece = try_parse(text, &error);
    assert_non_null(piece);
    return piece;
}

static Clip render(const char *text, float transpose)
{
    Piece *piece = parse(text);
    Clip clip = clip_render(piece, transpose, 1);
    free(piece);
    return clip;
}

static float sample_at(const Clip *clip, int frame, int side)
{
    return clip->blocks[frame / BLOCK_FRAMES].frames[frame % BLOCK_FRAMES][side];
}

typedef struct {
    float peak, mean, largest_step;
    int rises; // Through zero.
} Measures;

static Measures measure(const Clip *clip, int side, float from, float to)
{
    Measures found = {0};
    int first = (int)(from * SAMPLE_RATE);
    int end = min_int((int)(to * SAMPLE_RATE), clip->count * BLOCK_FRAMES);
    for (int frame = first + 1; frame < end; frame++) {
        float before = sample_at(clip, frame - 1, side);
        float sample = sample_at(clip, frame, side);
        found.peak = fmaxf(found.peak, fabsf(sample));
        found.largest_step = fmaxf(found.largest_step, fabsf(sample - before));
        found.mean += sample / (float)(end - first);
        found.rises += before < 0 && sample >= 0;
    }
    return found;
}

TEST(notes_sound_at_their_pitch_and_transpose)
{
    static const char *const TUNE = "{\"step_seconds\": 0.6, \"parts\": [{" HELD_SINE
                                    ", \"notes\": [\"A4 - | C#6 -\", \"Bb2 -\"]}]}";
    Clip plain = render(TUNE, 0);
    Clip octave_up = render(TUNE, 12);

    assert_in_range(measure(&plain, LEFT, 0.1F, 1.1F).rises, 439, 441);
    assert_in_range(measure(&plain, LEFT, 1.3F, 2.3F).rises, 1108, 1110);
    assert_in_range(measure(&plain, LEFT, 2.5F, 3.5F).rises, 116, 117);
    assert_in_range(measure(&octave_up, LEFT, 0.1F, 1.1F).rises, 879, 881);
    free(plain.blocks);
    free(octave_up.blocks);
}

TEST(a_tone_starts_and_stops_without_a_click_and_keeps_to_its_side)
{
    Clip clip = render("{\"parts\": [{" HELD_SINE ", \"pan\": -1, \"notes\": [\"A3 . A3\"]}]}", 0);

    // A pure 220 Hz wave moves by 0.031 a frame at most.
    assert_true(measure(&clip, LEFT, 0, 1).largest_step < 0.04F);
    assert_float_equal(measure(&clip, LEFT, 0, 1).peak, 1, 0.01);
    assert_true(measure(&clip, LEFT, 0.13F, 0.19F).peak == 0);
    assert_true(measure(&clip, RIGHT, 0, 1).peak < 0.001F);
    free(clip.blocks);
}

TEST(a_band_filter_gives_noise_a_pitch)
{
    Clip clip =
        render("{\"step_seconds\": 1, \"parts\": [{\"notes\": [\"A5\"], \"tones\": [{\"wave\": "
               "\"noise\", \"sustain\": 1, \"filter\": \"band\", \"resonance\": 30}]}]}",
               0);
    assert_in_range(measure(&clip, LEFT, 0, 1).rises, 800, 1400); // Unfiltered, about 11,000.
    free(clip.blocks);
}

TEST(an_echo_answers_from_the_other_side)
{
    Clip clip = render("{\"echo\": 0.5, \"echo_seconds\": 0.3, \"parts\": [{" HELD_SINE
                       ", \"pan\": -1, \"notes\": [\"A4\"]}]}",
                       0);
    assert_true(measure(&clip, RIGHT, 0, 0.28F).peak < 0.001F);
    assert_float_equal(measure(&clip, RIGHT, 0.3F, 0.4F).peak, 0.5, 0.02);
    free(clip.blocks);
}

static int count_beats(const Piece *piece, float tension)
{
    Sequencer *sequencer = sequencer_new(piece);
    int beats = 0;
    bool was_sounding = false;
    for (int i = 0; i < 4 * BLOCKS_PER_SECOND - 10; i++) {
        Block block;
        sequencer_render(sequencer, tension, &block);
        beats += block_peak(&block) > 0 && !was_sounding;
        was_sounding = block_peak(&block) > 0;
    }
    sequencer_free(sequencer);
    return beats;
}

TEST(music_repeats_and_with_tension_quickens_and_gains_parts)
{
    Piece *piece =
        parse("{\"step_seconds\": 0.5, \"hurry\": 2, \"parts\": ["
              "{\"instrument\": \"wood\", \"notes\": [\"A4 .\"]},"
              "{\"instrument\": \"wood\", \"notes\": [\". A4\"], \"from_tension\": 0.8}]}");
    assert_int_equal(count_beats(piece, 0), 4);
    assert_int_equal(count_beats(piece, 0.5F), 6);
    assert_int_equal(count_beats(piece, 1), 16);
    free(piece);
}

TEST(the_jukebox_fades_one_piece_out_before_the_next)
{
    Piece *low =
        parse("{\"step_seconds\": 2, \"parts\": [{" HELD_SINE ", \"notes\": [\"A3 -\"]}]}");
    Piece *high =
        parse("{\"step_seconds\": 2, \"parts\": [{" HELD_SINE ", \"notes\": [\"A4 -\"]}]}");
    Jukebox jukebox = {.volume = 0.5F};
    jukebox_render(&jukebox, &(Block){0}); // Silence needs no fading out.
    Clip clip = {NEW_ARRAY(Block, 3 * BLOCKS_PER_SECOND), 3 * BLOCKS_PER_SECOND};

    for (int i = 0; i < clip.count; i++) {
        jukebox.wanted = i < BLOCKS_PER_SECOND ? low : high;
        jukebox_render(&jukebox, &clip.blocks[i]);
    }

    assert_in_range(measure(&clip, LEFT, 0, 1).rises, 218, 221);
    assert_true(measure(&clip, LEFT, 1.4F, 1.5F).peak < 0.01F);
    assert_in_range(measure(&clip, LEFT, 2, 3).rises, 438, 441);
    assert_true(measure(&clip, LEFT, 0, 3).largest_step < 0.03F);
    jukebox_free(&jukebox);
    free(clip.blocks);
    free(low);
    free(high);
}

TEST(the_limiter_turns_down_an_overload_smoothly_and_then_lets_go)
{
    Clip clip = render("{\"step_seconds\": 0.5, \"parts\": [{" HELD_SINE
                       ", \"gain\": 0.5, \"notes\": [\"A3 - - - - - -\"]},"
                       "{" HELD_SINE ", \"gain\": 8, \"notes\": [\". E3\"]}]}",
                       0);
    Ceiling ceiling = {0};
    for (int i = 0; i < clip.count; i++) {
        ceiling_apply(&ceiling, &clip.blocks[i]);
    }
    assert_float_equal(measure(&clip, LEFT, 0.1F, 0.4F).peak, 0.354, 0.005);
    assert_float_equal(measure(&clip, LEFT, 0, 4).peak, CEILING_LEVEL, 0.001);
    assert_true(measure(&clip, LEFT, 0, 4).largest_step < 0.06F);
    assert_float_equal(measure(&clip, LEFT, 3, 3.4F).peak, 0.354, 0.005);
    free(clip.blocks);
}

TEST(every_stock_effect_is_audible_and_clean)
{
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        const SoundFile *file = sound_file(sound);
        Error error;
        Piece *piece = piece_load(STOCK, file->is_music ? "music" : "effects", file->name, &error);
        if (!piece) {
            fail_msg("%s", error.text);
            return;
        }
        for (int i = 0; !file->is_music && i < piece->pitch_count; i++) {
            Clip clip = clip_render(piece, piece->pitches[i], 1);
            Measures found = measure(&clip, LEFT, 0, CLIP_SECONDS_MAX);
            float ends = fabsf(sample_at(&clip, 0, LEFT)) +
                         fabsf(sample_at(&clip, clip.count * BLOCK_FRAMES - 1, LEFT));
            if (found.peak < 0.05F || found.peak > 1 || fabsf(found.mean) > 0.002F ||
                ends > 1e-4F) {
                fail_msg("%s: peak %g, mean %g, ends %g", file->name, found.peak, found.mean, ends);
            }
            free(clip.blocks);
        }
        free(piece);
    }
}

TEST(a_mistake_in_a_piece_is_given_with_its_place)
{
    static const char *const CASES[][2] = {
        {"[]", "expected keys and values"},
        {"{}", "parts: there are none"},
        {"{\"gian\": 1}", "gian: no such option; the nearest is gain"},
        {"{\"gain\": 1, \"Gain\": 2}", "gain: given twice"},
        {"{\"gain\": \"loud\"}", "gain: expected a number from 0 to 8"},
        {"{\"pitches\": [0, 99]}", "pitches[1]: expected at most 24 semitones"},
        {"{\"parts\": [{}]}", "parts[0]: a part needs notes"},
        {"{\"parts\": [{\"instrument\": \"kazoo\"}]}", "instruments/kazoo.json: No such file"},
        {"{\"parts\": [{\"instrument\": \"../kazoo\"}]}", "expected a name, not a path"},
        {"{\"parts\": [{\"tones\": [{\"wave\": \"tidal\"}]}]}",
         "parts[0]: tones[0]: wave: expected"},
        {"{\"parts\": [{\"notes\": [\"A4 H4\"]}]}", "notes[0]: \"H4\" is not a note"},
        {"{\"parts\": [{\"notes\": [\"A4+\"]}]}", "\"A4+\" is not a note"},
        {"{\"parts\": [{\"notes\": \"A4\"}]}", "notes: expected a list"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        assert_null(try_parse(CASES[i][0], &error));
        assert_contains(error.text, CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(notes_sound_at_their_pitch_and_transpose),
        cmocka_unit_test(a_tone_starts_and_stops_without_a_click_and_keeps_to_its_side),
        cmocka_unit_test(a_band_filter_gives_noise_a_pitch),
        cmocka_unit_test(an_echo_answers_from_the_other_side),
        cmocka_unit_test(music_repeats_and_with_tension_quickens_and_gains_parts),
        cmocka_unit_test(the_jukebox_fades_one_piece_out_before_the_next),
        cmocka_unit_test(the_limiter_turns_down_an_overload_smoothly_and_then_lets_go),
        cmocka_unit_test(every_stock_effect_is_audible_and_clean),
        cmocka_unit_test(a_mistake_in_a_piece_is_given_with_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
