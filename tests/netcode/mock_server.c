#include "tests/netcode/mock_server.h"

#include <stdlib.h>

#include "common/defs/mode.h"
#include "tests/support/sketch.h"
#include "tests/support/test.h"

int mock_server_setup(void **state)
{
    MockServer *mock = *state = NEW(MockServer);
    mock->level =
        sketch_level("P...............................................................\n"
                     "................................................................\n"
                     "...............................................................L\n");
    mock->params = (RoundParams){mock->level, MODE_VERSUS, MOCK_SLOTS, MOCK_INTERVAL};
    mock->history = history_new(&mock->params);
    mock->writer = snapshot_writer_new(mock->history, MOCK_STREAM);
    snapshot_reader_init(&mock->reader, &mock->params, MOCK_STREAM);

    mock->self = (CommandAck){.viewer = VIEWER, .has_avatar = true};
    mock->avatar.at = tile_centre((Vec){1, 1});
    mock->whole.level = mock->level;
    *view_add_entity(&mock->whole) =
        (EntityState){.slot = VIEWER, .team = TEAM_SUN, .at = mock->avatar.at};
    *view_add_entity(&mock->whole) =
        (EntityState){.slot = FOE, .team = TEAM_MOON, .at = tile_centre((Vec){3, 1})};
    return 0;
}

int mock_server_teardown(void **state)
{
    MockServer *mock = *state;
    snapshot_reader_free(&mock->reader);
    snapshot_writer_free(mock->writer);
    history_free(mock->history);
    view_free(&mock->whole);
    level_release(mock->level);
    free(mock);
    return 0;
}

void mock_server_write(MockServer *mock)
{
    history_record(mock->history, &mock->whole);
    snapshot_write(mock->writer, &mock->self, &mock->avatar, &mock->packet);
    mock->whole.tick += MOCK_INTERVAL;
    mock->whole.event_count = 0;
}

const View *mock_server_deliver(MockServer *mock)
{
    Error error;
    mock_server_write(mock);
    assert_int_equal(snapshot_read(&mock->reader, mock->packet.bytes, mock->packet.size, &error),
                     SNAPSHOT_READ);
    snapshot_acknowledge(mock->writer, mock->reader.newest);
    return &snapshot_at(&mock->reader, mock->reader.newest)->view;
}
