// Which sound each event makes, and from where.
#include "client/audio/game_audio.h"
#include "client/audio/sounds.h"
#include "common/defs/mode.h"
#include "common/defs/weapon.h"
#include "tests/support/test.h"

enum { VIEWER = 2, OTHER = 5, MIDDLE = 50 * TILE };

// The viewer, of the Sun's side, stands in the middle.
typedef struct {
    Level level;
    EntityState viewer;
    View view;
    GameAudio game_audio;
} Ears;

static void ears_start(Ears *ears)
{
    *ears = (Ears){.level = {.width = 100, .height = 100},
                   .viewer = {.slot = VIEWER, .team = TEAM_SUN, .at = {MIDDLE, MIDDLE}}};
    ears->view = (View){.level = &ears->level,
                        .mode = MODE_VERSUS,
                        .viewer = VIEWER,
                        .entities = &ears->viewer,
                        .entity_count = 1};
}

static Cue hear_from(Ears *ears, int type, int actor, int value, int tiles_right)
{
    Event event = {type, actor, NO_SLOT, {MIDDLE + tiles_right * TILE, MIDDLE}, value};
    return game_audio_cue(&ears->game_audio, &ears->view, &event);
}

static Cue hear(Ears *ears, int type, int value)
{
    return hear_from(ears, type, VIEWER, value, 0);
}

static bool is_effect(int sound)
{
    return sound >= 0 && sound < SOUND_COUNT && !sound_file(sound)->is_music;
}

TEST(every_event_type_has_an_effect_whatever_its_value)
{
    Ears ears;
    ears_start(&ears);
    for (int type = 0; type < EVENT_TYPE_COUNT; type++) {
        if (!is_effect(hear(&ears, type, 0).sound) ||
            !is_effect(hear(&ears, type, EVENT_VALUE_MAX).sound)) {
            fail_msg("the event \"%s\" has no sound", event_name(type));
        }
    }
}

TEST(every_weapon_has_sounds_of_its_own)
{
    Ears ears;
    ears_start(&ears);
    bool is_taken[SOUND_COUNT] = {false};
    for (int i = 0; i < 2 * WEAPON_COUNT; i++) {
        int sound = hear(&ears, i % 2 ? EVENT_STRIKE : EVENT_WIND_UP, i / 2).sound;
        assert_true(is_effect(sound) && !is_taken[sound]);
        is_taken[sound] = true;
    }
}

TEST(a_charged_shutter_and_a_respawns_countdown_each_sound_once)
{
    GameAudio game_audio = {0};
    EntityState self = {.countdown = 4};
    View view = {.entities = &self, .entity_count = 1};
    assert_int_equal(game_audio_self_cue(&game_audio, &view).sound, NO_SOUND);
    self.countdown = 3;
    assert_int_equal(game_audio_self_cue(&game_audio, &view).sound, SOUND_COUNTDOWN);
    self.flags = FLAG_CHARGED;
    assert_int_equal(game_audio_self_cue(&game_audio, &view).sound, SOUND_SHUTTER_CHARGED);
    assert_int_equal(game_audio_self_cue(&game_audio, &view).sound, NO_SOUND);
}

TEST(the_music_follows_the_directors_mood)
{
    static const DirectorMood RISING[] = {MOOD_REST, MOOD_BUILD, MOOD_PEAK, MOOD_CLIMAX};
    Status status = {.seconds_left = 90, .seconds_total = 240};
    float before = -1;
    for (int i = 0; i < COUNT_OF(RISING); i++) {
        status.mood = RISING[i];
        assert_true(game_audio_tension(&status) > before + 0.2F);
        before = game_audio_tension(&status);
    }
}

TEST(events_are_placed_around_the_viewer)
{
    Ears ears;
    ears_start(&ears);
    Cue own = hear(&ears, EVENT_DASH, 0);
    Cue near_left = hear_from(&ears, EVENT_DASH, OTHER, 0, -3);
    Cue far_right = hear_from(&ears, EVENT_DASH, OTHER, 0, 12);

    assert_true(own.pan == 0 && own.distance == 0);
    assert_true(near_left.pan < -0.1F && far_right.pan > 0.7F);
    assert_true(near_left.distance > 0 && near_left.distance < far_right.distance);
}

TEST(a_lit_lantern_carries_across_the_maze_and_a_dash_does_not)
{
    Ears ears;
    ears_start(&ears);
    Cue unseen = hear_from(&ears, EVENT_SNUFFING, NO_SLOT, 0, -114);

    assert_true(hear_from(&ears, EVENT_DASH, OTHER, 0, 45).distance == 1);
    assert_true(hear_from(&ears, EVENT_LANTERN_LIT, OTHER, 0, 45).distance < 0.6F);
    assert_true(unseen.distance < 0.6F && unseen.pan == 0);
}

TEST(being_hit_sounds_unlike_hitting)
{
    Ears ears;
    ears_start(&ears);
    Event blow = {.type = EVENT_HIT, .actor = OTHER, .target = VIEWER};
    assert_int_equal(game_audio_cue(&ears.game_audio, &ears.view, &blow).sound, SOUND_HURT);
    assert_int_equal(hear(&ears, EVENT_HIT, 0).sound, SOUND_HIT);
}

TEST(a_run_of_embers_climbs_a_scale_until_it_is_broken)
{
    Ears ears;
    ears_start(&ears);
    ears.view.tick = 1000;
    for (int step = 0; step < 4; step++, ears.view.tick += 12) {
        assert_int_equal(hear(&ears, EVENT_EMBER, 0).step, step);
        assert_int_equal(hear_from(&ears, EVENT_EMBER, OTHER, 0, 1).step, 0);
    }
    ears.view.tick += TICK_RATE;
    assert_int_equal(hear(&ears, EVENT_EMBER, 0).step, 0);
}

TEST(the_lantern_chime_rises_with_progress_and_sours_for_the_other_side)
{
    Ears ears;
    ears_start(&ears);
    ears.view.status = (Status){.lantern_total = 8, .lanterns[TEAM_SUN] = 1};
    int first = hear(&ears, EVENT_LANTERN_LIT, TEAM_SUN).step;
    ears.view.status.lanterns[TEAM_SUN] = 8;

    assert_int_equal(first, 0);
    assert_int_equal(hear(&ears, EVENT_LANTERN_LIT, TEAM_SUN).step, 4);
    assert_int_equal(hear(&ears, EVENT_LANTERN_LIT, TEAM_MOON).sound, SOUND_LANTERN_LOST);
}

TEST(the_jingle_suits_how_the_round_went_for_the_viewer)
{
    static const struct {
        int mode, outcome, winner, sound;
    } CASES[] = {
        {MODE_COOP, OUTCOME_ALL_LIT, TEAM_NONE, SOUND_VICTORY},
        {MODE_COOP, OUTCOME_ALL_DOWN, TEAM_NONE, SOUND_DEFEAT},
        {MODE_COOP, OUTCOME_CLOCK_EXPIRED, TEAM_NONE, SOUND_TIME_UP},
        {MODE_VERSUS, OUTCOME_CLOCK_EXPIRED, TEAM_SUN, SOUND_VICTORY},
        {MODE_VERSUS, OUTCOME_WON, TEAM_MOON, SOUND_DEFEAT},
        {MODE_VERSUS, OUTCOME_CLOCK_EXPIRED, TEAM_NONE, SOUND_TIME_UP},
    };
    Ears ears;
    ears_start(&ears);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        ears.view.mode = CASES[i].mode;
        ears.view.status.winner = CASES[i].winner;
        assert_int_equal(hear(&ears, EVENT_ENDED, CASES[i].outcome).sound, CASES[i].sound);
    }
}

TEST(tension_rises_with_every_second_from_calm_to_full)
{
    Status status = {.seconds_left = 180, .seconds_total = 180};
    assert_true(game_audio_tension(&status) == 0);
    while (status.seconds_left > 0) {
        float before = game_audio_tension(&status);
        status.seconds_left--;
        assert_true(game_audio_tension(&status) > before);
    }
    assert_true(game_audio_tension(&status) == 1);
    assert_true(game_audio_tension(&(Status){0}) == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_event_type_has_an_effect_whatever_its_value),
        cmocka_unit_test(every_weapon_has_sounds_of_its_own),
        cmocka_unit_test(a_charged_shutter_and_a_respawns_countdown_each_sound_once),
        cmocka_unit_test(the_music_follows_the_directors_mood),
        cmocka_unit_test(events_are_placed_around_the_viewer),
        cmocka_unit_test(a_lit_lantern_carries_across_the_maze_and_a_dash_does_not),
        cmocka_unit_test(being_hit_sounds_unlike_hitting),
        cmocka_unit_test(a_run_of_embers_climbs_a_scale_until_it_is_broken),
        cmocka_unit_test(the_lantern_chime_rises_with_progress_and_sours_for_the_other_side),
        cmocka_unit_test(the_jingle_suits_how_the_round_went_for_the_viewer),
        cmocka_unit_test(tension_rises_with_every_second_from_calm_to_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
