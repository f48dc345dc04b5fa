// Haunt in the real client: by gamepad and by touch, and from each menu that leads to it.
#include "client/layers/interface/lesson.h"
#include "common/defs/haunt.h"
#include "common/game/world/state.h"
#include "server/room/directory.h"
#include "server/room/round.h"
#include "tests/client/virtual_couch.h"

enum { LEFT_THUMB = 1 };

static const PlayerInput *input_of(const Rig *rig, int place)
{
    return &playfield_view(rig->context, place)->player_input;
}

static bool has_learnt(const Rig *rig, const char *step)
{
    return progress_has_entry(&rig->context->progress, "lesson", step);
}

static World *world_of(const Rig *rig)
{
    FOR_EACH_ROOM (room, rig->server) {
        return room->round->world;
    }
    return NULL;
}

static void await_play(Rig *rig)
{
    rig_await_room(rig, ROOM_COUNTDOWN);
    rig_run(rig, SECOND);
    couch_look(rig, rig->has_phone ? "phone-briefing" : "briefing");
    rig_await_room(rig, ROOM_RUNNING);
    rig_run(rig, SECOND);
    assert_int_equal(client_session_room(&rig->context->session)->summary.mode, MODE_HAUNT);
}

static void start_offline(Rig *rig)
{
    open_new_game(rig);
    choose(rig, "Haunt");
    choose(rig, "Start");
    await_play(rig);
}

static void press(Rig *rig, Control control)
{
    hold(rig, control, true);
    rig_run(rig, SECOND / 4);
    hold(rig, control, false);
    rig_run(rig, SECOND);
}

// `walk` sets off along one axis. Some way, a wall is soon met that is thin enough to pass.
static void haunt_with(Rig *rig, void (*walk)(Rig *rig, Point way), Control attack, Control dash,
                       Control call)
{
    static const Point WAYS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    assert_true(input_of(rig, 0)->is_haunting);
    press(rig, attack);
    assert_true(has_learnt(rig, "pounce"));
    press(rig, call);
    assert_true(has_learnt(rig, "call"));
    for (int i = 0; i < 4 * COUNT_OF(WAYS) && !has_learnt(rig, "pass"); i++) {
        walk(rig, WAYS[i % COUNT_OF(WAYS)]);
        rig_run(rig, 2 * SECOND);
        press(rig, dash);
    }
    assert_true(has_learnt(rig, "pass"));
    couch_look(rig, rig->has_phone ? "phone-haunter" : "haunter");
}

static void walk_by_stick(Rig *rig, Point way)
{
    push_axis(rig, SDL_CONTROLLER_AXIS_LEFTX, way.x);
    push_axis(rig, SDL_CONTROLLER_AXIS_LEFTY, way.y);
}

static void walk_by_thumb(Rig *rig, Point way)
{
    const Point rest = {250, 450};
    finger(rig, SDL_FINGERUP, LEFT_THUMB, rest);
    rig_frame(rig);
    finger(rig, SDL_FINGERDOWN, LEFT_THUMB, rest);
    finger(rig, SDL_FINGERMOTION, LEFT_THUMB, (Point){rest.x + 120 * way.x, rest.y + 120 * way.y});
}

static void a_gamepad_haunts_and_is_not_taught_again_another_day(void **state)
{
    Party *party = *state;
    Rig *rig = party->rig;
    rig_open(rig);
    hands_plug_in(party->hands, rig);
    start_offline(rig);
    haunt_with(rig, walk_by_stick, PAD(X), PAD(A), PAD(RIGHTSTICK));
    assert_true(party->hands->rumbles > 0);

    rig_open(rig);
    start_offline(rig);
    for (int step = 0; step < LESSON_STEPS; step++) {
        assert_int_equal(lesson_is_learnt(playfield_view(rig->context, 0)->scene, step),
                         has_learnt(rig, lesson_step_name(step)));
    }
    assert_true(has_learnt(rig, "pass") && !has_learnt(rig, "flash"));
}

static void thumbs_haunt_with_buttons_of_their_own(void **state)
{
    Rig *rig = ((Party *)*state)->rig;
    rig->has_phone = true;
    rig_open(rig);
    start_offline(rig);
    unsigned offered = player_input_touch_controls(input_of(rig, 0));
    assert_true(offered & TOUCH_OTHER_ICONS && !(offered & TOUCH_BIT(TOUCH_USE)));
    haunt_with(rig, walk_by_thumb, TOUCH_AIM, TOUCH_DASH, TOUCH_PING);
}

static void keep_at(World *world, int player, Vec at, Rig *rig, int frames)
{
    for (int frame = 0; frame < frames; frame++) {
        world_place(world, world_object(world, player), at);
        world->players[player].avatar.at = at;
        rig_frame(rig);
    }
}

// The friend came first, and so haunts.
static void quick_play_finds_haunt_and_only_a_gamepad_near_the_haunter_throbs(void **state)
{
    Party *party = *state;
    Rig *rig = party->rig;
    rig_open(rig);
    rig_add_friend(rig, (JoinRequest){JOIN_PUBLIC, .mode = MODE_HAUNT});
    hands_plug_in(party->hands, rig);
    go_to(rig, "Join a Game", SCREEN_SERVER_BROWSER);
    rig->pad = NULL;
    fill_in(rig, "Type an address: host or host:port", FAR_SERVER);
    go_to(hands_use(party->hands), "Join", SCREEN_ROOMS);
    focus_on(rig, "Quick Play mode");
    hands_tap(party->hands, PAD(DPAD_LEFT));
    assert_string_equal(rig_find(rig, "Quick Play mode")->value, "Haunt");
    choose(rig, "Quick Play");
    rig_await_room(rig, ROOM_RUNNING);
    rig_run(rig, SECOND);
    assert_int_equal(couch_member(rig, 0)->team, TEAM_NONE);

    World *world = world_of(rig);
    int haunter = client_room(rig->friend)->you;
    assert_true(player_is_haunter(world, haunter));
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        world_destroy(world, ghost);
    }
    Vec own = input_of(rig, 0)->at;
    Vec far =
        tile_centre((Vec){own.x > world->level->width * TILE / 2 ? 1 : world->level->width - 2, 1});
    keep_at(world, haunter, far, rig, TICK_RATE);
    party->hands->rumbles = 0;
    keep_at(world, haunter, far, rig, 2 * TICK_RATE);
    assert_int_equal(party->hands->rumbles, 0);
    keep_at(world, haunter, vec_add(own, (Vec){TILE / 3, 0}), rig, 2 * TICK_RATE);
    // The start and the pulse. SDL, on real time, passes on no repeat of the same strength.
    assert_true(party->hands->rumbles >= 2);
    couch_look(rig, "haunted");
}

static void a_couch_hosts_haunt_for_friends(void **state)
{
    Party *party = *state;
    Rig *rig = party->rig;
    rig_open(rig);
    hands_plug_in(party->hands, rig);
    open_new_game(rig);
    choose(rig, "Haunt");
    go_to(rig, "Host for Friends", SCREEN_LOBBY);
    for (int i = 1; i < SEATS_MAX; i++) {
        hands_plug_in(&party->hands[i], rig);
        hands_tap(&party->hands[i], PAD(START));
    }
    couch_await_seats(rig, SEATS_MAX);
    couch_look(hands_use(party->hands), "haunt-lobby");
    choose(rig, "Start");
    await_play(rig);
    couch_look(rig, "haunt-hosted");
    for (int place = 0; place < SEATS_MAX; place++) {
        assert_true(input_of(rig, place)->is_haunting);
    }
    assert_true(client_session_room(&rig->context->session)->summary.bots >= SEATS_MAX);
}

static void thumbs_and_a_gamepad_share_a_screen(void **state)
{
    Party *party = *state;
    Rig *rig = party->rig;
    rig->has_phone = true;
    rig_open(rig);
    start_offline(rig);
    hands_plug_in(party->hands, rig);
    hands_tap(party->hands, PAD(START));
    couch_await_seats(rig, 2);
    rig_run(rig, SECOND);

    // The gamepad is busy before the thumb comes down, and while it stays there.
    walk_by_stick(rig, (Point){0, -1});
    rig_run(rig, SECOND / 4);
    walk_by_thumb(rig, (Point){1, 0});
    rig_run(rig, SECOND / 4);
    hands_tap(party->hands, PAD(RIGHTSTICK));
    hold(rig, TOUCH_SHUTTER, true);
    rig_run(rig, SECOND / 4);
    Command thumbs = input_of(rig, 0)->held;
    Command pad = input_of(rig, 1)->held;
    assert_true(vec_equal(thumbs.move, (Vec){MOVE_MAX, 0}) && thumbs.buttons == BUTTON_SHUTTER);
    assert_true(vec_equal(pad.move, (Vec){0, -MOVE_MAX}) && pad.buttons == 0);
    couch_look(rig, "phone-couch");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PARTY_TEST(a_gamepad_haunts_and_is_not_taught_again_another_day),
        PARTY_TEST(thumbs_haunt_with_buttons_of_their_own),
        PARTY_TEST(quick_play_finds_haunt_and_only_a_gamepad_near_the_haunter_throbs),
        PARTY_TEST(a_couch_hosts_haunt_for_friends),
        PARTY_TEST(thumbs_and_a_gamepad_share_a_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
