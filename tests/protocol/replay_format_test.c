// Files that this release did not write: from releases with other tables, and from nobody honest.
#include <stdlib.h>
#include <string.h>

#include "common/defs/ghost_kind.h"
#include "common/defs/mode.h"
#include "common/defs/weapon.h"
#include "protocol/replay/format.h"
#include "protocol/replay/playback.h"
#include "protocol/replay/reader.h"
#include "tests/support/sketch.h"
#include "tests/support/test.h"

// The lists of a release that has reordered every table, dropped from some and added to others.
static const char *const FOREIGN_SCHEMA[] = {
    "kind altitude at.y state variant at.x hearts", // Fields of an entity,
    "weather lives outcome",                        // the status,
    "value loudness type actor",                    // an event
    "is_present cloak team",                        // and a seat.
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
#define ENTITY(slot, kind, state, variant, x, y, hearts) \
    (slot) + 1, 0x7F, UP(kind), UP(99), y, UP(state), UP(variant), x, hearts
#define EVENT(type, value, actor) 0xF, UP(value), UP(11), UP(type), actor
#define NOTHING_BEFORE_ENTITIES 0, 0, 0, 0, 0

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
static DecodedFrame *read_foreign(const uint64_t *numbers, int count)
{
    Bytes file = {0};
    Bytes body = {0};
    summary_put(&file, &(ReplaySummary){.mode = MODE_COOP});
    for (int i = 0; i < COUNT_OF(FOREIGN_SCHEMA); i++) {
        put_words(&body, FOREIGN_SCHEMA[i]);
    }
    bytes_put_chunk(&file, CHUNK_SCHEMA, &body);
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
    ReplayReader *reader = replay_reader_open(file.data, file.size, &error);
    assert_non_null(reader);
    DecodedFrame *decoded = NEW(DecodedFrame);
    assert_true(replay_reader_next(reader, decoded));
    replay_reader_free(reader);
    return decoded;
}
#define READ_FOREIGN(...) \
    read_foreign((const uint64_t[]){__VA_ARGS__}, COUNT_OF(((const uint64_t[]){__VA_ARGS__})))

static void decoded_frame_free(DecodedFrame *decoded)
{
    view_free(&decoded->view);
    free(decoded);
}

TEST(entities_are_matched_by_name_after_tables_change)
{
    DecodedFrame *decoded = READ_FOREIGN(
        NOTHING_BEFORE_ENTITIES, ENTITY(3, PLAYER, 0, 0, UP(300), UP(100), UP(2)),
        ENTITY(70, GHOST, 1, 1, UP(5), UP(6), 0), ENTITY(71, DRAGON, 0, 1, UP(7), UP(8), 0),
        ENTITY(72, GHOST, 0, 0, UP(9), UP(9), 0), 0, 0, 0);

    const EntityState expected[] = {
        {.slot = 3,
         .type = ENTITY_PLAYER,
         .variant = WEAPON_BOW,
         .state = AVATAR_DOWN,
         .at = {300, 100},
         .hearts = 2},
        {.slot = 70,
         .type = ENTITY_GHOST,
         .variant = GHOST_SNUFFER,
         .state = GHOST_STUNNED,
         .at = {5, 6}},
        // No dragon; and a sulking wraith is shown as the first ghost in its first state.
        {.slot = 72, .type = ENTITY_GHOST, .at = {9, 9}},
    };
    assert_int_equal(decoded->view.entity_count, COUNT_OF(expected));
    assert_memory_equal(decoded->view.entities, expected, sizeof expected);
    decoded_frame_free(decoded);
}

TEST(the_status_and_the_roster_are_matched_by_name_after_tables_change)
{
    DecodedFrame *decoded =
        READ_FOREIGN(0, 0x3, UP(40), UP(2), 6, 0x7, UP(1), UP(12), UP(TEAM_MOON), 0, 0, 0, 0, 0, 0);

    assert_memory_equal(&decoded->view.status, (&(Status){.falls = FALLS_UNKNOWN, .lives = 2}),
                        sizeof(Status));
    assert_true(decoded->roster.members[5].is_present);
    assert_int_equal(decoded->roster.members[5].team, TEAM_MOON);
    assert_int_equal(decoded->roster.members[5].score, 0);
    assert_memory_equal(&decoded->roster.members[5].outfit, &(Outfit){0}, sizeof(Outfit));
    decoded_frame_free(decoded);
}

TEST(events_and_the_kinds_in_them_are_matched_by_name_after_tables_change)
{
    DecodedFrame *decoded = READ_FOREIGN(NOTHING_BEFORE_ENTITIES, 0, 0, 2, EVENT(SNEEZE, 1, UP(1)),
                                         EVENT(PICKUP, KEY, UP(4)));

    assert_int_equal(decoded->view.event_count, 1);
    assert_int_equal(decoded->view.events[0].type, EVENT_PICKUP);
    assert_int_equal(decoded->view.events[0].value, ENTITY_KEY);
    assert_int_equal(decoded->view.events[0].actor, 4);
    decoded_frame_free(decoded);
}

TEST(numbers_out_of_range_are_brought_within_it)
{
    DecodedFrame *decoded =
        READ_FOREIGN(0, 0x4, UP(999), 1, 0x4, DOWN(5), 0, 0, 0,
                     ENTITY(0, PLAYER, 200, 200, DOWN(9), UP(INT32_MAX), UP(77)), 0, 0, 1,
                     EVENT(PICKUP, 500, UP(1000000)));

    const EntityState *entity = view_find(&decoded->view, 0);
    assert_in_range(entity->variant, 0, entity_type_variant_count(ENTITY_PLAYER) - 1);
    assert_in_range(entity->state, 0, entity_type_state_count(ENTITY_PLAYER) - 1);
    assert_true(vec_equal(entity->at, (Vec){0, POSITION_MAX}));
    assert_int_equal(entity->hearts, HEARTS_MAX);
    assert_in_range(decoded->view.status.outcome, 0, OUTCOME_COUNT - 1);
    assert_int_equal(decoded->roster.members[0].team, TEAM_NONE);
    assert_in_range(decoded->view.events[0].value, 0, ENTITY_TYPE_COUNT - 1);
    assert_in_range(decoded->view.events[0].actor, 0, SLOTS_MAX - 1);
    decoded_frame_free(decoded);
}

TEST(what_no_world_could_hold_is_left_out)
{
    DecodedFrame *decoded =
        READ_FOREIGN(NOTHING_BEFORE_ENTITIES, ENTITY(1, GHOST, 0, 0, 0, 0, 0),
                     ENTITY(ROOM_PLAYERS_MAX, PLAYER, 0, 0, 0, 0, 0),
                     ENTITY(80, 250, 0, 0, 0, 0, 0), 0, 0, 2, EVENT(DASH, 0, 0), EVENT(250, 0, 0));
    assert_int_equal(decoded->view.entity_count + decoded->view.event_count, 0);
    decoded_frame_free(decoded);

    decoded = READ_FOREIGN(NOTHING_BEFORE_ENTITIES, ENTITY(SLOTS_MAX, KEY, 0, 0, 0, 0, 0), 0, 0, 0);
    assert_int_equal(decoded->view.entity_count, 0);
    decoded_frame_free(decoded);
}

TEST(a_name_cannot_smuggle_in_control_characters)
{
    DecodedFrame *decoded = READ_FOREIGN(0, 0, 0, 1, 3, 'A', '\x1B', '\n', 0, 0, 0, 0, 0);
    assert_string_equal(decoded->roster.members[0].name, "A??");
    decoded_frame_free(decoded);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entities_are_matched_by_name_after_tables_change),
        cmocka_unit_test(the_status_and_the_roster_are_matched_by_name_after_tables_change),
        cmocka_unit_test(events_and_the_kinds_in_them_are_matched_by_name_after_tables_change),
        cmocka_unit_test(numbers_out_of_range_are_brought_within_it),
        cmocka_unit_test(what_no_world_could_hold_is_left_out),
        cmocka_unit_test(a_name_cannot_smuggle_in_control_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
