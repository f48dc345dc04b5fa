#include "client/play/pilot.h"

#include <math.h>

#include "common/ghosts/ghost_kind.h"
#include "common/level/sight.h"
#include "common/modes/mode.h"
#include "common/weapons/weapon.h"

enum {
    SNAP_RANGE = 7 * TILE,
    SNAP_ANGLE = ANGLE_STEPS / 8,
    CLOSE_RANGE = 2 * TILE, // A foe this near is aimed at even when it is to one side.
    CLOSE_ANGLE = ANGLE_STEPS * 3 / 10,
    FULL_TILT_DEGREES = 20,
};

// An attack key takes the aim from a mouse that has lain still for this long.
#define POINTER_PATIENCE (2 * SECOND)

static const struct {
    Action action;
    int32_t button;
} BUTTONS[] = {
    {ACTION_ATTACK, BUTTON_ATTACK}, {ACTION_DASH, BUTTON_DASH}, {ACTION_USE, BUTTON_USE}};

static int32_t buttons_in(const Bindings *bindings, const bool *flags)
{
    int32_t buttons = 0;
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        buttons |= bindings_any(bindings, BUTTONS[i].action, flags) ? BUTTONS[i].button : 0;
    }
    return buttons;
}

static float push(const Input *input, const Bindings *bindings, Action action)
{
    return bindings_any(bindings, action, input->is_held) ||
           bindings_any(bindings, action, input->news.was_pressed);
}

static Point stick_of(const Input *input, const Profile *profile, Stick stick)
{
    return gamepads_stick(&input->pads, stick, (float)profile->dead_zone / 100);
}

Point pilot_movement(const Input *input, const Profile *profile, bool uses_motion)
{
    const Bindings *bindings = &profile->bindings;
    Point move = stick_of(input, profile, STICK_LEFT);
    move.x += push(input, bindings, ACTION_RIGHT) - push(input, bindings, ACTION_LEFT);
    move.y += push(input, bindings, ACTION_DOWN) - push(input, bindings, ACTION_UP);
    if (uses_motion && profile->tilts_by_motion && input->pads.has_lean) {
        float gain = (float)profile->tilt_sensitivity / 100 / FULL_TILT_DEGREES;
        move.x += remainderf(input->pads.lean.x - (float)profile->tilt_rest_x, 360) * gain;
        move.y += remainderf(input->pads.lean.y - (float)profile->tilt_rest_y, 360) * gain;
    }
    float length = fmaxf(1, hypotf(move.x, move.y));
    return (Point){move.x / length, move.y / length};
}

static Vec quantise(Point point, int length)
{
    return (Vec){(int32_t)lroundf(point.x * (float)length),
                 (int32_t)lroundf(point.y * (float)length)};
}

static void choose_aiming_device(Pilot *pilot, const Input *input, bool has_attacked, Micros now)
{
    if (input->news.has_pointer_moved || (has_attacked && input->device == DEVICE_MOUSE)) {
        pilot->has_pointer = true;
        pilot->pointer_moved_at = now;
    } else if (input->device == DEVICE_PAD ||
               (has_attacked && now - pilot->pointer_moved_at > POINTER_PATIENCE)) {
        pilot->has_pointer = false;
    }
}

static int choose_aim(Pilot *pilot, Vec stick, Vec pointer)
{
    Vec pointed = pilot->has_pointer ? vec_sub(pointer, pilot->at) : stick;
    if (pointed.x || pointed.y) {
        pilot->facing = vec_angle(pointed);
        return pilot->facing;
    }
    // The facing is locked while attacking, so a player can back away behind a shield.
    bool is_attacking = pilot->held.buttons & pilot->sent & BUTTON_ATTACK;
    Vec move = pilot->held.move;
    if (!is_attacking && (move.x || move.y) && vec_angle(move) != pilot->facing) {
        pilot->facing = vec_angle(move);
        pilot->has_target &= abs(angle_turn(pilot->facing, pilot->target_angle)) <= CLOSE_ANGLE;
    }
    return pilot->has_target ? pilot->target_angle : pilot->facing;
}

void pilot_steer(Pilot *pilot, const Input *input, const Profile *profile, Vec pointer, Micros now)
{
    int32_t held = buttons_in(&profile->bindings, input->is_held);
    int32_t pressed = buttons_in(&profile->bindings, input->news.was_pressed);
    pilot->ignored &= held & ~pressed;
    pilot->tapped |= pressed;
    pilot->held.buttons = held & ~pilot->ignored;
    pilot->held.move = quantise(pilot_movement(input, profile, pilot->is_rolling), MOVE_MAX);
    if (pilot->held.move.x || pilot->held.move.y) {
        pilot->nudge = pilot->held.move;
    }
    choose_aiming_device(pilot, input, pressed & BUTTON_ATTACK, now);
    pilot->held.aim =
        choose_aim(pilot, quantise(stick_of(input, profile, STICK_RIGHT), TILE), pointer);
}

void pilot_let_go(Pilot *pilot)
{
    pilot->held = (Command){.aim = pilot->held.aim};
    pilot->nudge = (Vec){0, 0};
    pilot->tapped = 0;
    pilot->ignored = BUTTONS_ALL;
}

Command pilot_take_command(Pilot *pilot)
{
    // A button pressed anew must be seen to rise first, or two taps would merge into one.
    int32_t rising = pilot->tapped & pilot->sent;
    Command command = pilot->held;
    command.buttons = (command.buttons | pilot->tapped) & ~rising;
    if (!command.move.x && !command.move.y) {
        command.move = pilot->nudge;
    }
    pilot->nudge = (Vec){0, 0};
    pilot->tapped = rising;
    pilot->sent = command.buttons;
    return command;
}

static bool is_foe(const Figure *self, const Figure *other)
{
    if (other->kind == KIND_GHOST) {
        return ghost_state_is_solid(other->state);
    }
    return other->kind == KIND_PLAYER && other->team != self->team && other->state != AVATAR_DOWN;
}

// How poor a target the figure is; negative if it is none. Any foe beats any lantern.
static int target_cost(const Pilot *pilot, const View *view, const Figure *self,
                       const Figure *other)
{
    bool is_wick = other->kind == KIND_LANTERN && other->state == LANTERN_DARK &&
                   view->avatar.weapon == WEAPON_BOW && !mode_at(view->mode)->has_sides;
    if ((!is_wick && !is_foe(self, other)) || !vec_within(other->at, pilot->at, SNAP_RANGE)) {
        return -1;
    }
    Vec towards = vec_sub(other->at, pilot->at);
    int distance = vec_length(towards);
    int turn = abs(angle_turn(pilot->facing, vec_angle(towards)));
    bool is_in_reach = turn <= (distance <= CLOSE_RANGE && !is_wick ? CLOSE_ANGLE : SNAP_ANGLE);
    if (!is_in_reach || !sight_is_clear(view->level, pilot->at, other->at)) {
        return -1;
    }
    return distance + turn * TILE / 16 + (is_wick ? 2 * SNAP_RANGE : 0);
}

void pilot_observe(Pilot *pilot, const View *view)
{
    const Figure *self = view->has_avatar ? view_find(view, view->viewer) : NULL;
    pilot->has_target = pilot->is_armed = false;
    if (!self) {
        return;
    }
    pilot->at = self->at;
    pilot->is_rolling = self->flags & FLAG_ROLLING;
    pilot->is_armed = !pilot->is_rolling;
    int least = INT32_MAX;
    FOR_EACH_FIGURE (figure, view) {
        int cost = target_cost(pilot, view, self, figure);
        if (cost >= 0 && cost < least) {
            least = cost;
            pilot->has_target = true;
            pilot->target_angle = vec_angle(vec_sub(figure->at, pilot->at));
        }
    }
}
