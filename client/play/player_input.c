#include "client/play/player_input.h"

#include <math.h>

#include "common/defs/ghost_kind.h"
#include "common/defs/mode.h"
#include "common/defs/weapon.h"
#include "common/level/sight.h"

enum {
    SNAP_RANGE = 7 * TILE,
    SNAP_ANGLE = ANGLE_STEPS / 8,
    CLOSE_RANGE = 2 * TILE, // A foe this near is aimed at even when it is to one side.
    CLOSE_ANGLE = ANGLE_STEPS * 3 / 10,
    THUMB_SNAP_ANGLE = ANGLE_STEPS / 18, // A thumb that aims this near a target is on it.
    FULL_TILT_DEGREES = 20,
};

// An attack key takes the aim from a mouse that has lain still for this long.
#define POINTER_PATIENCE (2 * SECOND)

// A thumb that has only just come down may be about to say which way to swing.
#define THUMB_PATIENCE (130 * MILLISECOND)
#define THUMB_AIM_LINGER (250 * MILLISECOND)

static const float THUMB_DEAD_ZONE = 0.2F;
static const float THUMB_GAIN = 1.5F; // Full speed comes well before the rim.

static const struct {
    Action action;
    int32_t button;
} BUTTONS[] = {{ACTION_ATTACK, BUTTON_ATTACK},
               {ACTION_DASH, BUTTON_DASH},
               {ACTION_USE, BUTTON_USE},
               {ACTION_SHUTTER, BUTTON_SHUTTER},
               {ACTION_PING, BUTTON_PING}};

static int32_t buttons_in(const Bindings *bindings, const bool *flags)
{
    int32_t buttons = 0;
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        buttons |= bindings_any(bindings, BUTTONS[i].action, flags) ? BUTTONS[i].button : 0;
    }
    return buttons;
}

static float push(const DeviceState *state, const Bindings *bindings, Action action)
{
    return bindings_any(bindings, action, state->is_held) ||
           bindings_any(bindings, action, state->was_pressed);
}

static Point stick_of(const DeviceState *state, const Profile *profile, Stick stick)
{
    if (state->is_held[TOUCH_MOVE + stick] || state->was_pressed[TOUCH_MOVE + stick]) {
        Point thumb = stick_beyond(state->sticks[stick], THUMB_DEAD_ZONE);
        return (Point){thumb.x * THUMB_GAIN, thumb.y * THUMB_GAIN};
    }
    return stick_beyond(state->sticks[stick], (float)profile->dead_zone / 100);
}

Point player_input_movement(const DeviceState *state, const Profile *profile, bool uses_motion)
{
    const Bindings *bindings = &profile->bindings;
    Point move = stick_of(state, profile, STICK_LEFT);
    move.x += push(state, bindings, ACTION_RIGHT) - push(state, bindings, ACTION_LEFT);
    move.y += push(state, bindings, ACTION_DOWN) - push(state, bindings, ACTION_UP);
    if (uses_motion && profile->tilts_by_motion && state->has_lean) {
        float gain = (float)profile->tilt_sensitivity / 100 / FULL_TILT_DEGREES;
        move.x += remainderf(state->lean.x - (float)profile->tilt_rest_x, 360) * gain;
        move.y += remainderf(state->lean.y - (float)profile->tilt_rest_y, 360) * gain;
    }
    float length = fmaxf(1, hypotf(move.x, move.y));
    return (Point){move.x / length, move.y / length};
}

static Vec quantise(Point point, int length)
{
    return (Vec){(int32_t)lroundf(point.x * (float)length),
                 (int32_t)lroundf(point.y * (float)length)};
}

static void choose_aiming_device(PlayerInput *player_input, const Input *input, bool has_attacked,
                                 Micros now)
{
    Device device = input_device(input, player_input->source);
    bool has_built_in =
        (player_input->source == SOURCE_ANY || player_input->source == SOURCE_BUILT_IN) &&
        !player_input->has_only_keys;
    player_input->is_by_touch = has_built_in && device == DEVICE_TOUCH;
    if (has_built_in &&
        (input->event_batch.has_pointer_moved || (has_attacked && device == DEVICE_MOUSE))) {
        player_input->has_pointer = true;
        player_input->pointer_moved_at = now;
    } else if (!has_built_in || player_input->is_by_touch || device == DEVICE_PAD ||
               (has_attacked && now - player_input->pointer_moved_at > POINTER_PATIENCE)) {
        player_input->has_pointer = false;
    }
}

static int choose_aim(PlayerInput *player_input, Vec stick, Vec pointer)
{
    Vec pointed = player_input->has_pointer ? vec_sub(pointer, player_input->at) : stick;
    if (pointed.x || pointed.y) {
        player_input->facing = vec_angle(pointed);
        return player_input->facing;
    }
    // The facing is locked while attacking, so a player can back away behind a shield.
    bool is_attacking = player_input->held.buttons & player_input->sent & BUTTON_ATTACK;
    Vec move = player_input->held.move;
    if (!is_attacking && (move.x || move.y) && vec_angle(move) != player_input->facing) {
        player_input->facing = vec_angle(move);
        player_input->has_target &=
            player_input->is_by_touch ||
            abs(angle_turn(player_input->facing, player_input->target_angle)) <= CLOSE_ANGLE;
    }
    return player_input->has_target ? player_input->target_angle : player_input->facing;
}

static int choose_thumb_aim(PlayerInput *player_input, Vec stick, Micros now)
{
    if (stick.x || stick.y) {
        player_input->facing = vec_angle(stick);
        player_input->thumb_aims_until = now + THUMB_AIM_LINGER;
    } else if (player_input->is_thumb_aiming && player_input->held.buttons & BUTTON_ATTACK) {
        player_input->thumb_aims_until = now + THUMB_AIM_LINGER;
    }
    player_input->is_thumb_aiming = now < player_input->thumb_aims_until;
    if (!player_input->is_thumb_aiming) {
        return choose_aim(player_input, stick, stick);
    }
    int error = abs(angle_turn(player_input->facing, player_input->target_angle));
    return player_input->has_target && error <= THUMB_SNAP_ANGLE ? player_input->target_angle
                                                                 : player_input->facing;
}

// A sword swings once the thumb has had its say, and then for as long as that stays down.
static bool thumb_swings(PlayerInput *player_input, const DeviceState *state, Vec stick, Micros now)
{
    if (state->was_pressed[TOUCH_AIM]) {
        player_input->thumb_down_at = now;
        player_input->has_swung = false;
    }
    bool is_due = stick.x || stick.y || now - player_input->thumb_down_at >= THUMB_PATIENCE;
    bool swings = state->is_held[TOUCH_AIM]
                      ? is_due
                      : !player_input->has_swung && player_input->thumb_down_at > 0;
    player_input->has_swung |= swings;
    return swings && !(player_input->ignored & BUTTON_ATTACK);
}

void player_input_steer(PlayerInput *player_input, const Input *input, const Profile *profile,
                        Vec pointer, Micros now)
{
    DeviceState state = input_state(input, player_input->source);
    if (player_input->has_only_keys) {
        SDL_zeroa(state.sticks);
        for (Control control = CONTROL_TOUCH; control < CONTROL_COUNT; control++) {
            state.is_held[control] = state.was_pressed[control] = false;
        }
    }
    Vec aim = quantise(stick_of(&state, profile, STICK_RIGHT), TILE);
    int32_t held = buttons_in(&profile->bindings, state.is_held);
    int32_t pressed = buttons_in(&profile->bindings, state.was_pressed);
    player_input->ignored &= held & ~pressed;
    choose_aiming_device(player_input, input, pressed & BUTTON_ATTACK, now);
    if (player_input->is_by_touch && !player_input->holds_weapon) {
        held &= ~BUTTON_ATTACK;
        pressed &= ~BUTTON_ATTACK;
        pressed |= thumb_swings(player_input, &state, aim, now) ? BUTTON_ATTACK : 0;
    }
    player_input->tapped |= pressed;
    player_input->held.buttons = held & ~player_input->ignored;
    player_input->held.move =
        quantise(player_input_movement(&state, profile, player_input->is_rolling), MOVE_MAX);
    if (player_input->held.move.x || player_input->held.move.y) {
        player_input->nudge = player_input->held.move;
    }
    player_input->held.aim = player_input->is_by_touch ? choose_thumb_aim(player_input, aim, now)
                                                       : choose_aim(player_input, aim, pointer);
}

unsigned player_input_touch_controls(const PlayerInput *player_input)
{
    unsigned on_foot = TOUCH_BIT(TOUCH_AIM) | TOUCH_BIT(TOUCH_DASH) | TOUCH_BIT(TOUCH_USE) |
                       TOUCH_BIT(TOUCH_SHUTTER) | TOUCH_BIT(TOUCH_PING);
    if (player_input->is_haunting) {
        on_foot = (on_foot & ~TOUCH_BIT(TOUCH_USE)) | TOUCH_OTHER_ICONS;
    }
    return (player_input->is_present ? TOUCH_BIT(TOUCH_MOVE) : 0) |
           (player_input->is_armed ? on_foot : 0);
}

void player_input_let_go(PlayerInput *player_input)
{
    player_input->held = (Command){.aim = player_input->held.aim};
    player_input->nudge = (Vec){0, 0};
    player_input->tapped = 0;
    player_input->has_swung = true;
    player_input->ignored = BUTTONS_ALL;
}

Command player_input_take_command(PlayerInput *player_input)
{
    // A button pressed anew must be seen to rise first, or two taps would merge into one.
    int32_t rising = player_input->tapped & player_input->sent;
    Command command = player_input->held;
    command.buttons = (command.buttons | player_input->tapped) & ~rising;
    if (!command.move.x && !command.move.y) {
        command.move = player_input->nudge;
    }
    player_input->nudge = (Vec){0, 0};
    player_input->tapped = rising;
    player_input->sent = command.buttons;
    return command;
}

static bool is_foe(const EntityState *self, const EntityState *other)
{
    if (other->type == ENTITY_GHOST) {
        return ghost_state_is_solid(other->state) && !(self->flags & FLAG_HAUNTER);
    }
    return other->type == ENTITY_PLAYER && other->team != self->team && other->state != AVATAR_DOWN;
}

// How poor a target the entity is; negative if it is none. Any foe beats any lantern.
static int target_cost(const PlayerInput *player_input, const View *view, const EntityState *self,
                       const EntityState *other)
{
    bool is_wick = other->type == ENTITY_LANTERN && other->state == LANTERN_DARK &&
                   view->avatar.weapon == WEAPON_BOW && !mode_is_contest(mode_at(view->mode));
    if ((!is_wick && !is_foe(self, other)) ||
        !vec_within(other->at, player_input->at, SNAP_RANGE)) {
        return -1;
    }
    Vec towards = vec_sub(other->at, player_input->at);
    int distance = vec_length(towards);
    int turn = abs(angle_turn(player_input->facing, vec_angle(towards)));
    // A thumb that only taps has no way to say where, so it means the best foe anywhere.
    bool is_all_round = player_input->is_by_touch && !player_input->is_thumb_aiming && !is_wick;
    bool is_in_reach =
        is_all_round || turn <= (distance <= CLOSE_RANGE && !is_wick ? CLOSE_ANGLE : SNAP_ANGLE);
    if (!is_in_reach || !sight_is_clear(view->level, player_input->at, other->at)) {
        return -1;
    }
    return distance + turn * TILE / 16 + (is_wick ? 2 * SNAP_RANGE : 0);
}

void player_input_observe(PlayerInput *player_input, const View *view)
{
    const EntityState *self = view->has_avatar ? view_find(view, view->viewer) : NULL;
    player_input->has_target = player_input->is_armed = false;
    player_input->is_present = self != NULL;
    if (!self) {
        return;
    }
    player_input->holds_weapon = weapon_at(view->avatar.weapon)->is_held;
    player_input->at = self->at;
    player_input->is_rolling = self->flags & FLAG_ROLLING;
    player_input->is_haunting = self->flags & FLAG_HAUNTER;
    player_input->is_armed = !player_input->is_rolling;
    int least = INT32_MAX;
    FOR_EACH_ENTITY(entity, view)
    {
        int cost = target_cost(player_input, view, self, entity);
        if (cost >= 0 && cost < least) {
            least = cost;
            player_input->has_target = true;
            player_input->target_angle = vec_angle(vec_sub(entity->at, player_input->at));
        }
    }
}
