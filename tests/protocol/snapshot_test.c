// Snapshots rebuild exactly what the server meant, whatever is lost and however much there is.
#include <stdlib.h>

#include "common/base/rng.h"
#include "common/level/builder.h"
#include "protocol/snapshot/reader.h"
#include "protocol/snapshot/writer.h"
#include "tests/support/test.h"

// A made-up world, whose entities may take any value that the field table allows.
typedef struct {
    Rng rng;
    Level *level;
    RoundParams params;
    EntityState entities[SLOTS_MAX];
    bool is_present[SLOTS_MAX];
    Embers embers;
    Avatar avatar;
    View whole;
    History *history;
    SnapshotWriter *writer;
    SnapshotReader reader;
    Packet packet;
} Wire;

static int open_wire(void **state)
{
    Wire *wire = *state = NEW(Wire);
    Error error;
    LevelBuilder *builder =
        builder_begin(&(LevelInfo){.is_lit = true}, LEVEL_SIDE_MAX, LEVEL_SIDE_MAX);
    builder_place(builder, &(Placement){.kind = "spawn"});
    builder_place(builder, &(Placement){.kind = "lantern", .tile = {1, 1}});
    wire->level = builder_finish(builder, &error);
    wire->params = (RoundParams){wire->level, 0, SLOTS_MAX, 2};
    wire->history = history_new(&wire->params);
    wire->writer = snapshot_writer_new(wire->history, 3);
    snapshot_reader_init(&wire->reader, &wire->params, 3);
    wire->whole = (View){.level = wire->level, .tick = -2, .embers = &wire->embers};
    return 0;
}

static int close_wire(void **state)
{
    Wire *wire = *state;
    snapshot_reader_free(&wire->reader);
    snapshot_writer_free(wire->writer);
    history_free(wire->history);
    view_free(&wire->whole);
    level_release(wire->level);
    free(wire);
    return 0;
}

static void scramble(Rng *rng, const FieldTable *table, int percent, void *record)
{
    for (int i = 0; i < table->count; i++) {
        const Field *field = &table->fields[i];
        if (rng_percent(rng, percent)) {
            field_set(field, record, rng_between(rng, field->min, field->max));
        }
    }
}

// Marked entities are sent from anywhere, so interest plays no part here.
static void change_entity(Wire *wire, int slot, int percent)
{
    EntityState *entity = &wire->entities[slot];
    scramble(&wire->rng, &ENTITY_FIELDS, percent, entity);
    entity->slot = slot;
    entity->type = slot < ROOM_PLAYERS_MAX ? ENTITY_PLAYER : max_int(entity->type, ENTITY_GHOST);
    entity->variant %= entity_type_variant_count(entity->type);
    entity->state %= entity_type_state_count(entity->type);
    entity->flags |= FLAG_MARKED;
    wire->is_present[slot] = true;
}

static void write_next(Wire *wire)
{
    wire->whole.tick += 2;
    wire->whole.entity_count = 0;
    for (int slot = 0; slot < SLOTS_MAX; slot++) {
        if (wire->is_present[slot]) {
            *view_add_entity(&wire->whole) = wire->entities[slot];
        }
    }
    history_record(wire->history, &wire->whole);
    CommandAck ack = {.applied = wire->whole.tick, .viewer = 0, .has_avatar = 1};
    snapshot_write(wire->writer, &ack, &wire->avatar, &wire->packet);
    wire->whole.event_count = 0;
}

static const View *deliver(Wire *wire, bool is_acknowledged)
{
    Error error;
    assert_int_equal(snapshot_read(&wire->reader, wire->packet.bytes, wire->packet.size, &error),
                     SNAPSHOT_READ);
    if (is_acknowledged) {
        snapshot_acknowledge(wire->writer, wire->reader.newest);
    }
    return &snapshot_at(&wire->reader, wire->reader.newest)->view;
}

static void expect_true_entities(const Wire *wire, const View *view)
{
    FOR_EACH_ENTITY(entity, view)
    {
        EntityState truth = wire->entities[entity->slot];
        assert_true(wire->is_present[entity->slot]);
        assert_true(abs(entity->at.x - truth.at.x) <= TILE / 16);
        assert_true(abs(entity->at.y - truth.at.y) <= TILE / 16);
        entity_quantise(&truth);
        assert_memory_equal(entity, &truth, sizeof truth);
    }
}

static void stir(Wire *wire)
{
    Rng *rng = &wire->rng;
    for (int i = 0; i < 12; i++) {
        int slot = rng_below(rng, 20) * 5; // As many wholly random entities as one packet holds.
        change_entity(wire, slot, rng_below(rng, 60));
        wire->is_present[slot] = slot == 0 || rng_percent(rng, 80);
    }
    scramble(rng, &AVATAR_FIELDS, 30, &wire->avatar);
    scramble(rng, &STATUS_FIELDS, 10, &wire->whole.status);
}

static void whatever_is_lost_each_snapshot_that_arrives_is_the_truth(void **state)
{
    Wire *wire = *state;
    for (int i = 0; i < 3000; i++) {
        stir(wire);
        write_next(wire);
        bool is_in_outage = i % 500 > 450;
        if (is_in_outage || rng_percent(&wire->rng, 30)) {
            continue;
        }
        const View *view = deliver(wire, rng_percent(&wire->rng, 40));
        assert_int_equal(view->tick, wire->whole.tick);
        assert_int_equal(view->entity_count, wire->whole.entity_count);
        expect_true_entities(wire, view);
        assert_memory_equal(&view->avatar, &wire->avatar, sizeof(Avatar));
        assert_memory_equal(&view->status, &wire->whole.status, sizeof(Status));
    }
}

static void entities_that_change_unseen_do_not_spoil_their_neighbours(void **state)
{
    Wire *wire = *state;
    int unseen = 0;
    for (int i = 0; i < 1000; i++) {
        stir(wire);
        for (int slot = 5; slot < 100; slot += 7) {
            wire->entities[slot].flags &= ~FLAG_MARKED;
        }
        write_next(wire);
        const View *view = deliver(wire, rng_percent(&wire->rng, 60));
        expect_true_entities(wire, view);
        FOR_EACH_ENTITY(entity, &wire->whole)
        {
            assert_true(view_find(view, entity->slot) || !(entity->flags & FLAG_MARKED));
        }
        unseen += wire->whole.entity_count - view->entity_count;
    }
    assert_true(unseen > 1000);
}

// Writes the next snapshot, and returns the number of the one that it is coded against.
static int32_t next_baseline(Wire *wire)
{
    write_next(wire);
    Codec codec = codec_reader(wire->packet.bytes, wire->packet.size);
    SnapshotHeader header = {0};
    header_codec(&codec, &header, history_newest(wire->history));
    return header.baseline;
}

static void an_acknowledgement_of_any_age_within_the_history_becomes_the_baseline(void **state)
{
    Wire *wire = *state;
    for (int age = 1; age < SNAPSHOT_HISTORY; age++) {
        int32_t first = history_newest(wire->history) + 1;
        for (int i = 0; i < age; i++) {
            stir(wire);
            write_next(wire);
            deliver(wire, false);
        }
        snapshot_acknowledge(wire->writer, first);
        assert_int_equal(next_baseline(wire), first);
        expect_true_entities(wire, deliver(wire, true));
    }
}

static void every_truncation_of_a_snapshot_is_refused(void **state)
{
    Wire *wire = *state;
    for (int i = 0; i < 30; i++) {
        stir(wire);
        write_next(wire);
        for (size_t size = 0; size < wire->packet.size; size++) {
            Error error;
            assert_int_equal(snapshot_read(&wire->reader, wire->packet.bytes, size, &error),
                             SNAPSHOT_MALFORMED);
        }
        deliver(wire, true);
    }
}

static void a_malformed_snapshot_does_not_displace_the_newest(void **state)
{
    Wire *wire = *state;
    Error error;
    stir(wire);
    write_next(wire);
    int entity_count = deliver(wire, false)->entity_count;
    for (int i = 0; i < SNAPSHOT_HISTORY; i++) {
        write_next(wire);
    }

    assert_int_equal(snapshot_read(&wire->reader, wire->packet.bytes, 8, &error),
                     SNAPSHOT_MALFORMED);

    const Snapshot *newest = snapshot_at(&wire->reader, wire->reader.newest);
    assert_true(newest && newest->view.entity_count == entity_count);
}

static void a_repeated_or_overtaken_snapshot_is_ignored(void **state)
{
    Wire *wire = *state;
    Error error;
    write_next(wire);
    Packet older = wire->packet;
    write_next(wire);
    deliver(wire, true);

    assert_int_equal(snapshot_read(&wire->reader, older.bytes, older.size, &error),
                     SNAPSHOT_IGNORED);
    assert_int_equal(snapshot_read(&wire->reader, wire->packet.bytes, wire->packet.size, &error),
                     SNAPSHOT_IGNORED);
}

static void fill_every_slot(Wire *wire)
{
    for (int slot = 0; slot < SLOTS_MAX; slot++) {
        change_entity(wire, slot, 100);
        wire->entities[slot].velocity = (Vec){0};
    }
}

static int snapshots_until_whole(Wire *wire)
{
    for (int count = 1; count < 200; count++) {
        write_next(wire);
        const View *view = deliver(wire, true);
        expect_true_entities(wire, view);
        assert_non_null(view_find(view, 0));
        if (view->entity_count == SLOTS_MAX) {
            return count;
        }
    }
    return -1;
}

static void what_does_not_fit_follows_and_then_costs_nothing(void **state)
{
    Wire *wire = *state;
    fill_every_slot(wire);
    assert_in_range(snapshots_until_whole(wire), 2, 100);
    write_next(wire);
    assert_in_range(wire->packet.size, 1, 6);

    fill_every_slot(wire);
    assert_in_range(snapshots_until_whole(wire), 2, 100);
}

static void the_nearest_entities_go_first(void **state)
{
    Wire *wire = *state;
    fill_every_slot(wire);
    write_next(wire);
    const View *view = deliver(wire, true);

    int furthest_sent = 0;
    int nearest_left = INT32_MAX;
    FOR_EACH_ENTITY(entity, &wire->whole)
    {
        Vec away = vec_sub(entity->at, wire->entities[0].at);
        int distance = abs(away.x) + abs(away.y);
        furthest_sent =
            view_find(view, entity->slot) ? max_int(furthest_sent, distance) : furthest_sent;
        nearest_left =
            view_find(view, entity->slot) ? nearest_left : min_int(nearest_left, distance);
    }
    assert_true(furthest_sent > 0 && furthest_sent <= nearest_left + TILE / 4);
}

static void the_embers_in_view_stay_true_as_the_viewer_travels(void **state)
{
    Wire *wire = *state;
    memset(&wire->embers, 0xA5, sizeof wire->embers);
    change_entity(wire, 0, 0);
    for (int step = 0; step < 900; step++) {
        Vec tile = {20 + step / 5, 20 + step / 6};
        wire->entities[0].at = tile_centre(tile);
        Vec eaten = {tile.x + rng_between(&wire->rng, -16, 16),
                     tile.y + rng_between(&wire->rng, -9, 9)};
        embers_set(&wire->embers, eaten, !embers_has(&wire->embers, eaten));
        write_next(wire);
        if (step > 3 && rng_percent(&wire->rng, 25)) {
            continue;
        }
        const View *view = deliver(wire, step <= 3 || rng_percent(&wire->rng, 70));
        for (int i = 0; step > 3 && i < 33 * 19; i++) {
            Vec near = {tile.x - 16 + i % 33, tile.y - 9 + i / 33};
            assert_int_equal(embers_has(view->embers, near), embers_has(&wire->embers, near));
        }
    }
}

static void an_unreliable_event_arrives_with_its_place_to_a_quarter_tile(void **state)
{
    Wire *wire = *state;
    change_entity(wire, 0, 0);
    change_entity(wire, 70, 0);
    view_add_event(&wire->whole, &(Event){EVENT_GHOST_CAUGHT, 0, 70, {1000, 700}, 400});
    view_add_event(&wire->whole, &(Event){EVENT_FLARE, 0, NO_SLOT, {0, 0}, 0});
    write_next(wire);

    const View *view = deliver(wire, true);

    assert_int_equal(view->event_count, 1);
    Event event = view->events[0];
    assert_true(event.type == EVENT_GHOST_CAUGHT && event.actor == 0 && event.target == 70 &&
                event.value == 400);
    assert_true(vec_within(event.at, (Vec){1000, 700}, TILE / 4));
}

static void an_entity_that_cannot_exist_is_refused(void **state)
{
    Wire *wire = *state;
    Error error;
    change_entity(wire, 100, 0);
    wire->entities[100].type = ENTITY_PLAYER;
    write_next(wire);
    assert_int_equal(snapshot_read(&wire->reader, wire->packet.bytes, wire->packet.size, &error),
                     SNAPSHOT_MALFORMED);
    assert_string_equal(error.text, "entity: no such thing");
}

static void an_entity_past_the_rounds_last_slot_is_refused(void **state)
{
    Wire *wire = *state;
    Error error;
    wire->reader.params.slot_limit = 100;
    change_entity(wire, 100, 0);
    write_next(wire);
    assert_int_equal(snapshot_read(&wire->reader, wire->packet.bytes, wire->packet.size, &error),
                     SNAPSHOT_MALFORMED);
    assert_string_equal(error.text, "gap: out of range");
}

static void an_older_or_invented_acknowledgement_does_not_move_the_baseline(void **state)
{
    Wire *wire = *state;
    for (int i = 0; i < 3; i++) {
        write_next(wire);
    }
    snapshot_acknowledge(wire->writer, 2);
    snapshot_acknowledge(wire->writer, 1);
    snapshot_acknowledge(wire->writer, 1000);
    assert_int_equal(next_baseline(wire), 2);
}

static void a_snapshot_against_a_baseline_that_never_came_is_ignored(void **state)
{
    Wire *wire = *state;
    Error error;
    write_next(wire);
    snapshot_acknowledge(wire->writer, 0);
    write_next(wire);
    assert_int_equal(snapshot_read(&wire->reader, wire->packet.bytes, wire->packet.size, &error),
                     SNAPSHOT_IGNORED);
}

static void unreliable_events_past_the_limit_are_left_out(void **state)
{
    Wire *wire = *state;
    change_entity(wire, 0, 0);
    for (int i = 0; i <= SNAPSHOT_UNRELIABLE_EVENTS_MAX; i++) {
        view_add_event(&wire->whole, &(Event){.type = EVENT_HIT});
    }
    write_next(wire);
    assert_int_equal(deliver(wire, true)->event_count, SNAPSHOT_UNRELIABLE_EVENTS_MAX);
}

#define WIRE_TEST(name) cmocka_unit_test_setup_teardown(name, open_wire, close_wire)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WIRE_TEST(whatever_is_lost_each_snapshot_that_arrives_is_the_truth),
        WIRE_TEST(entities_that_change_unseen_do_not_spoil_their_neighbours),
        WIRE_TEST(an_acknowledgement_of_any_age_within_the_history_becomes_the_baseline),
        WIRE_TEST(every_truncation_of_a_snapshot_is_refused),
        WIRE_TEST(a_malformed_snapshot_does_not_displace_the_newest),
        WIRE_TEST(a_repeated_or_overtaken_snapshot_is_ignored),
        WIRE_TEST(what_does_not_fit_follows_and_then_costs_nothing),
        WIRE_TEST(the_nearest_entities_go_first),
        WIRE_TEST(the_embers_in_view_stay_true_as_the_viewer_travels),
        WIRE_TEST(an_unreliable_event_arrives_with_its_place_to_a_quarter_tile),
        WIRE_TEST(an_entity_that_cannot_exist_is_refused),
        WIRE_TEST(an_entity_past_the_rounds_last_slot_is_refused),
        WIRE_TEST(an_older_or_invented_acknowledgement_does_not_move_the_baseline),
        WIRE_TEST(a_snapshot_against_a_baseline_that_never_came_is_ignored),
        WIRE_TEST(unreliable_events_past_the_limit_are_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
