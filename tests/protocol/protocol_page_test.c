// The vectors in docs/protocol.md are what the code writes.
#include "common/defs/mode.h"
#include "protocol/messages/commands.h"
#include "protocol/messages/message.h"
#include "protocol/snapshot/writer.h"
#include "tests/support/page.h"
#include "tests/support/test.h"

static void assert_packet(const char *name, const Packet *packet)
{
    page_assert_vector("protocol.md", name, packet->bytes, packet->size);
}

TEST(the_messages_match)
{
    static const Message MESSAGES[] = {
        {MESSAGE_HELLO, .hello = {.name = "Zoë", .password = "owl"}},
        {MESSAGE_JOIN, .join = {.kind = JOIN_NAMED,
                                .room = "den",
                                .mode = MODE_VERSUS,
                                .level = "arena",
                                .size = 8,
                                .fill_to = 4,
                                .bot_skill = 1,
                                .starts_at_once = true}},
        {MESSAGE_REQUEST, .request = {REQUEST_FOLLOW, 5}},
        {MESSAGE_ROOM, .room = {{"den", "Arena", MODE_VERSUS, ROOM_RUNNING, 2, 2, 8, true, false},
                                .you = 1,
                                .settings[SETTING_MODE].value = MODE_VERSUS,
                                .settings[SETTING_FILL_TO].value = 4,
                                .round = 3}},
        {MESSAGE_ROUND, .round = {1, MODE_VERSUS, 100, 2, 300}},
        {MESSAGE_EVENTS, .event_batch = {1, 600, 1, {{EVENT_LANTERN_LIT, 1, 64, {0, 0}, 2}}}},
    };
    for (int i = 0; i < COUNT_OF(MESSAGES); i++) {
        Packet packet;
        message_write(&MESSAGES[i], &packet);
        assert_packet(message_name(MESSAGES[i].type), &packet);
    }
}

TEST(the_commands_match)
{
    CommandBatch batch = {1,  300, true,
                          41, 2,   {{{{7, 0}, 10, 0}, 594}, {{{7, 0}, 8, BUTTON_ATTACK}, 595}}};
    Packet packet;
    command_batch_write(&batch, &packet);
    assert_packet("commands", &packet);
}

static void assert_snapshot(const char *name, History *history, SnapshotWriter *writer, View *whole,
                            int applied, Avatar avatar)
{
    Packet packet;
    avatar_show(&avatar, &whole->entities[0]);
    history_record(history, whole);
    snapshot_write(writer, &(CommandAck){.applied = applied, .viewer = 1, .has_avatar = 1}, &avatar,
                   &packet);
    assert_packet(name, &packet);
}

TEST(the_snapshots_match)
{
    static const Level LEVEL = {.info.is_lit = true, .width = 32, .height = 18};
    History *history = history_new(&(RoundParams){&LEVEL, MODE_VERSUS, 100, 2});
    SnapshotWriter *writer = snapshot_writer_new(history, 1);
    View whole = {.level = &LEVEL, .tick = 600, .status.seconds_left = 170};
    *view_add_entity(&whole) =
        (EntityState){.slot = 1, .type = ENTITY_PLAYER, .hearts = 3, .team = TEAM_SUN};
    *view_add_entity(&whole) = (EntityState){.slot = 64, .type = ENTITY_LANTERN, .at = {2176, 640}};
    assert_snapshot("first snapshot", history, writer, &whole, 40,
                    (Avatar){.at = {1000, 700}, .velocity = {21, 0}, .aim = 10});

    snapshot_acknowledge(writer, 300);
    whole.tick = 602;
    whole.entity_count = 1;
    view_add_event(&whole, &(Event){EVENT_EMBER, 1, NO_SLOT, {1042, 700}, 0});
    assert_snapshot("second snapshot", history, writer, &whole, 42,
                    (Avatar){.at = {1042, 700}, .velocity = {21, 0}, .aim = 8});

    view_free(&whole);
    snapshot_writer_free(writer);
    history_free(history);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_messages_match),
        cmocka_unit_test(the_commands_match),
        cmocka_unit_test(the_snapshots_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
