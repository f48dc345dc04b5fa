// Types of tile, stats and tile masks: what they do, and that snapshots and replays carry them.
#include <stdlib.h>

#include "common/game/world/state.h"
#include "common/level/builder.h"
#include "protocol/messages/level_transfer.h"
#include "protocol/replay/reader.h"
#include "protocol/snapshot/reader.h"
#include "protocol/snapshot/writer.h"
#include "tests/support/sketch.h"
#include "tests/support/test.h"

static const char GROUND[] = "P.....=....................%...........L\n"
                             "~~~~~~..................................\n"
                             "//////..................................\n";
static const Vec GATE = {6, 0};
static const Vec HEDGE = {27, 0};
static const Command EAST = {.move = {MOVE_MAX, 0}};

static Avatar walk(const Level *level, Avatar avatar, Command command, int ticks)
{
    while (ticks-- > 0) {
        avatar_step(&avatar, command, level);
    }
    return avatar;
}

static Avatar in_row(int y)
{
    return (Avatar){.at = tile_centre((Vec){0, y})};
}

TEST(water_slows_ice_carries_and_a_gate_stops_feet_but_not_light)
{
    Level *level = sketch_level(GROUND);
    assert_int_equal(walk(level, in_row(1), EAST, 1).velocity.x, WALK_SPEED * 6 / 10);
    Avatar skater = walk(level, in_row(2), EAST, 30);
    assert_true(walk(level, skater, (Command){0}, 3).velocity.x > WALK_SPEED / 2);
    assert_int_equal(walk(level, skater, (Command){0}, 30).velocity.x, 0);
    assert_true(walk(level, in_row(0), EAST, 120).at.x < GATE.x * TILE);
    assert_true(sight_is_clear(level, in_row(0).at, tile_centre((Vec){26, 0})));
    assert_false(sight_is_clear(level, in_row(0).at, tile_centre((Vec){28, 0})));
    level_release(level);
}

TEST(stats_change_the_predicted_step)
{
    Level *level = sketch_level(GROUND);
    Avatar keen = in_row(0);
    keen.stats = (Stats){.speed = 100, .dash_wait = -50, .wind_up = -75, .recover = -75};
    Command dash = {.buttons = BUTTON_DASH};
    Command attack = {.buttons = BUTTON_ATTACK};
    assert_int_equal(walk(level, keen, EAST, 1).velocity.x, 2 * WALK_SPEED);
    assert_int_equal(walk(level, keen, dash, 1).dash_wait, DASH_WAIT_TICKS / 2);
    assert_int_equal(walk(level, keen, attack, 3).action.state, AVATAR_STRIKE);
    assert_int_equal(walk(level, in_row(0), attack, 3).action.state, AVATAR_WIND_UP);
    assert_int_equal(walk(level, walk(level, keen, attack, 1), (Command){0}, 17).action.state,
                     AVATAR_READY);
    level_release(level);
}

typedef struct {
    Transport transport;
    Download download;
    Level *level;
} Receiver;

static void receive(Transport *transport, int peer, Channel channel, const uint8_t *bytes,
                    size_t size)
{
    (void)peer;
    (void)channel;
    Receiver *receiver = (Receiver *)transport;
    Message message;
    Error error;
    assert_true(message_read(bytes, size, FROM_SERVER, &message, &error));
    if (message.type == MESSAGE_ROUND) {
        download_begin(&receiver->download, &message.round);
    } else {
        assert_true(download_add(&receiver->download, &message.level, &receiver->level, &error));
    }
}

static void assert_transferred(Level *level)
{
    static const TransportOps OPS = {.send = receive};
    Receiver receiver = {.transport.ops = &OPS};
    level_send(&(RoundParams){level, MODE_COOP, SLOTS_MAX, 2}, 0, &receiver.transport, 0);
    assert_true(level_digest(receiver.level) == level_digest(level));
    assert_int_equal(receiver.level->can_change, level->can_change);
    assert_int_equal(receiver.level->info.par_seconds, level->info.par_seconds);
    level_release(receiver.level);
    level_release(level);
}

TEST(a_levels_transfer_carries_every_type)
{
    assert_transferred(sketch_level_with(&(LevelInfo){.par_seconds = 40, .gusts = 3}, GROUND));
}

TEST(the_level_that_takes_the_most_bytes_is_transferred)
{
    LevelBuilder *builder = builder_begin(&(LevelInfo){0}, LEVEL_SIDE_MAX, LEVEL_SIDE_MAX);
    for (int i = 0; i < LEVEL_SIDE_MAX * LEVEL_SIDE_MAX; i++) {
        Vec tile = {i % LEVEL_SIDE_MAX, i / LEVEL_SIDE_MAX};
        builder_tile(builder, tile, i % 2 ? TILE_ICE : TILE_WATER);
    }
    builder_place(builder, &(Placement){.kind = "spawn"});
    builder_place(builder, &(Placement){.kind = "lantern"});
    Placement wordy = {.kind = "landmark", .tile = {LEVEL_SIDE_MAX - 1, LEVEL_SIDE_MAX - 1}};
    memset(wordy.detail, 'a', sizeof wordy.detail - 1);
    for (int i = 2; i < LEVEL_OBJECTS_MAX; i++) {
        builder_place(builder, &wordy);
    }
    assert_transferred(builder_finish(builder, &(Error){""}));
}

static World *open_world(Level *level)
{
    World *world = world_new(&(WorldSetup){.mode = MODE_COOP, .level = level});
    world_join(world, 0, TEAM_NONE);
    return world;
}

// The player walks east, and the gate opens before they reach it.
static void play_frame(World *world, View *whole)
{
    if (world->tick == 20) {
        assert_true(ground_change_tile(world, GATE));
        assert_false(ground_change_tile(world, GATE));
    }
    for (int i = 0; i < 2; i++) {
        world_command(world, 0, EAST, world->tick);
        world_step(world);
    }
    world_capture(world, whole);
}

static void assert_same_ground(const View *view, const View *whole)
{
    assert_int_equal(level_tile(view->level, GATE), TILE_FLOOR);
    assert_int_equal(level_tile(view->level, HEDGE), TILE_HEDGE);
    assert_int_equal(level_tile(view->level, (Vec){0, 2}), TILE_ICE);
    assert_true(view_is_explored(view, (Vec){18, 0}) && !view_is_explored(view, HEDGE));
    assert_memory_equal(view->explored, whole->explored, level_mask_size(whole->level));
}

TEST(a_late_joiner_on_a_lossy_link_gets_the_changed_tiles_and_the_map)
{
    Level *level = sketch_level(GROUND);
    World *world = open_world(level);
    RoundParams params = {level, MODE_COOP, world_slot_limit(world), 2};
    History *history = history_new(&params);
    SnapshotWriter *writer = snapshot_writer_new(history, 1);
    SnapshotReader *reader = NEW(SnapshotReader);
    snapshot_reader_init(reader, &params, 1);
    View whole = {0};
    for (int frame = 1; frame <= 90; frame++) {
        play_frame(world, &whole);
        history_record(history, &whole);
        Packet packet;
        snapshot_write(writer, &(CommandAck){0}, NULL, &packet);
        if (frame > 50 && frame % 3 == 0) {
            assert_int_equal(snapshot_read(reader, packet.bytes, packet.size, &(Error){""}),
                             SNAPSHOT_READ);
            snapshot_acknowledge(writer, reader->newest);
        }
    }
    assert_same_ground(&snapshot_at(reader, reader->newest)->view, &whole);
    Avatar predicted = walk(reader->params.level, in_row(0), EAST, world->tick);
    assert_true(vec_equal(predicted.at, world_avatar(world, 0)->at));
    assert_int_equal(level_tile(level, GATE), TILE_GATE);

    view_free(&whole);
    snapshot_reader_free(reader);
    free(reader);
    snapshot_writer_free(writer);
    history_free(history);
    world_free(world);
    level_release(level);
}

TEST(a_replay_shows_them_as_they_were_after_a_seek_either_way)
{
    static const Roster NOBODY;
    Level *level = sketch_level(GROUND);
    World *world = open_world(level);
    Bytes bytes = {0};
    ReplayWriter *writer = replay_begin("room", MODE_COOP, level, 0, &bytes);
    View whole = {0};
    for (int frame = 0; frame < 90; frame++) {
        play_frame(world, &whole);
        replay_record(writer, &whole, &NOBODY, &bytes);
    }
    replay_end(writer, &bytes);
    ReplayReader *reader = replay_reader_open(bytes.data, bytes.size, &(Error){""});
    DecodedFrame *decoded = NEW(DecodedFrame);
    replay_reader_seek(reader, whole.tick);
    assert_true(replay_reader_next(reader, decoded));
    assert_same_ground(&decoded->view, &whole);
    replay_reader_seek(reader, 0);
    assert_true(replay_reader_next(reader, decoded));
    assert_int_equal(level_tile(decoded->view.level, GATE), TILE_GATE);
    assert_false(view_is_explored(&decoded->view, (Vec){18, 0}));

    view_free(&decoded->view);
    free(decoded);
    replay_reader_free(reader);
    view_free(&whole);
    world_free(world);
    level_release(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(water_slows_ice_carries_and_a_gate_stops_feet_but_not_light),
        cmocka_unit_test(stats_change_the_predicted_step),
        cmocka_unit_test(a_levels_transfer_carries_every_type),
        cmocka_unit_test(the_level_that_takes_the_most_bytes_is_transferred),
        cmocka_unit_test(a_late_joiner_on_a_lossy_link_gets_the_changed_tiles_and_the_map),
        cmocka_unit_test(a_replay_shows_them_as_they_were_after_a_seek_either_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
