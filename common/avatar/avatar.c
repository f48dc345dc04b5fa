#include "common/avatar/avatar.h"

#include "common/avatar/body.h"
#include "common/avatar/haunter.h"
#include "common/avatar/movement.h"

enum {
    TIMER_MAX = 127,
    RECOVER_PACE = 75,
    KNOCK_KEPT_PERCENT = 82,
};

typedef Avatar Record;
#define ACTION_FIELDS \
    FIELD(Avatar, action.age, 0, TIMER_MAX), FIELD(Avatar, action.state, 0, AVATAR_STATE_COUNT - 1),
#define STAT_FIELD(member, low, high) FIELD(Avatar, stats.member, low, high),

static const Field FIELDS[] = {
    AVATAR_ROWS(NUMBER_FIELD, VECTOR_FIELD, ACTION_FIELDS) STATS(STAT_FIELD)
    // No transition is ever left waiting.
    FIELD(Avatar, action.pending, 0, 0),
};

const FieldTable AVATAR_FIELDS = {FIELDS, COUNT_OF(FIELDS)};

_Static_assert(COUNT_OF(FIELDS) * sizeof(int32_t) == sizeof(Avatar), "a member has no field");

typedef enum {
    SIGNAL_ATTACK,
    SIGNAL_DASH,
    SIGNAL_DONE,
    SIGNAL_STRUCK,
    SIGNAL_FELLED,
    SIGNAL_RAISED,
    SIGNAL_PASS,
} AvatarSignal;

// What the states' handlers work on.
typedef struct {
    Avatar *avatar;
    const Weapon *weapon;
    Command command;
    const Level *level;
} Step;

// A state decides first; then whichever state results says how far the avatar moves. So a press
// shows on the very tick that it is made.
typedef struct {
    State state;
    Vec (*move)(const Step *step);
    bool can_aim;
} AvatarStateRow;

static void signal_if(const Step *step, bool condition, AvatarSignal signal)
{
    if (condition) {
        machine_signal(&step->avatar->action, &AVATAR_MACHINE, signal);
    }
}

static int dash_heading(Command command)
{
    return vec_equal(command.move, (Vec){0}) ? command.aim : vec_angle(command.move);
}

// 0 unless a dash now would go through a wall.
static int ticks_to_pass(const Step *step)
{
    return avatar_is_haunter(step->avatar)
               ? pass_ticks(step->level, step->avatar->at, dash_heading(step->command))
               : 0;
}

static void heed_dash(const Step *step)
{
    if (step->command.buttons & BUTTON_DASH && !step->avatar->dash_wait) {
        machine_signal(&step->avatar->action, &AVATAR_MACHINE,
                       ticks_to_pass(step) > 0 ? SIGNAL_PASS : SIGNAL_DASH);
    }
}

static void end_after(const Step *step, int ticks)
{
    signal_if(step, step->avatar->action.age >= ticks, SIGNAL_DONE);
}

// An age that counted on for nothing would cost bits in every snapshot.
static void stop_ageing_at(const Step *step, int ticks)
{
    step->avatar->action.age = min_int(step->avatar->action.age, ticks);
}

static Vec steer(const Step *step, int pace)
{
    Avatar *avatar = step->avatar;
    int haste = avatar->stats.speed + (avatar->shutter ? avatar->stats.sneak : 0);
    return movement_at(avatar->movement)
        ->steer(avatar, step->command.move, stat_apply(pace, haste), step->level);
}

static Vec coast(const Step *step)
{
    Vec move = vec_scale(step->avatar->momentum, 1, MOMENTUM_FINE);
    return body_ease(step->level, step->avatar->at, move, AVATAR_RADIUS);
}

static void come_to_rest(void *owner)
{
    const Step *step = owner;
    step->avatar->momentum = (Vec){0};
    step->avatar->stagger_ticks = 0;
}

static void ready_update(void *owner)
{
    const Step *step = owner;
    stop_ageing_at(step, 0);
    heed_dash(step);
    signal_if(step, step->command.buttons & BUTTON_ATTACK, SIGNAL_ATTACK);
}

static Vec ready_move(const Step *step)
{
    return steer(step, 100);
}

static void wind_up_update(void *owner)
{
    const Step *step = owner;
    const Weapon *weapon = step->weapon;
    int slowness = step->avatar->stats.wind_up;
    stop_ageing_at(step, stat_apply(max_int(weapon->wind_up_ticks, weapon->draw_ticks), slowness));
    heed_dash(step);
    if (!(weapon->is_held && step->command.buttons & BUTTON_ATTACK)) {
        end_after(step, stat_apply(weapon->wind_up_ticks, slowness));
    }
}

static Vec wind_up_move(const Step *step)
{
    return steer(step, step->weapon->wind_up_pace);
}

static void strike_enter(void *owner)
{
    const Step *step = owner;
    step->avatar->aim = step->command.aim;
}

static void strike_update(void *owner)
{
    const Step *step = owner;
    end_after(step, step->weapon->strike_ticks);
}

static Vec strike_move(const Step *step)
{
    int speed = stat_apply(step->weapon->lunge_speed, step->avatar->stats.lunge);
    Vec lunge = vec_from_angle(step->avatar->aim, speed);
    return body_ease(step->level, step->avatar->at, lunge, AVATAR_RADIUS);
}

static void recover_update(void *owner)
{
    const Step *step = owner;
    heed_dash(step);
    end_after(step, stat_apply(step->weapon->recover_ticks, step->avatar->stats.recover));
}

static Vec recover_move(const Step *step)
{
    return steer(step, RECOVER_PACE);
}

static void dash_enter(void *owner)
{
    const Step *step = owner;
    int heading = dash_heading(step->command);
    step->avatar->momentum = vec_from_angle(heading, DASH_SPEED * MOMENTUM_FINE);
    step->avatar->dash_wait = stat_apply(DASH_WAIT_TICKS, step->avatar->stats.dash_wait);
}

static void dash_update(void *owner)
{
    end_after(owner, DASH_TICKS);
}

static void pass_enter(void *owner)
{
    const Step *step = owner;
    Vec glide = vec_from_angle(dash_heading(step->command), PASS_SPEED);
    step->avatar->momentum = vec_scale(glide, MOMENTUM_FINE, 1);
    step->avatar->stagger_ticks = ticks_to_pass(step);
    step->avatar->dash_wait = PASS_WAIT_TICKS;
}

static void pass_update(void *owner)
{
    const Step *step = owner;
    end_after(step, step->avatar->stagger_ticks);
}

static Vec pass_move(const Step *step)
{
    return vec_scale(step->avatar->momentum, 1, MOMENTUM_FINE);
}

static void stagger_update(void *owner)
{
    const Step *step = owner;
    step->avatar->momentum = vec_scale(step->avatar->momentum, KNOCK_KEPT_PERCENT, 100);
    end_after(step, step->avatar->stagger_ticks);
}

static void down_update(void *owner)
{
    stop_ageing_at(owner, 0);
}

static Vec down_move(const Step *step)
{
    int pace = avatar_is_haunter(step->avatar) ? BANISHED_PACE : WISP_PACE;
    return step->avatar->is_wisp ? steer(step, pace) : coast(step);
}

static const AvatarStateRow READY = {
    .state = {.name = "ready", .update = ready_update},
    .move = ready_move,
    .can_aim = true,
};
static const AvatarStateRow WIND_UP = {
    .state = {.name = "wind_up", .update = wind_up_update},
    .move = wind_up_move,
    .can_aim = true,
};
static const AvatarStateRow STRIKE = {
    .state = {.name = "strike", .enter = strike_enter, .update = strike_update},
    .move = strike_move,
};
static const AvatarStateRow RECOVER = {
    .state = {.name = "recover", .update = recover_update},
    .move = recover_move,
    .can_aim = true,
};
static const AvatarStateRow DASH = {
    .state = {.name = "dash", .enter = dash_enter, .exit = come_to_rest, .update = dash_update},
    .move = coast,
    .can_aim = true,
};
static const AvatarStateRow STAGGER = {
    .state = {.name = "stagger", .exit = come_to_rest, .update = stagger_update},
    .move = coast,
};
static const AvatarStateRow DOWN = {
    .state = {.name = "down", .enter = come_to_rest, .update = down_update},
    .move = down_move,
};
static const AvatarStateRow PASS = {
    .state = {.name = "pass", .enter = pass_enter, .exit = come_to_rest, .update = pass_update},
    .move = pass_move,
    .can_aim = true,
};

static const State *const STATES[AVATAR_STATE_COUNT] = {
    [AVATAR_READY] = &READY.state,   [AVATAR_WIND_UP] = &WIND_UP.state,
    [AVATAR_STRIKE] = &STRIKE.state, [AVATAR_RECOVER] = &RECOVER.state,
    [AVATAR_DASH] = &DASH.state,     [AVATAR_STAGGER] = &STAGGER.state,
    [AVATAR_DOWN] = &DOWN.state,     [AVATAR_PASS] = &PASS.state,
};

static const char *const SIGNAL_NAMES[] = {
    [SIGNAL_ATTACK] = "attack", [SIGNAL_DASH] = "dash",     [SIGNAL_DONE] = "done",
    [SIGNAL_STRUCK] = "struck", [SIGNAL_FELLED] = "felled", [SIGNAL_RAISED] = "raised",
    [SIGNAL_PASS] = "pass",
};

static const Transition TRANSITIONS[] = {
    GO(AVATAR_READY, SIGNAL_ATTACK, AVATAR_WIND_UP), GO(AVATAR_READY, SIGNAL_DASH, AVATAR_DASH),
    GO(AVATAR_WIND_UP, SIGNAL_DONE, AVATAR_STRIKE),  GO(AVATAR_WIND_UP, SIGNAL_DASH, AVATAR_DASH),
    GO(AVATAR_STRIKE, SIGNAL_DONE, AVATAR_RECOVER),  GO(AVATAR_RECOVER, SIGNAL_DONE, AVATAR_READY),
    GO(AVATAR_RECOVER, SIGNAL_DASH, AVATAR_DASH),    GO(AVATAR_DASH, SIGNAL_DONE, AVATAR_READY),
    GO(AVATAR_STAGGER, SIGNAL_DONE, AVATAR_READY),   GO(AVATAR_DOWN, SIGNAL_RAISED, AVATAR_READY),
    GO(AVATAR_READY, SIGNAL_PASS, AVATAR_PASS),      GO(AVATAR_WIND_UP, SIGNAL_PASS, AVATAR_PASS),
    GO(AVATAR_RECOVER, SIGNAL_PASS, AVATAR_PASS),    GO(AVATAR_PASS, SIGNAL_DONE, AVATAR_READY),
    GO(AVATAR_DOWN, SIGNAL_STRUCK, AVATAR_DOWN),     GO(ANY_STATE, SIGNAL_STRUCK, AVATAR_STAGGER),
    GO(ANY_STATE, SIGNAL_FELLED, AVATAR_DOWN),
};

const MachineSpec AVATAR_MACHINE = MACHINE_SPEC(STATES, SIGNAL_NAMES, TRANSITIONS);

static Command within_means(const Avatar *avatar, Command command)
{
    command = command_clamp(command);
    command.buttons &= avatar->has_flame ? ~BUTTON_ATTACK : BUTTONS_ALL;
    // A haunter has no lamp; what that button does for it is the world's business.
    command.buttons &= avatar_is_haunter(avatar) ? ~BUTTON_SHUTTER : BUTTONS_ALL;
    bool has_hands = movement_at(avatar->movement)->has_hands;
    return has_hands ? command : (Command){.move = command.move, .aim = avatar->aim};
}

static void work_shutter(Avatar *avatar, Command command)
{
    int waived = FLASH_WAIT_TICKS - stat_apply(FLASH_WAIT_TICKS, avatar->stats.flash_wait);
    avatar->flash_wait = avatar->flash_wait - 1 > waived ? avatar->flash_wait - 1 : 0;
    if (command.buttons & BUTTON_SHUTTER && avatar->action.state != AVATAR_DOWN) {
        int charged = min_int(avatar->shutter + 1 + avatar->stats.charge, SHUTTER_CHARGE_TICKS);
        avatar->shutter = avatar->flash_wait ? 1 : charged;
        return;
    }
    if (avatar->shutter == SHUTTER_CHARGE_TICKS) {
        avatar->flash_wait = FLASH_WAIT_TICKS;
    }
    avatar->shutter = 0;
}

void avatar_step(Avatar *avatar, Command command, const Level *level)
{
    Step step = {avatar, avatar_weapon(avatar), within_means(avatar, command), level};
    avatar->dash_wait = max_int(avatar->dash_wait - 1, 0);
    work_shutter(avatar, step.command);
    machine_step(&avatar->action, &AVATAR_MACHINE, &step);

    const AvatarStateRow *row = (const AvatarStateRow *)STATES[avatar->action.state];
    if (row->can_aim || avatar->is_wisp) {
        avatar->aim = step.command.aim;
    }
    avatar->velocity = row->move(&step);
    avatar->at = (Vec){clamp_int(avatar->at.x + avatar->velocity.x, 0, POSITION_MAX),
                       clamp_int(avatar->at.y + avatar->velocity.y, 0, POSITION_MAX)};
}

static void impose(Avatar *avatar, AvatarSignal signal)
{
    machine_signal(&avatar->action, &AVATAR_MACHINE, signal);
    machine_settle(&avatar->action, &AVATAR_MACHINE, &(Step){.avatar = avatar});
}

void avatar_stagger(Avatar *avatar, Vec knock, int ticks)
{
    impose(avatar, SIGNAL_STRUCK);
    if (avatar->action.state == AVATAR_STAGGER) {
        avatar->momentum = vec_scale(knock, MOMENTUM_FINE, 1);
        avatar->stagger_ticks = min_int(ticks, TIMER_MAX);
    }
}

void avatar_fall(Avatar *avatar)
{
    impose(avatar, SIGNAL_FELLED);
    avatar->velocity = (Vec){0};
    avatar->shutter = 0;
    avatar->has_flame = false;
}

void avatar_rise(Avatar *avatar)
{
    impose(avatar, SIGNAL_RAISED);
    avatar->is_wisp = false;
}

int avatar_flags(const Avatar *avatar)
{
    return movement_at(avatar->movement)->flags | (avatar->shutter ? FLAG_SHUTTERED : 0) |
           (avatar->shutter == SHUTTER_CHARGE_TICKS ? FLAG_CHARGED : 0) |
           (avatar->flash_wait > FLASH_WAIT_TICKS - FLASH_TICKS ? FLAG_FLASHING : 0) |
           (avatar->has_flame ? FLAG_FLAME : 0);
}

const Weapon *avatar_weapon(const Avatar *avatar)
{
    return avatar_is_haunter(avatar) ? &CLAWS : weapon_at(avatar->weapon);
}

int avatar_drawn(const Avatar *avatar)
{
    int full = stat_apply(avatar_weapon(avatar)->draw_ticks, avatar->stats.wind_up);
    bool is_drawing = full > 0 && avatar->action.state == AVATAR_WIND_UP;
    return is_drawing ? min_int(avatar->action.age, full) * PROGRESS_FULL / full : 0;
}
