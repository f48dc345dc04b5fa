// Lag compensation through a whole room: a blow is judged at the very tick that its giver saw, and
// neither of two blows given at once is favoured.
#include "common/defs/weapon.h"
#include "common/game/world/state.h"
#include "server/room/publish.h"
#include "tests/netcode/fixture.h"

enum { ATTACKER, VICTIM };

static const Vec HOME = {3 * TILE / 2, TILE / 2};
static const Vec IN_REACH = {5 * TILE / 2, TILE / 2};
static const Vec OUT_OF_REACH = {12 * TILE, TILE / 2};

typedef struct {
    Room *room;
    bool is_in_reach;
    int32_t shown_tick; // Of the one snapshot that showed the victim in reach; 0 until then.
    int error;          // What the attacker adds to it, in saying what they saw.
} Glimpse;

// Unlike `world_place`, this leaves the past as it was.
static void move(World *world, int player, Vec at)
{
    world_object(world, player)->at = world->players[player].avatar.at = at;
}

static void ready_swordsman(World *world, int player, Vec at)
{
    Object *object = world_object(world, player);
    world_place(world, object, at);
    world->players[player].avatar = (Avatar){.at = at, .weapon = WEAPON_SWORD};
    world->players[player].hearts = HEARTS_FULL;
    player_set_grace(world, object, 0);
}

static bool is_hurt(const World *world, int player)
{
    return world->players[player].hearts < HEARTS_FULL;
}

// Returns the attacker.
static TestClient *start_duel(Testbed *testbed)
{
    TestClient *attacker = enter_private(testbed, "Ada", MODE_VERSUS);
    enter_private(testbed, "Bea", MODE_VERSUS)->command.aim = ANGLE_STEPS / 2;
    play(attacker, sketch_level_with(&(LevelInfo){.modes = "versus"}, "S...............M...L\n"));
    ready_swordsman(test_client_world(attacker), ATTACKER, HOME);
    ready_swordsman(test_client_world(attacker), VICTIM, OUT_OF_REACH);
    return attacker;
}

// Puts the victim in reach for a single tick, on which a snapshot is taken.
static void show_glimpse(Testbed *testbed)
{
    Glimpse *glimpse = testbed->context;
    Round *round = glimpse->room->round;
    if (glimpse->is_in_reach) {
        assert_true(vec_equal(view_find(&round->whole, VICTIM)->at, IN_REACH));
        glimpse->shown_tick = round->whole.tick;
        // The room took the tick before it at the same time.
        World *world = round->world;
        lag_history_row(&world->pool, world->tick - 1)[world_object(world, VICTIM)->lag_column] =
            (Spot){(uint16_t)OUT_OF_REACH.x, (uint16_t)OUT_OF_REACH.y};
    }
    glimpse->is_in_reach = !glimpse->shown_tick && room_is_snapshot_due(glimpse->room);
    move(round->world, VICTIM, glimpse->is_in_reach ? IN_REACH : OUT_OF_REACH);
}

static void claim_to_have_seen(void *context, int peer, Packet *packet)
{
    (void)peer;
    const Glimpse *glimpse = context;
    CommandBatch batch;
    Error error;
    if (packet->channel == CHANNEL_STATE &&
        command_batch_read(packet->bytes, packet->size, &batch, &error)) {
        for (int i = 0; i < batch.count; i++) {
            batch.commands[i].seen_tick = glimpse->shown_tick + glimpse->error;
        }
        command_batch_write(&batch, packet);
    }
}

static bool hits_with_an_error_of(int ticks)
{
    Testbed *testbed = testbed_new(&(TestbedOptions){.seed = 1});
    TestClient *attacker = start_duel(testbed);
    Glimpse glimpse = {.room = test_client_room(attacker), .error = ticks};
    testbed->context = &glimpse;
    testbed->after_tick = show_glimpse;
    testbed->spy = (Spy){.incoming = claim_to_have_seen, .context = &glimpse};
    while (!glimpse.shown_tick) {
        testbed_run(testbed, MILLISECOND);
    }
    attacker->command.buttons = BUTTON_ATTACK;
    // Any longer, and the limit on rewinding could bring an older claim forward to the glimpse.
    testbed_run(testbed, ticks_to_micros(REWIND_TICKS_MAX - 2));
    bool has_hit = is_hurt(test_client_world(attacker), VICTIM);
    testbed_free(testbed);
    return has_hit;
}

TEST(a_blow_meets_the_victim_where_the_named_snapshot_showed_them)
{
    assert_true(hits_with_an_error_of(0));
}

TEST(a_blow_that_names_the_tick_before_or_after_misses)
{
    assert_false(hits_with_an_error_of(-1));
    assert_false(hits_with_an_error_of(1));
}

// The player's next command completes a wind-up.
static void poise(Room *room, int player, Vec at, int aim)
{
    World *world = room->round->world;
    ready_swordsman(world, player, at);
    world->players[player].avatar.action =
        (Machine){.state = AVATAR_WIND_UP, .age = weapon_at(WEAPON_SWORD)->wind_up_ticks};
    InputQueue *input = &room->seats[player]->round.input;
    *input = (InputQueue){0};
    CommandBatch batch = {.first = 1, .count = 1, .commands = {{{.aim = aim}, room->round->tick}}};
    input_receive(input, &batch, room->round->tick);
}

TEST(of_two_blows_in_one_tick_one_lands_and_each_seat_wins_about_half)
{
    Testbed *testbed = testbed_new(&(TestbedOptions){.seed = 1});
    Room *room = test_client_room(start_duel(testbed));
    const World *world = room->round->world;
    int wins = 0;
    for (int i = 0; i < 200; i++) {
        poise(room, ATTACKER, HOME, 0);
        poise(room, VICTIM, IN_REACH, ANGLE_STEPS / 2);
        round_play(room);
        assert_int_equal(is_hurt(world, ATTACKER) + is_hurt(world, VICTIM), 1);
        wins += is_hurt(world, VICTIM);
    }
    assert_in_range(wins, 75, 125);
    testbed_free(testbed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blow_meets_the_victim_where_the_named_snapshot_showed_them),
        cmocka_unit_test(a_blow_that_names_the_tick_before_or_after_misses),
        cmocka_unit_test(of_two_blows_in_one_tick_one_lands_and_each_seat_wins_about_half),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
