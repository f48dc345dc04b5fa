// A replay from the first release, which every later one must play. Never record it again.
#include "common/defs/ghost_kind.h"
#include "common/defs/keeper_lines.h"
#include "common/defs/mode.h"
#include "common/defs/weapon.h"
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

static void assert_entity(const View *view, EntityState expected)
{
    const EntityState *entity = view_find(view, expected.slot);
    assert_non_null(entity);
    assert_int_equal(entity->type, expected.type);
    assert_int_equal(entity->variant, expected.variant);
    assert_int_equal(entity->state, expected.state);
    assert_int_equal(entity->flags, expected.flags);
    assert_true(vec_equal(entity->at, expected.at));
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

    assert_int_equal(view->entity_count, 11);
    assert_entity(view, (EntityState){.slot = 0,
                                      .type = ENTITY_PLAYER,
                                      .variant = WEAPON_SWORD,
                                      .state = AVATAR_READY,
                                      .at = {1371, 167},
                                      .flags = FLAG_ARMOUR});
    assert_entity(view, (EntityState){.slot = 2,
                                      .type = ENTITY_PLAYER,
                                      .variant = WEAPON_SWORD,
                                      .state = AVATAR_DASH,
                                      .at = {1089, 90}});
    assert_entity(view, (EntityState){.slot = 64,
                                      .type = ENTITY_GHOST,
                                      .variant = GHOST_CHASER,
                                      .state = GHOST_INVESTIGATING,
                                      .at = {2428, 276}});
    assert_entity(
        view,
        (EntityState){.slot = 88, .type = ENTITY_LANTERN, .state = LANTERN_LIT, .at = {896, 128}});
    assert_entity(
        view,
        (EntityState){.slot = 89, .type = ENTITY_WEAPON, .variant = WEAPON_BOW, .at = {2688, 128}});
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
    assert_int_equal(values[EVENT_PICKUP], ENTITY_ARMOUR);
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
