// A replay from the first release, which every later one must play. Never record it again.
#include "common/ghosts/ghost_kind.h"
#include "common/keeper/lines.h"
#include "common/modes/mode.h"
#include "common/weapons/weapon.h"
#include "protocol/replay/playback.h"
#include "tests/support/test.h"

static Playback *open_fixture(void)
{
    Error error;
    Playback *playback = playback_open(SOURCE_DIR "/tests/fixtures/round-v1" REPLAY_SUFFIX, &error);
    if (!playback) {
        fail_msg("%s", error.text);
    }
    return playback;
}

static void assert_figure(const View *view, Figure expected)
{
    const Figure *figure = view_find(view, expected.slot);
    assert_non_null(figure);
    assert_int_equal(figure->kind, expected.kind);
    assert_int_equal(figure->variant, expected.variant);
    assert_int_equal(figure->state, expected.state);
    assert_int_equal(figure->flags, expected.flags);
    assert_true(vec_equal(figure->at, expected.at));
}

static int count_embers(const View *view)
{
    int count = 0;
    for (int i = 0; i < view->level->width * view->level->height; i++) {
        count += embers_has(view->embers, (Vec){i % view->level->width, i / view->level->width});
    }
    return count;
}

TEST(it_tells_what_it_is)
{
    Playback *playback = open_fixture();
    const ReplaySummary *summary = playback_summary(playback);
    assert_string_equal(summary->room, "Attic");
    assert_string_equal(summary->level, "The Yard");
    assert_int_equal(summary->mode, MODE_COOP);
    assert_int_equal(summary->length, 7 * SECOND);
    assert_true(level_is_wall(playback_view(playback)->level, (Vec){6, 0}));
    assert_int_equal(level_count(playback_view(playback)->level, "lantern"), 3);
    playback_free(playback);
}

TEST(it_ends_as_the_round_did)
{
    Playback *playback = open_fixture();
    playback_seek(playback, 7 * SECOND);
    const View *view = playback_view(playback);
    const Member *members = playback_roster(playback)->members;

    assert_int_equal(view->figure_count, 11);
    assert_figure(view, (Figure){.slot = 0,
                                 .kind = KIND_PLAYER,
                                 .variant = WEAPON_SWORD,
                                 .state = AVATAR_READY,
                                 .at = {1371, 167},
                                 .flags = FLAG_ARMOUR});
    assert_figure(view, (Figure){.slot = 2,
                                 .kind = KIND_PLAYER,
                                 .variant = WEAPON_SWORD,
                                 .state = AVATAR_DASH,
                                 .at = {1089, 90}});
    assert_figure(view, (Figure){.slot = 64,
                                 .kind = KIND_GHOST,
                                 .variant = GHOST_CHASER,
                                 .state = GHOST_INVESTIGATING,
                                 .at = {2428, 276}});
    assert_figure(
        view, (Figure){.slot = 88, .kind = KIND_LANTERN, .state = LANTERN_LIT, .at = {896, 128}});
    assert_figure(
        view, (Figure){.slot = 89, .kind = KIND_WEAPON, .variant = WEAPON_BOW, .at = {2688, 128}});
    assert_int_equal(view->status.seconds_left, 155);
    assert_int_equal(view->status.scores[TEAM_NONE], 215);
    assert_int_equal(count_embers(view), 28);
    assert_string_equal(members[0].name, "Zoë 0");
    assert_int_equal(members[0].score, 45);
    assert_true(!members[1].is_present && members[2].is_bot);
    playback_free(playback);
}

TEST(its_events_mean_what_they_did)
{
    Playback *playback = open_fixture();
    playback_update(playback, 2 * SECOND);
    const View *view = playback_view(playback);
    int counts[EVENT_TYPE_COUNT] = {0};
    int values[EVENT_TYPE_COUNT] = {0};
    for (int i = 0; i < view->event_count; i++) {
        counts[view->events[i].type]++;
        values[view->events[i].type] = view->events[i].value;
    }
    assert_int_equal(counts[EVENT_EMBER], 7);
    assert_int_equal(counts[EVENT_LANTERN_LIT], 1);
    assert_int_equal(values[EVENT_PICKUP], KIND_ARMOUR);
    assert_int_equal(values[EVENT_KEEPER_SAYS], LINE_FIRST_LIGHT);
    playback_free(playback);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_tells_what_it_is),
        cmocka_unit_test(it_ends_as_the_round_did),
        cmocka_unit_test(its_events_mean_what_they_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
