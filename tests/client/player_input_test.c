// From held controls to commands: taps, movement and aim.
#include "client/play/player_input.h"
#include "common/defs/ghost_kind.h"
#include "common/defs/mode.h"
#include "common/defs/weapon.h"
#include "tests/support/sketch.h"
#include "tests/support/test.h"

enum { EAST = 0, SOUTH = ANGLE_STEPS / 4, WEST = ANGLE_STEPS / 2 };

typedef struct {
    Input input;
    Profile profile;
    PlayerInput player_input;
    Level *level;
    View view;
    Vec pointer;
    Micros now;
} Seat;

static EntityState *add_entity(Seat *seat, EntityType kind, int x, int y)
{
    EntityState *entity = view_add_entity(&seat->view);
    *entity = (EntityState){
        .slot = seat->view.entity_count - 1, .type = kind, .at = tile_centre((Vec){x, y})};
    entity->state = kind == ENTITY_GHOST ? GHOST_CHASING : 0;
    return entity;
}

// The player stands at (4, 1), with a wall to the south.
static int sit_down(void **state)
{
    Seat *seat = NEW(Seat);
    seat->profile = profile_default();
    seat->level = sketch_level("L........\n....P....\n....#....\n.........\n");
    seat->view = (View){.level = seat->level, .has_avatar = true};
    seat->now = 10 * SECOND;
    add_entity(seat, ENTITY_PLAYER, 4, 1);
    *state = seat;
    return 0;
}

static int stand_up(void **state)
{
    Seat *seat = *state;
    view_free(&seat->view);
    level_release(seat->level);
    free(seat);
    return 0;
}

static void frame(Seat *seat)
{
    player_input_observe(&seat->player_input, &seat->view);
    player_input_steer(&seat->player_input, &seat->input, &seat->profile, seat->pointer, seat->now);
    SDL_zero(seat->input.event_batch);
    SDL_zeroa(seat->input.built_in.was_pressed);
}

static Command tick(Seat *seat)
{
    frame(seat);
    return player_input_take_command(&seat->player_input);
}

static void press(Seat *seat, Control control)
{
    seat->input.built_in.is_held[control] = seat->input.built_in.was_pressed[control] = true;
}

static void tap_between_ticks(Seat *seat, Control control)
{
    seat->input.built_in.was_pressed[control] = true;
    frame(seat);
}

static void a_tap_shorter_than_a_tick_reaches_one_command(void **state)
{
    tap_between_ticks(*state, KEY(SPACE));
    tap_between_ticks(*state, KEY(A));

    Command command = tick(*state);

    assert_int_equal(command.buttons, BUTTON_DASH);
    assert_int_equal(command.move.x, -MOVE_MAX);
    command = tick(*state);
    assert_int_equal(command.buttons | command.move.x, 0);
}

static void two_quick_taps_do_not_merge(void **state)
{
    tap_between_ticks(*state, KEY(J));
    assert_int_equal(tick(*state).buttons, BUTTON_ATTACK);
    tap_between_ticks(*state, KEY(J));

    assert_int_equal(tick(*state).buttons, 0);
    assert_int_equal(tick(*state).buttons, BUTTON_ATTACK);
}

static void the_press_that_closed_a_menu_is_not_played(void **state)
{
    Seat *seat = *state;
    seat->input.built_in.is_held[KEY(SPACE)] = true;
    player_input_let_go(&seat->player_input);

    assert_int_equal(tick(seat).buttons, 0);
    press(seat, KEY(SPACE));
    assert_int_equal(tick(seat).buttons, BUTTON_DASH);
}

static void a_stick_does_nothing_inside_its_dead_zone(void **state)
{
    Seat *seat = *state;
    float *x = &seat->input.pads.states[0].sticks[STICK_LEFT].x;

    *x = 0.19F;
    assert_int_equal(tick(seat).move.x, 0);
    *x = 0.5F;
    assert_in_range(tick(seat).move.x, 1, MOVE_MAX / 2);
    *x = 1;
    assert_int_equal(tick(seat).move.x, MOVE_MAX);
}

static void keyboard_aim_follows_movement_and_locks_while_attacking(void **state)
{
    Seat *seat = *state;
    press(seat, KEY(S));
    assert_int_equal(tick(seat).aim, SOUTH);
    press(seat, KEY(J));
    tick(seat);

    seat->input.built_in.is_held[KEY(S)] = false;
    press(seat, KEY(A));

    assert_int_equal(tick(seat).aim, SOUTH);
    seat->input.built_in.is_held[KEY(J)] = false;
    assert_int_equal(tick(seat).aim, WEST);
}

static void keyboard_aim_snaps_to_the_nearest_foe_ahead(void **state)
{
    add_entity(*state, ENTITY_GHOST, 8, 3);
    add_entity(*state, ENTITY_GHOST, 7, 0);
    add_entity(*state, ENTITY_GHOST, 3, 1);

    assert_int_equal(tick(*state).aim, vec_angle((Vec){3 * TILE, -TILE}));
}

static void aim_ignores_friends_resting_ghosts_and_what_walls_hide(void **state)
{
    Seat *seat = *state;
    add_entity(seat, ENTITY_PLAYER, 6, 0);
    add_entity(seat, ENTITY_GHOST, 7, 2)->state = GHOST_RESTING;
    assert_int_equal(tick(seat).aim, EAST);

    add_entity(seat, ENTITY_GHOST, 4, 3)->at.x += TILE / 3;
    press(seat, KEY(S));
    tick(seat);
    assert_int_equal(tick(seat).aim, SOUTH);
}

static void only_a_bow_snaps_to_a_dark_lantern(void **state)
{
    Seat *seat = *state;
    add_entity(seat, ENTITY_LANTERN, 8, 0);

    assert_int_equal(tick(seat).aim, EAST);
    seat->view.avatar.weapon = WEAPON_BOW;
    assert_int_equal(tick(seat).aim, vec_angle((Vec){4 * TILE, -TILE}));
}

static void the_mouse_aims_until_it_is_left_for_the_attack_key(void **state)
{
    Seat *seat = *state;
    seat->pointer = tile_centre((Vec){0, 1});
    seat->input.event_batch.has_pointer_moved = true;
    press(seat, KEY(S));
    assert_int_equal(tick(seat).aim, WEST);
    tap_between_ticks(seat, KEY(J));
    assert_int_equal(tick(seat).aim, WEST);

    seat->now += 3 * SECOND;
    tap_between_ticks(seat, KEY(J));

    assert_int_equal(tick(seat).aim, SOUTH);
}

static void leaning_tilts_an_orb_from_the_calibrated_rest(void **state)
{
    Seat *seat = *state;
    seat->profile.tilts_by_motion = seat->input.pads.states[0].has_lean = true;
    seat->profile.tilt_rest_y = 30;
    seat->input.pads.states[0].lean = (Point){-20, 30};
    assert_int_equal(tick(seat).move.x, 0);

    seat->view.entities[0].flags = FLAG_ROLLING;

    assert_true(vec_equal(tick(seat).move, (Vec){-MOVE_MAX, 0}));
}

#define SEAT_TEST(name) cmocka_unit_test_setup_teardown(name, sit_down, stand_up)

static void a_bow_ignores_lanterns_where_it_cannot_light_them(void **state)
{
    Seat *seat = *state;
    add_entity(seat, ENTITY_LANTERN, 8, 0);
    seat->view.avatar.weapon = WEAPON_BOW;
    seat->view.mode = MODE_VERSUS;

    assert_int_equal(tick(seat).aim, EAST);
}

static void put_thumb(Seat *seat, Point stick)
{
    seat->input.device = DEVICE_TOUCH;
    seat->input.built_in.was_pressed[TOUCH_AIM] = !seat->input.built_in.is_held[TOUCH_AIM];
    seat->input.built_in.is_held[TOUCH_AIM] = true;
    seat->input.built_in.sticks[STICK_RIGHT] = stick;
}

static void lift_thumb(Seat *seat)
{
    seat->input.built_in.is_held[TOUCH_AIM] = false;
    seat->input.built_in.sticks[STICK_RIGHT] = (Point){0, 0};
}

static void a_tap_swings_once_at_a_foe_on_any_side(void **state)
{
    Seat *seat = *state;
    seat->view.avatar.weapon = WEAPON_SWORD;
    add_entity(seat, ENTITY_GHOST, 1, 1);
    put_thumb(seat, (Point){0, 0});
    assert_int_equal(tick(seat).buttons, 0);
    lift_thumb(seat);
    Command swing = tick(seat);
    assert_int_equal(swing.buttons, BUTTON_ATTACK);
    assert_int_equal(swing.aim, WEST);
    assert_int_equal(tick(seat).buttons | tick(seat).buttons, 0);
}

static void a_thumb_that_stays_down_keeps_swinging_its_own_way(void **state)
{
    Seat *seat = *state;
    seat->view.avatar.weapon = WEAPON_SWORD;
    add_entity(seat, ENTITY_GHOST, 1, 1);
    put_thumb(seat, (Point){0, 1});
    for (int i = 0; i < 6; i++) {
        Command command = tick(seat);
        assert_int_equal(command.buttons, i % 2 ? 0 : BUTTON_ATTACK);
        assert_int_equal(command.aim, SOUTH);
    }
}

static void a_bow_is_drawn_by_a_thumb_and_keeps_its_assisted_aim_as_that_lifts(void **state)
{
    Seat *seat = *state;
    seat->view.avatar.weapon = WEAPON_BOW;
    add_entity(seat, ENTITY_GHOST, 1, 1);
    press(seat, KEY(D));
    put_thumb(seat, (Point){-1, 0.2F});
    assert_int_equal(tick(seat).buttons & tick(seat).buttons & tick(seat).buttons, BUTTON_ATTACK);
    lift_thumb(seat);
    for (int i = 0; i < 3; i++) {
        Command command = tick(seat);
        assert_int_equal(command.buttons, 0);
        assert_int_equal(command.aim, WEST);
    }
}

static void a_player_with_a_device_of_their_own_feels_no_other(void **state)
{
    Seat *seat = *state;
    DeviceState *pads = seat->input.pads.states;
    press(seat, KEY(SPACE));
    pads[0].is_held[PAD(Y)] = pads[1].is_held[PAD(RIGHTSHOULDER)] = true;
    pads[1].sticks[STICK_LEFT].x = 1;

    seat->player_input.source = SOURCE_PAD + 1;
    Command command = tick(seat);
    assert_int_equal(command.buttons, BUTTON_SHUTTER);
    assert_int_equal(command.move.x, MOVE_MAX);
    seat->player_input = (PlayerInput){.source = SOURCE_BUILT_IN};
    command = tick(seat);
    assert_int_equal(command.buttons, BUTTON_DASH);
    assert_int_equal(command.move.x, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SEAT_TEST(a_tap_swings_once_at_a_foe_on_any_side),
        SEAT_TEST(a_thumb_that_stays_down_keeps_swinging_its_own_way),
        SEAT_TEST(a_bow_is_drawn_by_a_thumb_and_keeps_its_assisted_aim_as_that_lifts),
        SEAT_TEST(a_player_with_a_device_of_their_own_feels_no_other),
        SEAT_TEST(a_tap_shorter_than_a_tick_reaches_one_command),
        SEAT_TEST(two_quick_taps_do_not_merge),
        SEAT_TEST(the_press_that_closed_a_menu_is_not_played),
        SEAT_TEST(a_stick_does_nothing_inside_its_dead_zone),
        SEAT_TEST(keyboard_aim_follows_movement_and_locks_while_attacking),
        SEAT_TEST(keyboard_aim_snaps_to_the_nearest_foe_ahead),
        SEAT_TEST(aim_ignores_friends_resting_ghosts_and_what_walls_hide),
        SEAT_TEST(only_a_bow_snaps_to_a_dark_lantern),
        SEAT_TEST(the_mouse_aims_until_it_is_left_for_the_attack_key),
        SEAT_TEST(leaning_tilts_an_orb_from_the_calibrated_rest),
        SEAT_TEST(a_bow_ignores_lanterns_where_it_cannot_light_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
