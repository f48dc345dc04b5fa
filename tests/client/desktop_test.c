// The real client among the rest of a desktop: a slow disk, other clients and devices that go.
#include <stdlib.h>
#include <unistd.h>

#include "common/platform/clock.h"
#include "tests/client/virtual_input.h"

static void await_sync(Rig *rig)
{
    do {
        clock_sleep_until(clock_now() + MILLISECOND);
        rig_frame(rig);
    } while (!job_is_idle(&rig->context->profile_sync.job));
}

static void frames_go_on_while_settings_wait_for_the_disk_and_nothing_is_lost(void **state)
{
    Rig *rig = *state;
    rig_open(rig);
    await_sync(rig);
    int lock = folder_lock(path_of_user_config().text, &(Error){{0}});
    rig_write_settings(rig, "{\"seen_intro\": true, \"dead_zone\": 5}");

    tap(rig, KEY(F11));
    assert_true(rig->app->window.is_full_screen);
    rig->context->profile.music_volume = 10;
    close(lock);
    await_sync(rig);

    assert_int_equal(rig->context->profile.dead_zone, 5);
    rig_open(rig);
    assert_true(rig->context->profile.is_full_screen);
    assert_int_equal(rig->context->profile.music_volume, 10);
    assert_int_equal(rig->context->profile.dead_zone, 5);
}

static void coming_back_to_the_window_takes_up_another_clients_changes(void **state)
{
    Rig *rig = *state;
    rig_open(rig);
    await_sync(rig);
    rig_write_settings(rig, "{\"favourites\": [\"attic\"], \"full_screen\": true}");

    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}});
    await_sync(rig);

    assert_string_equal(rig->context->profile.favourites.items[0], "attic");
    assert_false(rig->context->profile.is_full_screen);
}

// SDL's disk driver plays into a file, and loses its device when a write fails.
static void open_playing_into(Rig *rig, const char *path)
{
    setenv("SDL_AUDIODRIVER", "disk", true);
    setenv("SDL_DISKAUDIOFILE", path, true);
    rig_open(rig);
}

static void assert_sound_returns(Rig *rig, bool is_announced)
{
    Path tape = path_join(rig->home->text, "tape.raw");
    setenv("SDL_DISKAUDIOFILE", tape.text, true);
    if (is_announced) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_AUDIODEVICEADDED});
    }
    for (int frame = 0; frame < 5000 && !file_exists(tape.text); frame++) {
        clock_sleep_until(clock_now() + MILLISECOND);
        rig_frame(rig);
    }
    assert_true(file_exists(tape.text));
    assert_true(audio_cue(rig->context->audio, (Cue){.sound = SOUND_HIT}));
}

static void a_lost_audio_device_is_opened_again(void **state)
{
    open_playing_into(*state, "/dev/full");
    assert_sound_returns(*state, false);
}

static void an_audio_device_that_comes_late_is_opened(void **state)
{
    Rig *rig = *state;
    open_playing_into(rig, path_join(rig->home->text, "no/such/folder").text);
    assert_sound_returns(rig, true);
}

static void the_window_opens_at_the_size_that_it_last_had_outside_full_screen(void **state)
{
    Rig *rig = *state;
    rig_open(rig);
    SDL_SetWindowSize(rig->app->window.handle, 900, 500);
    rig_frame(rig);

    rig_open(rig);

    SDL_Point size;
    SDL_GetWindowSize(rig->app->window.handle, &size.x, &size.y);
    assert_int_equal(size.x, 900);
    assert_int_equal(size.y, 500);
    tap(rig, KEY(F11));
    rig_open(rig);
    assert_int_equal(rig->context->profile.window_width, 900);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(frames_go_on_while_settings_wait_for_the_disk_and_nothing_is_lost),
        RIG_TEST(coming_back_to_the_window_takes_up_another_clients_changes),
        RIG_TEST(a_lost_audio_device_is_opened_again),
        RIG_TEST(an_audio_device_that_comes_late_is_opened),
        RIG_TEST(the_window_opens_at_the_size_that_it_last_had_outside_full_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
