// Nothing that a lamplighter's or a spectator's client is sent tells where a hidden haunter is.
// The test reads the server's packets as a changed client could, masking nothing, and judges them
// by its own geometry. Sounds are made from the events and the entities, so that covers them too.
#include <stdlib.h>

#include "common/defs/haunt.h"
#include "common/game/world/state.h"
#include "protocol/snapshot/reader.h"
#include "tests/netcode/fixture.h"

enum { LISTENERS = 3 };

typedef struct {
    TestClient *test_client;
    SnapshotReader reader;
    bool is_reading;
    int hidden, shown, events, warnings, fallen; // Counts of what it was tried with.
} Listener;

typedef struct {
    Listener listeners[LISTENERS];
} Tap;

static bool shines_on(const Level *level, Vec from, int radius, Vec point)
{
    return vec_within(from, point, radius + HAUNTER_MARGIN) && sight_is_clear(level, from, point);
}

static bool is_in_light(const View *truth, const EntityState *viewer, const EntityState *haunter)
{
    FOR_EACH_ENTITY(light, truth)
    {
        bool is_lamp =
            light->type == ENTITY_PLAYER && light->team == TEAM_NONE && light->hearts > 0;
        bool is_lantern =
            light->type == ENTITY_LANTERN && light->state == LANTERN_LIT && viewer->hearts > 0;
        if ((is_lamp && shines_on(truth->level, light->at, lamp_radius(light), haunter->at)) ||
            (is_lantern && shines_on(truth->level, light->at, LANTERN_RADIUS, haunter->at))) {
            return true;
        }
    }
    return false;
}

// As docs/haunt.md states it.
static bool may_be_shown(const View *truth, const EntityState *viewer, const EntityState *haunter)
{
    Vec away = vec_sub(haunter->at, sight_view_centre(truth->level, viewer->at));
    bool is_in_view = abs(away.x) <= VIEW_WIDTH / 2 + INTEREST_MARGIN &&
                      abs(away.y) <= VIEW_HEIGHT / 2 + INTEREST_MARGIN;
    return haunter->flags & FLAG_MARKED ||
           (is_in_view && (haunter->flags & FLAG_SPOTTED ||
                           (haunter->hearts > 0 && is_in_light(truth, viewer, haunter))));
}

static void assert_untold(const View *heard, const EntityState *haunter)
{
    FOR_EACH_ENTITY(entity, heard)
    {
        assert_int_not_equal(entity->slot, haunter->slot);
        assert_true(entity->type != ENTITY_PING || entity->team == TEAM_NONE);
        assert_true(entity->link != haunter->slot || haunter->slot == 0);
    }
    for (const Event *event = heard->events; event < heard->events + heard->event_count; event++) {
        assert_true(event->actor != haunter->slot && event->target != haunter->slot);
        // The test's own noise is the only pickup here, and is made nowhere but at a haunter.
        assert_false(event->type == EVENT_PICKUP && event->value == haunter->slot);
    }
}

static void judge_snapshot(Listener *listener, const View *heard, const View *truth)
{
    const EntityState *viewer = view_find(truth, heard->viewer);
    assert_non_null(viewer);
    assert_int_equal(viewer->team, TEAM_NONE);
    listener->warnings += (viewer->flags & FLAG_HAUNTER_NEAR) != 0;
    listener->fallen += viewer->hearts == 0;
    FOR_EACH_ENTITY(haunter, truth)
    {
        if (haunter->type != ENTITY_PLAYER || haunter->team != TEAM_HAUNTERS) {
            continue;
        }
        if (may_be_shown(truth, viewer, haunter)) {
            listener->shown += view_find(heard, haunter->slot) != NULL;
        } else {
            assert_untold(heard, haunter);
            listener->hidden++;
        }
    }
}

// They carry no place, and name a haunter only in a fall or at the lantern that it snuffs.
static void judge_events(Listener *listener, const EventBatch *batch)
{
    const Room *room = test_client_room(listener->test_client);
    for (const Event *event = batch->events; event < batch->events + batch->count; event++) {
        listener->events++;
        assert_true(vec_equal(event->at, (Vec){0}));
        bool names_haunter = player_is_haunter(room->round->world, event->actor) ||
                             player_is_haunter(room->round->world, event->target);
        assert_true(!names_haunter || event->type == EVENT_DOWN || event->type == EVENT_SNUFFING ||
                    event->type == EVENT_LANTERN_OUT);
    }
}

static void read_snapshot(Listener *listener, const uint8_t *bytes, size_t size)
{
    const Room *room = test_client_room(listener->test_client);
    const Seat *seat = room->seats[test_client_number(listener->test_client)];
    if (!listener->is_reading) {
        snapshot_reader_init(&listener->reader, &room->round->params, seat->session->stream);
        listener->is_reading = true;
    }
    Error error;
    assert_int_equal(snapshot_read(&listener->reader, bytes, size, &error), SNAPSHOT_READ);
    int32_t number = listener->reader.newest;
    judge_snapshot(listener, &snapshot_at(&listener->reader, number)->view,
                   history_at(seat->round.source->history, number));
}

static void read_everything(void *context, int peer, Channel channel, const uint8_t *bytes,
                            size_t size)
{
    Tap *tap = context;
    for (Listener *listener = tap->listeners; listener < tap->listeners + LISTENERS; listener++) {
        Message message;
        Error error;
        const Session *session =
            listener->test_client ? test_client_session(listener->test_client) : NULL;
        if (!session || peer != session->peer) {
            continue;
        }
        if (channel == CHANNEL_STATE) {
            read_snapshot(listener, bytes, size);
            continue;
        }
        assert_true(message_read(bytes, size, FROM_SERVER, &message, &error));
        if (message.type == MESSAGE_EVENTS) {
            judge_events(listener, &message.event_batch);
        }
    }
}

// Haunters make a noise wherever they are, as a later rule might have them do. After a while the
// second listener is kept down.
static void meddle(Testbed *testbed)
{
    Tap *tap = testbed->context;
    World *world = test_client_world(tap->listeners[0].test_client);
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        if (player->team == TEAM_HAUNTERS && world->tick % 10 == 0) {
            world_report(world, EVENT_PICKUP, player, NULL, player->slot);
        } else if (player->slot == test_client_number(tap->listeners[1].test_client) &&
                   world->tick > 15 * TICK_RATE && player_is_active(world, player->slot)) {
            world->players[player->slot].hearts = 0;
            player_fall(world, player);
        }
    }
}

static Command play_as_bot(TestClient *test_client)
{
    Command command =
        test_client->view ? bot_decide(test_client->context, test_client->view) : (Command){0};
    command.buttons |= rng_percent(&test_client->testbed->rng, 2) ? BUTTON_PING : 0;
    return command;
}

// Latecomers are lamplighters. One plays, one falls, and one watches.
static void a_whole_round_gives_no_hidden_haunter_away(void **state)
{
    Testbed *testbed = *state;
    JoinRequest join = {JOIN_NAMED, "den", .mode = MODE_HAUNT, .fill_to = HAUNT_PLAYERS_MAX,
                        .starts_at_once = true};
    TestClient *owner = enter(testbed, "Ada", join);
    assert_true(testbed_await_room(owner, ROOM_RUNNING));
    Level *level = test_client_room(owner)->round->level;
    owner->context = bot_new(level, SKILL_NORMAL, 1);
    owner->steer = play_as_bot;

    Tap *tap = NEW(Tap);
    testbed->spy = (Spy){.outgoing = read_everything, .context = tap};
    for (int i = 0; i < LISTENERS; i++) {
        TestClient *test_client = testbed_connect(testbed, (ClientOptions){.name = "Eve"}, FAIR);
        assert_true(testbed_await_client(test_client, CLIENT_BROWSING));
        tap->listeners[i].test_client = test_client;
        join.is_spectator = i == 2;
        client_join(test_client->client, &join);
        assert_true(testbed_await_client(test_client, CLIENT_IN_ROOM));
    }
    TestClient *player = tap->listeners[0].test_client;
    player->context = bot_new(level, SKILL_NORMAL, 2);
    player->steer = play_as_bot;
    testbed->context = tap;
    testbed->after_tick = meddle;
    for (int second = 0; second < 100 && room_state_of(owner) == ROOM_RUNNING; second++) {
        client_request(tap->listeners[2].test_client->client, REQUEST_FOLLOW,
                       second % 2 ? test_client_number(owner) : second / 2 % HAUNT_PLAYERS_MAX);
        testbed_run(testbed, SECOND);
    }

    testbed->spy = (Spy){0};
    testbed->after_tick = NULL;
    owner->steer = player->steer = NULL;
    bot_free(owner->context);
    bot_free(player->context);
    assert_true(tap->listeners[0].warnings > 0 && tap->listeners[1].fallen > 1000);
    for (Listener *listener = tap->listeners; listener < tap->listeners + LISTENERS; listener++) {
        assert_true(listener->hidden > 1000 && listener->shown > 0);
        assert_true(listener->events > 0);
        snapshot_reader_free(&listener->reader);
    }
    free(tap);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TESTBED_TEST(a_whole_round_gives_no_hidden_haunter_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
