// Cut scenes: their files, their timeline, and the stock ones on a canvas.
#include "client/cutscene/script.h"
#include "client/engine/image.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static Cutscene *load(const Path *folder, const char *text, Error *error)
{
    return cutscene_load(scratch_write(folder, "scene.json", text).text, error);
}

static void each_track_eases_between_its_own_keys_and_holds_beyond_them(void **state)
{
    Error error;
    Cutscene *scene =
        load(*state,
             "{\"seconds\": 9, \"puppets\": [{\"keys\": [{\"at\": 1, \"x\": 100},"
             "{\"at\": 2, \"glow\": 0}, {\"at\": 2, \"glow\": 1}, {\"at\": 5, \"x\": 500}]}]}",
             &error);
    const Puppet *puppet = &scene->puppets[0];

    assert_float_equal(puppet_stance(puppet, 0).x, 100, 0.01);
    assert_in_range(puppet_stance(puppet, 2).x, 110, 190);
    assert_float_equal(puppet_stance(puppet, 3).x, 300, 0.01);
    assert_float_equal(puppet_stance(puppet, 9).x, 500, 0.01);
    assert_true(puppet_stance(puppet, 1.99F).glow == 0 && puppet_stance(puppet, 2).glow == 1);
    assert_true(puppet_stance(puppet, 3).opacity == 1);
    cutscene_free(scene);
}

TEST(a_caption_fades_in_and_out_within_its_time)
{
    Caption caption = {.from = 2, .to = 5};
    assert_true(caption_opacity(&caption, 1) == 0 && caption_opacity(&caption, 5) == 0);
    assert_float_equal(caption_opacity(&caption, 2.2F), 0.5, 0.01);
    assert_true(caption_opacity(&caption, 3) == 1);
}

static void a_cue_on_the_edge_of_two_frames_belongs_to_the_later_one(void **state)
{
    Error error;
    Cutscene *scene = load(*state,
                           "{\"seconds\": 3, \"cues\": [{\"at\": 0, \"sound\": \"go\"},"
                           "{\"at\": 1, \"sound\": \"hit\"}]}",
                           &error);
    assert_int_equal(cutscene_next_cue(scene, 0), 0);
    assert_int_equal(cutscene_next_cue(scene, 1), 1);
    assert_int_equal(cutscene_next_cue(scene, 1.01F), 2);
    cutscene_free(scene);
}

static void a_mistake_is_given_with_its_file_and_place(void **state)
{
    static const char *const CASES[][2] = {
        {"{\"seconds\": 5,", "scene.json: line 1"},
        {"{}", "scene.json: seconds: every scene needs its length"},
        {"{\"seconds\": 5, \"music\": \"hit\"}", "music: there is none called \"hit\""},
        {"{\"seconds\": 5, \"cues\": [{\"sound\": \"moo\"}]}", "cues[0]: sound: there is none"},
        {"{\"seconds\": 5, \"cues\": [{\"at\": 6}]}", "cues[0]: 6 s is out of order, or after"},
        {"{\"seconds\": 5, \"captions\": [{\"from\": 3, \"to\": 2}]}", "captions[0]: 2 s is out"},
        {"{\"seconds\": 5, \"captions\": [{\"to\": 2}]}", "captions[0]: text: expected a line"},
        {"{\"seconds\": 5, \"sky\": [{\"top\": \"blue\"}]}", "sky[0]: top: expected a colour"},
        {"{\"seconds\": 5, \"puppets\": [{\"images\": [3]}]}", "puppets[0]: images: expected"},
        {"{\"seconds\": 5, \"puppets\": [{\"keys\": [{\"z\": 1}]}]}", "keys[0]: z: no such"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Error error;
        assert_null(load(*state, CASES[i][0], &error));
        assert_contains(error.text, CASES[i][1]);
    }
}

// The mean of one part of the colour of the whole picture, from 0 to 255.
static int brightness_at(const Cutscene *scene, float seconds, Canvas *canvas)
{
    canvas_begin(canvas);
    cutscene_draw(scene, seconds, canvas);
    SDL_RenderFlush(canvas->renderer);
    const SDL_Surface *surface = canvas->surface;
    const uint32_t *pixels = surface->pixels;
    uint32_t sum = 0;
    for (int i = 0; i < surface->w * surface->h; i++) {
        sum += pixels[i] >> 8 & 0xFF;
    }
    return (int)sum / (surface->w * surface->h);
}

// Returns how much brighter the scene ends than it begins.
static int show_stock(const char *path)
{
    Error error;
    Canvas *canvas = canvas_new_offscreen(320, 180, &error);
    Cutscene *scene = cutscene_load(path, &error);
    if (!canvas || !scene) {
        fail_msg("%s", error.text);
        return 0;
    }
    for (const Puppet *puppet = scene->puppets; puppet < scene->puppets + scene->puppet_count;
         puppet++) {
        for (int i = 0; i < puppet->image_count; i++) {
            assert_non_null(image_get(canvas, puppet->images[i], puppet->width)->texture);
        }
    }
    int change =
        brightness_at(scene, cutscene_seconds(scene), canvas) - brightness_at(scene, 1, canvas);
    assert_string_equal(canvas->problem.text, "");
    cutscene_free(scene);
    canvas_free(canvas);
    return change;
}

TEST(the_stock_scenes_have_all_their_art_and_go_from_dusk_to_dawn)
{
    assert_true(show_stock(SOURCE_DIR "/data/cutscenes/intro.json") < -10);
    assert_true(show_stock(SOURCE_DIR "/data/cutscenes/ending.json") > 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_track_eases_between_its_own_keys_and_holds_beyond_them),
        cmocka_unit_test(a_caption_fades_in_and_out_within_its_time),
        SCRATCH_TEST(a_cue_on_the_edge_of_two_frames_belongs_to_the_later_one),
        SCRATCH_TEST(a_mistake_is_given_with_its_file_and_place),
        cmocka_unit_test(the_stock_scenes_have_all_their_art_and_go_from_dusk_to_dawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
