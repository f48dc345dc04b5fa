// Files that this release did not write: from releases with other tables, and from nobody honest.
#include <stdlib.h>
#include <string.h>

#include "common/ghosts/ghost_kind.h"
#include "common/modes/mode.h"
#include "common/weapons/weapon.h"
#include "protocol/replay/format.h"
#include "protocol/replay/playback.h"
#include "protocol/replay/reel.h"
#include "tests/support/sketch.h"
#include "tests/support/test.h"

// The lists of a release that has reordered every table, dropped from some and added to others.
static const char *const FOREIGN_LEGEND[] = {
    "kind altitude at.y state variant at.x hearts", // Fields of a figure,
    "weather lives outcome",                        // the status,
    "value loudness type actor",                    // an event
    "is_present hat team",                          // and a seat.
    "sneeze pickup dash",
    "dragon ghost player key",
    "red green", // Each kind's variants and states.
    "asleep",
    "wraith snuffer chaser",
    "sulking stunned",
    "bow sword",
    "down ready",
    "",
    "",
};
enum { DRAGON, GHOST, PLAYER, KEY };
enum { SNEEZE, PICKUP, DASH };

// A difference as it is stored.
#define UP(n) (2 * (uint64_t)(n))
#define DOWN(n) (UP(n) - 1)
// Each gives every field of its record.
#define FIGURE(slot, kind, state, variant, x, y, hearts) \
    (slot) + 1, 0x7F, UP(kind), UP(99), y, UP(state), UP(variant), x, hearts
#define EVENT(type, value, actor) 0xF, UP(value), UP(11), UP(type), actor
#define NOTHING_BEFORE_FIGURES 0, 0, 0, 0, 0

static void put_words(Bytes *bytes, const char *words)
{
    int count = words[0] != '\0';
    for (const char *at = words; *at; at++) {
        count += *at == ' ';
    }
    bytes_put_number(bytes, count);
    for (; count > 0; count--) {
        size_t size = strcspn(words, " ");
        bytes_put_number(bytes, size);
        bytes_put(bytes, words, size);
        words += size + 1;
    }
}

// A foreign file of one keyframe, which is made of these numbers.
static Still *read_foreign(const uint64_t *numbers, int count)
{
    Bytes file = {0};
    Bytes body = {0};
    summary_put(&file, &(ReplaySummary){.mode = MODE_COOP});
    for (int i = 0; i < COUNT_OF(FOREIGN_LEGEND); i++) {
        put_words(&body, FOREIGN_LEGEND[i]);
    }
    bytes_put_chunk(&file, CHUNK_LEGEND, &body);
    Level *level = sketch_level("PL\n");
    stored_level_put(&body, level);
    level_release(level);
    bytes_put_chunk(&file, CHUNK_LEVEL, &body);
    bytes_put_text(&body, "a chunk of a type that is yet to be invented");
    bytes_put_chunk(&file, 'X', &body);
    for (int i = 0; i < count; i++) {
        bytes_put_number(&body, numbers[i]);
    }
    bytes_put_chunk(&file, CHUNK_KEYFRAME, &body);
    free(body.data);

    Error error;
    Reel *reel = reel_open(file.data, file.size, &error);
    assert_non_null(reel);
    Still *still = NEW(Still);
    assert_true(reel_next(reel, still));
    reel_free(reel);
    return still;
}
#define READ_FOREIGN(...) \
    read_foreign((const uint64_t[]){__VA_ARGS__}, COUNT_OF(((const uint64_t[]){__VA_ARGS__})))

static void still_free(Still *still)
{
    view_free(&still->view);
    free(still);
}

TEST(figures_are_matched_by_name_after_tables_change)
{
    Still *still = READ_FOREIGN(
        NOTHING_BEFORE_FIGURES, FIGURE(3, PLAYER, 0, 0, UP(300), UP(100), UP(2)),
        FIGURE(70, GHOST, 1, 1, UP(5), UP(6), 0), FIGURE(71, DRAGON, 0, 1, UP(7), UP(8), 0),
        FIGURE(72, GHOST, 0, 0, UP(9), UP(9), 0), 0, 0, 0);

    const Figure expected[] = {
        {.slot = 3,
         .kind = KIND_PLAYER,
         .variant = WEAPON_BOW,
         .state = AVATAR_DOWN,
         .at = {300, 100},
         .hearts = 2},
        {.slot = 70,
         .kind = KIND_GHOST,
         .variant = GHOST_SNUFFER,
         .state = GHOST_STUNNED,
         .at = {5, 6}},
        // No dragon; and a sulking wraith is shown as the first ghost in its first state.
        {.slot = 72, .kind = KIND_GHOST, .at = {9, 9}},
    };
    assert_int_equal(still->view.figure_count, COUNT_OF(expected));
    assert_memory_equal(still->view.figures, expected, sizeof expected);
    still_free(still);
}

TEST(the_status_and_the_roster_are_matched_by_name_after_tables_change)
{
    Still *still =
        READ_FOREIGN(0, 0x3, UP(40), UP(2), 6, 0x7, UP(1), UP(12), UP(TEAM_MOON), 0, 0, 0, 0, 0, 0);

    assert_memory_equal(&still->view.status, &(Status){.lives = 2}, sizeof(Status));
    assert_true(still->roster.members[5].is_present);
    assert_int_equal(still->roster.members[5].team, TEAM_MOON);
    assert_int_equal(still->roster.members[5].score, 0);
    still_free(still);
}

TEST(events_and_the_kinds_in_them_are_matched_by_name_after_tables_change)
{
    Still *still = READ_FOREIGN(NOTHING_BEFORE_FIGURES, 0, 0, 2, EVENT(SNEEZE, 1, UP(1)),
                                EVENT(PICKUP, KEY, UP(4)));

    assert_int_equal(still->view.event_count, 1);
    assert_int_equal(still->view.events[0].type, EVENT_PICKUP);
    assert_int_equal(still->view.events[0].value, KIND_KEY);
    assert_int_equal(still->view.events[0].actor, 4);
    still_free(still);
}

TEST(numbers_out_of_range_are_brought_within_it)
{
    Still *still = READ_FOREIGN(0, 0x4, UP(999), 1, 0x4, DOWN(5), 0, 0, 0,
                                FIGURE(0, PLAYER, 200, 200, DOWN(9), UP(INT32_MAX), UP(77)), 0, 0,
                                1, EVENT(PICKUP, 500, UP(1000000)));

    const Figure *figure = view_find(&still->view, 0);
    assert_in_range(figure->variant, 0, kind_variant_count(KIND_PLAYER) - 1);
    assert_in_range(figure->state, 0, kind_state_count(KIND_PLAYER) - 1);
    assert_true(vec_equal(figure->at, (Vec){0, POSITION_MAX}));
    assert_int_equal(figure->hearts, HEARTS_FULL);
    assert_in_range(still->view.status.outcome, 0, OUTCOME_COUNT - 1);
    assert_int_equal(still->roster.members[0].team, TEAM_NONE);
    assert_in_range(still->view.events[0].value, 0, KIND_COUNT - 1);
    assert_in_range(still->view.events[0].actor, 0, SLOTS_MAX - 1);
    still_free(still);
}

TEST(what_no_world_could_hold_is_left_out)
{
    Still *still =
        READ_FOREIGN(NOTHING_BEFORE_FIGURES, FIGURE(1, GHOST, 0, 0, 0, 0, 0),
                     FIGURE(ROOM_PLAYERS_MAX, PLAYER, 0, 0, 0, 0, 0),
                     FIGURE(80, 250, 0, 0, 0, 0, 0), 0, 0, 2, EVENT(DASH, 0, 0), EVENT(250, 0, 0));
    assert_int_equal(still->view.figure_count + still->view.event_count, 0);
    still_free(still);

    still = READ_FOREIGN(NOTHING_BEFORE_FIGURES, FIGURE(SLOTS_MAX, KEY, 0, 0, 0, 0, 0), 0, 0, 0);
    assert_int_equal(still->view.figure_count, 0);
    still_free(still);
}

TEST(a_name_cannot_smuggle_in_control_characters)
{
    Still *still = READ_FOREIGN(0, 0, 0, 1, 3, 'A', '\x1B', '\n', 0, 0, 0, 0, 0);
    assert_string_equal(still->roster.members[0].name, "A??");
    still_free(still);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(figures_are_matched_by_name_after_tables_change),
        cmocka_unit_test(the_status_and_the_roster_are_matched_by_name_after_tables_change),
        cmocka_unit_test(events_and_the_kinds_in_them_are_matched_by_name_after_tables_change),
        cmocka_unit_test(numbers_out_of_range_are_brought_within_it),
        cmocka_unit_test(what_no_world_could_hold_is_left_out),
        cmocka_unit_test(a_name_cannot_smuggle_in_control_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
