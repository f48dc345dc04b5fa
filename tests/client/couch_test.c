// Up to four players in one window, each with a virtual gamepad or half of the keyboard.
#include "client/net/run.h"
#include "client/screens/flow.h"
#include "common/base/text.h"
#include "common/defs/haunt.h"
#include "common/game/world/state.h"
#include "common/run/choices.h"
#include "server/room/round.h"
#include "tests/client/virtual_couch.h"

static Vec position_of(const Rig *rig, int place)
{
    return playfield_view(rig->context, place)->player_input.at;
}

static Command held_by(const Rig *rig, int place)
{
    return playfield_view(rig->context, place)->player_input.held;
}

static const RoomSummary *room_of(const Rig *rig)
{
    return &client_session_room(&rig->context->session)->summary;
}

// The first chooses the game by gamepad, and the others join on that screen.
static Rig *start_offline(Party *party, int mode, int count)
{
    Rig *rig = party->rig;
    rig_open(rig);
    hands_plug_in(party->hands, rig);
    open_new_game(rig);
    for (int i = 1; i < count; i++) {
        hands_plug_in(&party->hands[i], rig);
        hands_tap(&party->hands[i], PAD(START));
    }
    rig->context->setup.mode = mode;
    couch_look(hands_use(party->hands), "new-game");
    choose(rig, "Start");
    couch_await_seats(rig, count);
    return rig;
}

static void await_play(Rig *rig)
{
    rig_await_room(rig, ROOM_RUNNING);
    rig_run(rig, SECOND);
    assert_int_equal(rig->context->playfield.pane_count, rig->context->couch.count);
}

static Rig *enter_lobby(Party *party, int count)
{
    Rig *rig = party->rig;
    rig_open(rig);
    rig_launch(rig, (Launch){.host = FAR_SERVER, .room = "Den", .name = "Ada"});
    rig_await(rig, SCREEN_LOBBY);
    couch_gather(rig, party->hands, count);
    couch_await_seats(rig, count);
    return rig;
}

static void play_beside_a_friend(Party *party, int count)
{
    Rig *rig = enter_lobby(party, count);
    rig_add_friend(rig, (JoinRequest){JOIN_NAMED, "Den", .mode = ANY_MODE});
    couch_look(rig, "lobby");
    choose(rig, "Start");
    await_play(rig);
}

// Each in turn pushes their stick, and only their own lamplighter is steered.
static void assert_each_steers_their_own(Party *party, int count)
{
    for (int mover = 0; mover < count; mover++) {
        Rig *rig = hands_use(&party->hands[mover]);
        push_axis(rig, SDL_CONTROLLER_AXIS_LEFTY, 1);
        rig_run(rig, SECOND / 10);
        for (int place = 0; place < count; place++) {
            assert_int_equal(held_by(rig, place).move.y, place == mover ? MOVE_MAX : 0);
        }
        push_axis(rig, SDL_CONTROLLER_AXIS_LEFTY, 0);
    }
    rig_frame(party->rig);
}

static void four_gamepads_play_a_round_offline(void **state)
{
    Party *party = *state;
    Rig *rig = start_offline(party, MODE_COOP, 4);
    rig_await_room(rig, ROOM_COUNTDOWN);
    rig_run(rig, SECOND);
    couch_look(rig, "countdown");
    await_play(rig);
    assert_each_steers_their_own(party, 4);

    Vec before[SEATS_MAX];
    for (int i = 0; i < SEATS_MAX; i++) {
        before[i] = position_of(rig, i);
        push_axis(hands_use(&party->hands[i]), SDL_CONTROLLER_AXIS_LEFTY, -1);
        push_axis(rig, SDL_CONTROLLER_AXIS_LEFTX, (float)(i - 2) / 4);
    }
    rig_run(rig, 2 * SECOND);
    couch_look(rig, "coop");
    for (int i = 0; i < SEATS_MAX; i++) {
        assert_false(vec_within(before[i], position_of(rig, i), TILE));
        for (int other = 0; other < i; other++) {
            assert_int_not_equal(couch_member(rig, i)->colour, couch_member(rig, other)->colour);
        }
    }
    assert_int_equal(room_of(rig)->people, 4);
}

static void four_gamepads_win_a_round_beside_a_remote_player(void **state)
{
    Party *party = *state;
    Rig *rig = party->rig;
    rig->conditions = (LinkConditions){.round_trip_ms = 80, .loss_percent = 2};
    play_beside_a_friend(party, 4);
    assert_each_steers_their_own(party, 4);
    assert_int_equal(client_room(rig->friend)->summary.people, 5);

    push_axis(hands_use(&party->hands[3]), SDL_CONTROLLER_AXIS_LEFTX, 1);
    rig_await(rig, SCREEN_LEVEL_COMPLETED);
    couch_look(rig, "results");
    assert_true(couch_member(rig, 3)->score > couch_member(rig, 0)->score);
    await_play(rig);
}

static void a_couch_plays_versus_on_one_side_against_bots(void **state)
{
    Party *party = *state;
    Rig *rig = start_offline(party, MODE_VERSUS, 2);
    for (int count = 2; count <= SEATS_MAX; count++) {
        if (count > 2) {
            hands_plug_in(&party->hands[count - 1], rig);
            hands_tap(&party->hands[count - 1], PAD(A));
            couch_await_seats(rig, count);
        }
        await_play(rig);
        rig_run(rig, 3 * SECOND);
        couch_look(rig, "versus");
        assert_int_equal(couch_member(rig, count - 1)->team, couch_member(rig, 0)->team);
    }
    assert_int_equal(room_of(rig)->bots, 4);
}

static void a_couch_haunts_together(void **state)
{
    Party *party = *state;
    Rig *rig = start_offline(party, MODE_HAUNT, 2);
    await_play(rig);
    couch_look(rig, "haunt");
    assert_int_equal(couch_member(rig, 0)->team, TEAM_HAUNTERS);
    assert_int_equal(couch_member(rig, 1)->team, TEAM_HAUNTERS);
    assert_each_steers_their_own(party, 2);
}

static void four_roll_an_orb_each(void **state)
{
    Party *party = *state;
    Rig *rig = start_offline(party, MODE_TILT, 4);
    await_play(rig);
    couch_look(rig, "tilt");
    assert_each_steers_their_own(party, 4);
}

static void a_press_joins_in_mid_round_and_a_fifth_is_told_why_not(void **state)
{
    Party *party = *state;
    Rig *rig = start_offline(party, MODE_COOP, 1);
    await_play(rig);
    for (int count = 2; count <= SEATS_MAX; count++) {
        hands_plug_in(&party->hands[count - 1], rig);
        hands_tap(&party->hands[count - 1], PAD(START));
        couch_await_seats(rig, count);
        await_play(rig);
        couch_look(rig, "joined");
        assert_each_steers_their_own(party, count);
    }
    hands_plug_in(&party->hands[SEATS_MAX], rig);
    hands_tap(&party->hands[SEATS_MAX], PAD(START));
    assert_non_null(rig_find(rig, "Four is the most"));
    assert_int_equal(stack_top_id(&rig->app->stack), SCREEN_GAME_ACTIVE);
}

static void someone_alone_who_takes_up_a_gamepad_stays_alone(void **state)
{
    Party *party = *state;
    Rig *rig = party->rig;
    rig_open(rig);
    open_new_game(rig);
    choose(rig, "Start");
    await_play(rig);
    hands_plug_in(party->hands, rig);
    push_axis(rig, SDL_CONTROLLER_AXIS_LEFTX, 1);
    rig_run(rig, 4 * SECOND);

    tap(rig, PAD(START));

    assert_int_equal(rig->context->couch.count, 1);
    assert_int_equal(stack_top_id(&rig->app->stack), SCREEN_PAUSE);
}

static void two_share_a_keyboard(void **state)
{
    Rig *rig = ((Party *)*state)->rig;
    rig_open(rig);
    open_new_game(rig);
    tap(rig, JOIN_KEY);
    tap(rig, JOIN_KEY);
    assert_non_null(rig_find(rig, "Two is the most"));
    choose(rig, "Start");
    couch_await_seats(rig, 2);
    rig_await_text(rig, "Attack: .");
    couch_look(rig, "keys");
    await_play(rig);

    point_at(rig, (Point){20, 360});
    static const Control KEYS[] = {KEY(W), KEY(RIGHT), KEY(PERIOD)};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        hold(rig, KEYS[i], true);
    }
    rig_run(rig, SECOND / 10);

    assert_true(vec_equal(held_by(rig, 0).move, (Vec){0, -MOVE_MAX}));
    assert_true(vec_equal(held_by(rig, 1).move, (Vec){MOVE_MAX, 0}));
    assert_int_equal(held_by(rig, 0).buttons, 0);
    assert_int_equal(held_by(rig, 1).buttons, BUTTON_ATTACK);
    assert_true(playfield_view(rig->context, 0)->player_input.has_pointer);
    assert_false(playfield_view(rig->context, 1)->player_input.has_pointer);
}

static void each_has_their_own_name_colour_rumble_and_buttons(void **state)
{
    Party *party = *state;
    Rig *rig = party->rig;
    rig_write_settings(rig, "{\"seen_intro\": true, \"player_2\": {\"name\": \"Bo\", \"colour\": 7,"
                            "\"bindings\": {\"attack\": [\"Pad Y\"]}},"
                            "\"player_3\": {\"rumble\": false}}");
    play_beside_a_friend(party, 3);
    assert_string_equal(couch_member(rig, 1)->name, "Bo");
    assert_string_equal(couch_member(rig, 2)->name, "Player 3");
    assert_int_equal(couch_member(rig, 1)->colour, 7);

    for (int i = 0; i < 2; i++) {
        hold(hands_use(&party->hands[i]), PAD(Y), true);
    }
    rig_frame(rig);
    assert_int_equal(held_by(rig, 0).buttons, BUTTON_USE);
    assert_int_equal(held_by(rig, 1).buttons, BUTTON_ATTACK);

    World *world = rig->server->rooms->round->world;
    for (int place = 1; place < 3; place++) {
        party->hands[0].rumbles = party->hands[place].rumbles = 0;
        int player = client_room(local_player_client(rig->context, place))->you;
        world_emit(world, (Event){EVENT_DOWN, NO_SLOT, player, position_of(rig, place), 0});
        rig_run(rig, SECOND);
        assert_int_equal(party->hands[place].rumbles > 0, place == 1);
        assert_int_equal(party->hands[0].rumbles, 0);
    }
}

static void a_player_changes_their_own_settings_and_they_are_kept(void **state)
{
    Party *party = *state;
    Rig *rig = enter_lobby(party, 2);
    go_to(hands_use(&party->hands[1]), "Local Players", SCREEN_LOCAL_PLAYERS);
    couch_look(rig, "local-players");
    int colour = couch_member(rig, 1)->colour;
    fill_in(rig, "Player 2", "bo");
    tap(rig, PAD(DPAD_DOWN));
    tap(rig, PAD(DPAD_RIGHT));
    tap(rig, PAD(DPAD_DOWN));
    tap(rig, PAD(A));
    tap(rig, PAD(DPAD_DOWN));
    tap(rig, PAD(A));
    rig_await(rig, SCREEN_CONTROLS);
    couch_look(rig, "controls");
    choose(rig, "Dash 3");
    tap(rig, PAD(LEFTSTICK));
    rig_run(rig, SECOND);
    assert_string_equal(couch_member(rig, 1)->name, "bo");
    assert_int_not_equal(couch_member(rig, 1)->colour, colour);

    rig->pad = NULL;
    rig_open(rig);
    const Profile *profile = &rig->context->profile;
    assert_string_equal(profile->companions[0].name, "bo");
    assert_true(profile->has_rumble && !profile->companions[0].has_rumble);
    assert_true(bindings_match(&profile->companions[0].bindings, ACTION_DASH, PAD(LEFTSTICK)));
    assert_false(bindings_match(&profile->bindings, ACTION_DASH, PAD(LEFTSTICK)));
}

static void a_sleeping_gamepad_pauses_and_gets_its_own_player_back(void **state)
{
    Party *party = *state;
    Hands *hands = party->hands;
    hands[1].model = "Oak";
    hands[2].model = "Elm";
    Rig *rig = start_offline(party, MODE_COOP, 3);
    await_play(rig);

    hands_unplug(&hands[1]);
    rig_await_room(rig, ROOM_PAUSED);
    assert_non_null(rig_find(rig, "Player 2's gamepad is asleep"));
    couch_look(rig, "asleep");
    // They wake in the other order, and so each takes the slot that the other had.
    hands_unplug(&hands[2]);
    hands_plug_in(&hands[2], rig);
    hands_plug_in(&hands[1], rig);
    choose(rig, "Resume");
    await_play(rig);

    assert_each_steers_their_own(party, 3);
}

static void gamepads_that_look_alike_go_back_by_a_press(void **state)
{
    Party *party = *state;
    Hands *hands = party->hands;
    play_beside_a_friend(party, 3);
    Rig *rig = party->rig;
    hands_unplug(&hands[1]);
    hands_unplug(&hands[2]);
    hands_plug_in(&hands[2], rig);
    hands_plug_in(&hands[1], rig);
    rig_run(rig, SECOND);
    assert_int_equal(room_of(rig)->state, ROOM_RUNNING); // The friend is not kept waiting.
    couch_look(rig, "asleep-online");

    hands_tap(&hands[1], PAD(A));
    hands_tap(&hands[2], PAD(A));

    assert_int_equal(rig->context->couch.count, 3);
    assert_each_steers_their_own(party, 3);
}

static void the_first_player_leaves_and_the_rest_play_on(void **state)
{
    Party *party = *state;
    Rig *rig = enter_lobby(party, 1);
    rig_add_friend(rig, (JoinRequest){JOIN_NAMED, "Den", .mode = ANY_MODE});
    for (int i = 1; i < 3; i++) {
        hands_plug_in(&party->hands[i], rig);
        hands_tap(&party->hands[i], PAD(START));
    }
    couch_await_seats(rig, 3);
    choose(hands_use(party->hands), "Start");
    await_play(rig);
    int round = client_room(rig->friend)->round;

    tap(rig, PAD(START));
    couch_look(rig, "pause");
    go_to(rig, "Local Players", SCREEN_LOCAL_PLAYERS);
    choose(rig, "Leave");
    go_back(hands_use(&party->hands[1]));
    choose(rig, "Resume");
    await_play(rig);

    assert_int_equal(client_room(rig->friend)->summary.people, 3);
    assert_int_equal(client_room(rig->friend)->round, round);
    assert_string_equal(couch_member(rig, 0)->name, "Player 2");
    assert_true(client_session_owns_room(&rig->context->session));
    push_axis(rig, SDL_CONTROLLER_AXIS_LEFTX, 1);
    rig_await(rig, SCREEN_LEVEL_COMPLETED);
}

static void a_gamepad_that_has_woken_again_does_not_pause_the_next_round(void **state)
{
    Party *party = *state;
    Rig *rig = enter_lobby(party, 2);
    hands_unplug(&party->hands[1]);
    hands_plug_in(&party->hands[1], rig);
    choose(rig, "Start");
    await_play(rig);
    assert_each_steers_their_own(party, 2);
}

static void the_second_at_the_keyboard_may_go_on_with_a_gamepad(void **state)
{
    Party *party = *state;
    Rig *rig = party->rig;
    rig_open(rig);
    rig_launch(rig, (Launch){.host = FAR_SERVER, .room = "Den"});
    rig_await(rig, SCREEN_LOBBY);
    tap(rig, JOIN_KEY);
    couch_await_seats(rig, 2);
    go_to(rig, "Local Players", SCREEN_LOCAL_PLAYERS);
    choose(rig, "Leave");
    go_back(rig);
    hands_plug_in(party->hands, rig);
    choose(rig, "Start");
    await_play(rig);
    hands_plug_in(&party->hands[1], rig);
    hands_tap(&party->hands[1], PAD(START));
    couch_await_seats(rig, 2);

    hands_tap(party->hands, PAD(A));

    assert_int_equal(rig->context->couch.count, 2);
    assert_each_steers_their_own(party, 2);
}

static void the_others_play_on_while_one_is_in_a_menu(void **state)
{
    Party *party = *state;
    Rig *rig = party->rig;
    rig_open(rig);
    rig_launch(rig, (Launch){.host = FAR_SERVER});
    rig_await_room(rig, ROOM_RUNNING);
    couch_gather(rig, party->hands, 2);
    couch_await_seats(rig, 2);
    await_play(rig);

    hands_tap(&party->hands[1], PAD(START));
    for (int i = 0; i < 2; i++) {
        push_axis(hands_use(&party->hands[i]), SDL_CONTROLLER_AXIS_LEFTX, -1);
    }
    hands_tap(party->hands, PAD(B));

    assert_int_equal(stack_top_id(&rig->app->stack), SCREEN_PAUSE);
    assert_int_equal(held_by(rig, 0).move.x, -MOVE_MAX);
    assert_int_equal(held_by(rig, 1).move.x, 0);
}

static void a_couch_gets_past_both_passwords_once(void **state)
{
    Party *party = *state;
    Rig *rig = party->rig;
    TEXT_COPY(rig->settings.password, "sesame");
    rig_serve(rig);
    rig_open(rig);
    rig_add_friend(rig, (JoinRequest){JOIN_CREATE, "Den", "moth", .mode = MODE_COOP, .size = 4});
    flow_start_session(rig->context,
                       (SessionPlan){VENUE_REMOTE, FAR_SERVER, "sesame",
                                     .join = {JOIN_NAMED, "Den", "moth", .mode = ANY_MODE}});
    rig_await(rig, SCREEN_LOBBY);
    couch_gather(rig, party->hands, 3);
    couch_await_seats(rig, 3);
    choose(rig, "Ready");
    rig_run(rig, SECOND);
    assert_true(couch_member(rig, 2)->is_ready);

    hands_plug_in(&party->hands[3], rig);
    hands_tap(&party->hands[3], PAD(START));
    rig_await_text(rig, "Player 4 cannot play. That room is full");
    assert_int_equal(rig->context->couch.count, 3);
}

static const Runner *runner_of(const Rig *rig, int place)
{
    const Client *client = local_player_client(rig->context, place);
    return &client_run(client)->run.runners[client_runner(client)];
}

// Each takes the card whose number is their own.
static void choose_apart(Party *party, int count)
{
    rig_run(party->rig, SECOND / 2);
    for (int place = 0; place < count; place++) {
        for (int step = 0; step < place % OFFER_SIZE; step++) {
            hands_tap(&party->hands[place], PAD(DPAD_DOWN));
        }
    }
    couch_look(party->rig, runner_of(party->rig, 0)->is_armed ? "charms" : "weapons");
    for (int place = 0; place < count; place++) {
        hands_tap(&party->hands[place], PAD(A));
    }
    rig_run(party->rig, SECOND / 2);
}

static void choose_for_the_long_night(Party *party, int count)
{
    Rig *rig = enter_lobby(party, count);
    flow_request(rig->context, REQUEST_MODE, MODE_NIGHT);
    choose(rig, "Start");
    rig_await(rig, SCREEN_CHOOSING);
    for (int stage = 0; stage < 2; stage++) {
        hands_tap(&party->hands[count - 1], PAD(START));
        rig_await(rig, SCREEN_PAUSE);
        assert_null(rig_find(rig, "Start Over"));
        go_back(rig);
        rig_run(rig, 25 * SECOND); // Nobody else is waiting, so there is no clock.
        if (stage == 0) {
            choose_apart(party, count);
        }
        const Run *run = &client_run(rig->context->session.client)->run;
        while (run_offer(run, 0).count > 0) {
            Run before = *run;
            choose_apart(party, count);
            for (int place = 0; place < count; place++) {
                int runner = client_runner(local_player_client(rig->context, place));
                int charm = run_offer(&before, runner).charms[place % OFFER_SIZE];
                assert_int_equal(runner_of(rig, place)->weapon, place % OFFER_SIZE);
                assert_true(runner_of(rig, place)->charms ==
                            charm_set_with(before.runners[runner].charms, charm));
            }
        }
        for (int place = 0; place < count; place++) {
            couch_look(rig, "ways");
            assert_int_equal(room_of(rig)->state, ROOM_CHOOSING);
            hands_tap(&party->hands[place], PAD(A));
            rig_run(rig, SECOND / 4);
        }
        await_play(rig);
        couch_look(rig, "night");
        world_end(rig->server->rooms->round->world, OUTCOME_ALL_LIT, TEAM_NONE);
        rig_await(rig, SCREEN_CHOOSING);
    }
}

static void two_choose_their_own_charms(void **state)
{
    choose_for_the_long_night(*state, 2);
}

static void three_choose_their_own_charms(void **state)
{
    choose_for_the_long_night(*state, 3);
}

static void four_choose_their_own_charms(void **state)
{
    choose_for_the_long_night(*state, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PARTY_TEST(four_gamepads_play_a_round_offline),
        PARTY_TEST(four_gamepads_win_a_round_beside_a_remote_player),
        PARTY_TEST(a_couch_plays_versus_on_one_side_against_bots),
        PARTY_TEST(a_couch_haunts_together),
        PARTY_TEST(four_roll_an_orb_each),
        PARTY_TEST(a_press_joins_in_mid_round_and_a_fifth_is_told_why_not),
        PARTY_TEST(someone_alone_who_takes_up_a_gamepad_stays_alone),
        PARTY_TEST(two_share_a_keyboard),
        PARTY_TEST(each_has_their_own_name_colour_rumble_and_buttons),
        PARTY_TEST(a_player_changes_their_own_settings_and_they_are_kept),
        PARTY_TEST(a_sleeping_gamepad_pauses_and_gets_its_own_player_back),
        PARTY_TEST(gamepads_that_look_alike_go_back_by_a_press),
        PARTY_TEST(the_first_player_leaves_and_the_rest_play_on),
        PARTY_TEST(a_gamepad_that_has_woken_again_does_not_pause_the_next_round),
        PARTY_TEST(the_second_at_the_keyboard_may_go_on_with_a_gamepad),
        PARTY_TEST(the_others_play_on_while_one_is_in_a_menu),
        PARTY_TEST(a_couch_gets_past_both_passwords_once),
        PARTY_TEST(two_choose_their_own_charms),
        PARTY_TEST(three_choose_their_own_charms),
        PARTY_TEST(four_choose_their_own_charms),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
