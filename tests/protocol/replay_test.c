// Recording a real round and playing it back.
#include <stdlib.h>
#include <string.h>

#include "common/defs/mode.h"
#include "protocol/replay/format.h"
#include "protocol/replay/playback.h"
#include "protocol/replay/reader.h"
#include "tests/support/filming.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

enum { PLAYERS = 6, FRAMES = 12 * FILMING_FRAME_RATE + 1 };

static ReplayReader *open_part(const Bytes *bytes, size_t size, Error *error)
{
    return replay_reader_open(memcpy(memory_new(size + 1, 1), bytes->data, size), size, error);
}

static Playback *play_round(void)
{
    Bytes bytes = filming_record(MODE_VERSUS, PLAYERS, FRAMES);
    Error error;
    ReplayReader *reader = replay_reader_open(bytes.data, bytes.size, &error);
    assert_non_null(reader);
    return playback_new(reader);
}

static void assert_same_world(const View *a, const View *b)
{
    assert_int_equal(a->tick, b->tick);
    assert_memory_equal(&a->status, &b->status, sizeof a->status);
    assert_int_equal(a->entity_count, b->entity_count);
    assert_memory_equal(a->entities, b->entities, a->entity_count * sizeof(EntityState));
    assert_true(
        memcmp(a->embers, b->embers ? b->embers : &(Embers){0}, level_mask_size(a->level)) == 0);
}

static void assert_same_roster(const Roster *a, const Roster *b)
{
    for (int i = 0; i < ROOM_PLAYERS_MAX; i++) {
        assert_string_equal(a->members[i].name, b->members[i].name);
        assert_int_equal(a->members[i].is_present, b->members[i].is_present);
        assert_int_equal(a->members[i].is_bot, b->members[i].is_bot);
        assert_int_equal(a->members[i].team, b->members[i].team);
        assert_int_equal(a->members[i].score, b->members[i].score);
        assert_memory_equal(&a->members[i].outfit, &b->members[i].outfit, sizeof(Outfit));
    }
}

static void assert_round_comes_back(int mode, int players)
{
    Bytes bytes = filming_record(mode, players, FRAMES);
    Error error;
    ReplayReader *reader = replay_reader_open(bytes.data, bytes.size, &error);
    Filming *truth = filming_new(mode, players);
    DecodedFrame decoded = {0};
    int events = 0;

    for (int i = 0; i < FRAMES; i++) {
        filming_step(truth);
        assert_true(replay_reader_next(reader, &decoded));
        assert_same_world(&decoded.view, &truth->view);
        assert_same_roster(&decoded.roster, &truth->roster);
        assert_int_equal(decoded.view.event_count, truth->view.event_count);
        for (int j = 0; j < decoded.view.event_count; j++, events++) {
            assert_memory_equal(&decoded.view.events[j], &truth->view.events[j], sizeof(Event));
        }
    }

    assert_false(replay_reader_next(reader, &decoded));
    assert_true(events > 0);
    assert_int_equal(level_digest(reader->level), level_digest(truth->level));
    assert_int_equal(reader->keyframe_count, 3);
    assert_int_equal(reader->keyframes[1].tick - reader->keyframes[0].tick, 5 * TICK_RATE);
    view_free(&decoded.view);
    filming_free(truth);
    replay_reader_free(reader);
}

TEST(every_frame_of_every_mode_comes_back_exactly_with_its_level)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        assert_round_comes_back(mode, min_int(mode_at(mode)->players_max, PLAYERS));
    }
}

TEST(a_ping_is_played_back_to_its_own_side_only)
{
    Filming *truth = filming_new(MODE_HAUNT, 2);
    Bytes bytes = {0};
    ReplayWriter *writer = replay_begin("Den", MODE_HAUNT, truth->level, 0, &bytes);
    View view = {.level = truth->level, .mode = MODE_HAUNT};
    *view_add_entity(&view) = (EntityState){.slot = 0, .type = ENTITY_PLAYER};
    *view_add_entity(&view) = (EntityState){.slot = 1, .type = ENTITY_PLAYER, .team = TEAM_MOON};
    *view_add_entity(&view) = (EntityState){.slot = 70, .type = ENTITY_PING, .team = TEAM_MOON};
    view_add_event(&view, &(Event){EVENT_PING, .actor = 1, .target = 70});
    for (; view.tick < TICK_RATE; view.tick += 2) {
        replay_record(writer, &view, &truth->roster, &bytes);
    }
    replay_end(writer, &bytes);
    Playback *playback = playback_new(replay_reader_open(bytes.data, bytes.size, &(Error){{0}}));
    for (int viewer = 0; viewer < 2; viewer++) {
        playback_update(playback, SECOND / 10);
        const View *shown = playback_view(playback);
        assert_int_equal(shown->viewer, viewer);
        assert_int_equal(view_find(shown, 70) != NULL, viewer == 1);
        assert_int_equal(shown->event_count > 0, viewer == 1);
        playback_follow_next(playback, 1);
    }
    playback_free(playback);
    view_free(&view);
    filming_free(truth);
}

TEST(a_full_room_takes_under_eight_bytes_a_player_each_frame)
{
    Bytes bytes = filming_record(MODE_VERSUS, ROOM_PLAYERS_MAX, FRAMES);
    assert_in_range(bytes.size, FRAMES, (size_t)8 * ROOM_PLAYERS_MAX * FRAMES);
    free(bytes.data);
}

TEST(a_file_cut_at_any_byte_plays_every_whole_frame_before_the_cut)
{
    enum { SHORT = 20 };
    Filming *filming = filming_new(MODE_VERSUS, 2);
    Bytes bytes = {0};
    size_t frame_ends[SHORT];
    ReplayWriter *writer = replay_begin("Attic", MODE_VERSUS, filming->level, 0, &bytes);
    for (int i = 0; i < SHORT; i++) {
        filming_step(filming);
        replay_record(writer, &filming->view, &filming->roster, &bytes);
        frame_ends[i] = bytes.size;
    }
    replay_end(writer, &bytes);
    DecodedFrame decoded = {0};

    int whole_frames = 0;
    for (size_t size = 0; size <= bytes.size; size++) {
        whole_frames += whole_frames < SHORT && size == frame_ends[whole_frames];
        Error error;
        ReplayReader *reader = open_part(&bytes, size, &error);
        int played = 0;
        while (reader && replay_reader_next(reader, &decoded)) {
            played++;
        }
        assert_int_equal(played, whole_frames);
        if (reader) {
            replay_reader_free(reader);
        } else {
            assert_contains(error.text, size < REPLAY_MAGIC_SIZE ? "not a Gloam" : "cut short");
        }
    }
    view_free(&decoded.view);
    filming_free(filming);
    free(bytes.data);
}

static void the_summary_tells_the_length_of_a_whole_file_and_of_a_cut_one(void **state)
{
    Bytes bytes = filming_record(MODE_VERSUS, PLAYERS, FRAMES);
    ReplaySummary whole;
    ReplaySummary cut;
    Error error;

    assert_true(replay_summarise(filming_save(*state, &bytes, bytes.size).text, &whole, &error));
    assert_true(replay_summarise(filming_save(*state, &bytes, bytes.size / 2).text, &cut, &error));

    assert_string_equal(whole.room, "Attic");
    assert_string_equal(whole.level, "The Yard");
    assert_int_equal(whole.mode, MODE_VERSUS);
    assert_int_equal(whole.started_at, 1800000000);
    assert_int_equal(whole.length, 12 * SECOND);
    assert_in_range(cut.length, 3 * SECOND, 8 * SECOND);
    free(bytes.data);
}

static void a_file_that_cannot_be_played_is_named_with_the_cause(void **state)
{
    Error error;
    assert_null(playback_open(path_join(((Path *)*state)->text, "absent").text, &error));
    assert_contains(error.text, "absent: No such file");

    assert_null(playback_open(scratch_write(*state, "notes", "Buy more candles").text, &error));
    assert_contains(error.text, "notes: not a Gloam replay");

    ReplaySummary summary;
    Path newer = scratch_write(*state, "newer", REPLAY_MAGIC "\x02");
    assert_false(replay_summarise(newer.text, &summary, &error));
    assert_contains(error.text, "newer: recorded by a newer Gloam");
}

TEST(seeking_lands_on_the_same_world_as_playing_there)
{
    Playback *played = play_round();
    Playback *sought = play_round();
    for (Micros at = 0; at < 12 * SECOND; at += 250 * MILLISECOND) {
        playback_seek(sought, 12 * SECOND - at);
        playback_seek(sought, at);
        assert_same_world(playback_view(sought), playback_view(played));
        assert_same_roster(playback_roster(sought), playback_roster(played));
        assert_int_equal(playback_view(sought)->event_count, 0);
        playback_update(played, 250 * MILLISECOND);
    }
    playback_seek(sought, INT64_MAX);
    assert_same_world(playback_view(sought), playback_view(played));
    playback_seek(sought, INT64_MIN);
    assert_int_equal(playback_position(sought), 0);
    playback_free(played);
    playback_free(sought);
}

static Vec place_at(Playback *playback, Micros position)
{
    playback_seek(playback, position);
    return view_find(playback_view(playback), 0)->at;
}

TEST(entities_glide_between_frames)
{
    Playback *playback = play_round();
    int glides = 0;
    for (int tick = 0; tick < 2 * TICK_RATE; tick += FILMING_TICKS_PER_FRAME) {
        Vec from = place_at(playback, replay_time_of(tick));
        Vec middle = place_at(playback, replay_time_of(tick + 1));
        Vec to = place_at(playback, replay_time_of(tick + 2));
        assert_true(vec_within(middle, vec_scale(vec_add(from, to), 1, 2), 2));
        glides += !vec_equal(from, middle);
    }
    assert_true(glides > 10);
    playback_free(playback);
}

static void count_events(int speed, int counts[EVENT_TYPE_COUNT])
{
    Playback *playback = play_round();
    playback_set_speed(playback, speed);
    for (int left = 12 * 144 * 100 / speed + 10; left > 0; left--) {
        playback_update(playback, SECOND / 144);
        const View *view = playback_view(playback);
        for (int i = 0; i < view->event_count; i++) {
            counts[view->events[i].type]++;
        }
    }
    assert_int_equal(playback_position(playback), 12 * SECOND);
    playback_free(playback);
}

TEST(each_event_is_reported_once_at_any_speed)
{
    int expected[EVENT_TYPE_COUNT] = {0};
    Filming *truth = filming_new(MODE_VERSUS, PLAYERS);
    View before = {0};
    filming_step(truth);
    for (int i = 1; i < FRAMES; i++) {
        view_copy(&before, &truth->view);
        filming_step(truth);
        view_add_changes(&truth->view, &before, &truth->view, NO_PLAYER);
        for (int j = 0; j < truth->view.event_count; j++) {
            const Event *event = &truth->view.events[j];
            const EntityState *actor = view_find(&truth->view, event->actor);
            expected[event->type] +=
                event->type != EVENT_PING || actor->team == truth->view.entities->team;
        }
    }
    int slow[EVENT_TYPE_COUNT] = {0};
    int fast[EVENT_TYPE_COUNT] = {0};

    count_events(PLAYBACK_SPEED_MIN, slow);
    count_events(PLAYBACK_SPEED_MAX, fast);

    assert_true(expected[EVENT_DASH] > 0);
    assert_memory_equal(slow, expected, sizeof expected);
    assert_memory_equal(fast, expected, sizeof expected);
    view_free(&before);
    filming_free(truth);
}

TEST(pause_holds_the_position_and_speed_scales_it)
{
    Playback *playback = play_round();
    playback_set_speed(playback, 200);
    playback_update(playback, SECOND);
    assert_int_equal(playback_position(playback), 2 * SECOND);

    playback_set_paused(playback, true);
    playback_update(playback, SECOND);
    assert_true(playback_is_paused(playback));
    assert_int_equal(playback_position(playback), 2 * SECOND);
    assert_int_equal(playback_view(playback)->event_count, 0);

    playback_set_speed(playback, 0);
    assert_int_equal(playback_speed(playback), PLAYBACK_SPEED_MIN);
    playback_free(playback);
}

TEST(following_goes_round_the_players_and_passes_over_one_who_left)
{
    Playback *playback = play_round();
    assert_int_equal(playback_view(playback)->viewer, 0);
    playback_follow_next(playback, -1);
    assert_int_equal(playback_view(playback)->viewer, PLAYERS - 1);
    playback_follow_next(playback, 1);
    playback_follow_next(playback, 1);
    assert_int_equal(playback_view(playback)->viewer, 1);

    playback_seek(playback, 4 * SECOND);
    assert_int_equal(playback_view(playback)->viewer, 2);
    playback_seek(playback, 0);
    assert_int_equal(playback_view(playback)->viewer, 1);
    playback_free(playback);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_frame_of_every_mode_comes_back_exactly_with_its_level),
        cmocka_unit_test(a_ping_is_played_back_to_its_own_side_only),
        cmocka_unit_test(a_full_room_takes_under_eight_bytes_a_player_each_frame),
        cmocka_unit_test(a_file_cut_at_any_byte_plays_every_whole_frame_before_the_cut),
        SCRATCH_TEST(the_summary_tells_the_length_of_a_whole_file_and_of_a_cut_one),
        SCRATCH_TEST(a_file_that_cannot_be_played_is_named_with_the_cause),
        cmocka_unit_test(seeking_lands_on_the_same_world_as_playing_there),
        cmocka_unit_test(entities_glide_between_frames),
        cmocka_unit_test(each_event_is_reported_once_at_any_speed),
        cmocka_unit_test(pause_holds_the_position_and_speed_scales_it),
        cmocka_unit_test(following_goes_round_the_players_and_passes_over_one_who_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
