#include "client/play/couch.h"

#include <math.h>

// A friend who tries a gamepad's buttons before finding Start is quicker than this.
#define CHANGE_OF_DEVICE_TIME (3 * SECOND)

enum { KEYBOARD_PLAYERS_MAX = 2 };

Couch couch_new(void)
{
    return (Couch){.count = 1, .edited = NOBODY};
}

int couch_place_of_seat(const Couch *couch, int seat)
{
    for (int place = 0; place < couch->count; place++) {
        if (couch->players[place].seat == seat) {
            return place;
        }
    }
    return NOBODY;
}

static int holder_of(const Couch *couch, Source source, bool is_second_at_keys)
{
    for (int place = 0; place < couch->count; place++) {
        const LocalPlayer *player = &couch->players[place];
        if (player->source == source && player->is_second_at_keys == is_second_at_keys) {
            return place;
        }
    }
    return NOBODY;
}

// Which of the profile's companions has the player's binding for a slot; NOBODY for its own.
static int binder_of(const LocalPlayer *player, int slot)
{
    if (slot >= FIRST_PAD_SLOT) {
        return player->seat - 1;
    }
    return player->is_second_at_keys ? max_int(player->seat - 1, 0) : NOBODY;
}

static const Bindings *bindings_for(const LocalPlayer *player, const Profile *profile, int slot)
{
    int binder = binder_of(player, slot);
    return binder == NOBODY ? &profile->bindings : &profile->companions[binder].bindings;
}

Bindings *couch_stored_bindings(const LocalPlayer *player, Profile *profile, int slot)
{
    int binder = binder_of(player, slot);
    return binder == NOBODY ? &profile->bindings : &profile->companions[binder].bindings;
}

static int keys_owner(const Couch *couch, const Profile *profile, Control control)
{
    int second = holder_of(couch, SOURCE_BUILT_IN, true);
    bool is_seconds = second != NOBODY &&
                      bindings_use(bindings_for(&couch->players[second], profile, 0), control);
    return is_seconds ? second : holder_of(couch, SOURCE_BUILT_IN, false);
}

int couch_place_of_stroke(const Couch *couch, const Profile *profile, Stroke stroke)
{
    if (couch->count == 1) {
        return 0;
    }
    return stroke.source == SOURCE_BUILT_IN ? keys_owner(couch, profile, stroke.control)
                                            : holder_of(couch, stroke.source, false);
}

Profile couch_profile(const Couch *couch, int place, const Profile *profile)
{
    const LocalPlayer *player = &couch->players[place];
    Profile own = *profile;
    if (player->seat > 0) {
        own.has_rumble = profile->companions[player->seat - 1].has_rumble;
    }
    for (int slot = 0; slot < BINDING_SLOTS; slot++) {
        for (int action = 0; action < ACTION_COUNT; action++) {
            Control control = bindings_for(player, profile, slot)->controls[action][slot];
            bool is_ceded = slot < FIRST_PAD_SLOT && player->source == SOURCE_BUILT_IN &&
                            keys_owner(couch, profile, control) != place;
            own.bindings.controls[action][slot] = is_ceded ? NO_CONTROL : control;
        }
    }
    return own;
}

static bool is_plugged_in(const Input *input, Source source)
{
    return source == SOURCE_BUILT_IN ||
           (source >= SOURCE_PAD && input->pads.open[source - SOURCE_PAD]);
}

static bool is_in_use(const Input *input, Source source)
{
    DeviceState state = input_state(input, source);
    Point stick = state.sticks[STICK_LEFT];
    return hypotf(stick.x, stick.y) > AXIS_ENGAGE ||
           memchr(state.is_held, true, sizeof state.is_held);
}

void couch_follow_usual_device(Couch *couch, const Input *input, Stroke stroke, bool is_playing,
                               Micros now)
{
    Source last = input->device == DEVICE_PAD ? SOURCE_PAD + input->pads.in_use : SOURCE_BUILT_IN;
    if (!is_plugged_in(input, couch->usual)) {
        couch->usual = SOURCE_ANY;
    }
    bool has_chosen =
        !is_playing && (stroke.gesture == GESTURE_ACCEPT || stroke.gesture == GESTURE_CLICK);
    if (stroke.source != SOURCE_ANY && (has_chosen || couch->usual == SOURCE_ANY)) {
        couch->usual = stroke.source;
    }
    if (!is_playing || last == couch->usual || is_in_use(input, couch->usual)) {
        couch->other_since = 0;
    } else if (!couch->other_since) {
        couch->other_since = now;
    } else if (now - couch->other_since > CHANGE_OF_DEVICE_TIME && is_in_use(input, last)) {
        couch->usual = last;
    }
}

bool couch_is_join(const Couch *couch, const Profile *profile, Stroke stroke)
{
    if (stroke.control == JOIN_KEY) {
        return !bindings_use(&profile->bindings, JOIN_KEY);
    }
    if (couch->count == 1) {
        return stroke.control == PAD(START) && couch->usual != SOURCE_ANY &&
               stroke.source != couch->usual;
    }
    return (stroke.control == PAD(START) || stroke.control == PAD(A)) &&
           holder_of(couch, stroke.source, false) == NOBODY;
}

static void hand_over(LocalPlayer *player, const Input *input, Source source)
{
    player->source = source;
    if (source >= SOURCE_PAD) {
        player->is_second_at_keys = false;
        player->pad = gamepads_identify(&input->pads, source - SOURCE_PAD);
    }
}

int couch_add(Couch *couch, const Input *input, Source source)
{
    int at_keys = 0;
    for (int place = 0; place < couch->count; place++) {
        at_keys += couch->players[place].source == source;
    }
    if (couch->count == SEATS_MAX || at_keys == KEYBOARD_PLAYERS_MAX) {
        return NOBODY;
    }
    if (couch->count == 1) {
        hand_over(couch->players, input,
                  is_plugged_in(input, couch->usual) ? couch->usual : SOURCE_BUILT_IN);
    }
    LocalPlayer player = {.is_second_at_keys = holder_of(couch, source, false) != NOBODY};
    while (couch_place_of_seat(couch, player.seat) != NOBODY) {
        player.seat++;
    }
    hand_over(&player, input, source);
    couch->players[couch->count] = player;
    return couch->count++;
}

void couch_remove(Couch *couch, int place)
{
    LocalPlayer *players = couch->players;
    memmove(&players[place], &players[place + 1], (--couch->count - place) * sizeof *players);
    if (couch->count == 1) {
        couch->usual = players->source;
        players->source = SOURCE_ANY;
    }
}

int couch_notice_sleep(Couch *couch, const Input *input)
{
    for (int place = 0; place < couch->count; place++) {
        LocalPlayer *player = &couch->players[place];
        if (player->source >= SOURCE_PAD &&
            gamepads_find(&input->pads, player->pad.connection) == NO_GAMEPAD) {
            player->source = SOURCE_NONE;
            couch->wants_pause = true;
            return place;
        }
    }
    return NOBODY;
}

static bool is_free_pad(const Couch *couch, const Input *input, Source source)
{
    return is_plugged_in(input, source) && holder_of(couch, source, false) == NOBODY;
}

// How many sleepers had a gamepad of this make, and in `first` the first of them.
static int count_sleepers(const Couch *couch, uint64_t make, int *first)
{
    int count = 0;
    for (int place = couch->count - 1; place >= 0; place--) {
        if (couch->players[place].source == SOURCE_NONE && couch->players[place].pad.make == make) {
            *first = place;
            count++;
        }
    }
    return count;
}

int couch_notice_waking(Couch *couch, const Input *input, Stroke stroke)
{
    int place = holder_of(couch, SOURCE_NONE, false);
    for (int slot = 0; place != NOBODY && slot < GAMEPADS_MAX; slot++) {
        Source source = SOURCE_PAD + slot;
        if (!is_free_pad(couch, input, source)) {
            continue;
        }
        int waker = place;
        uint64_t make = gamepads_identify(&input->pads, slot).make;
        bool is_only_theirs =
            count_sleepers(couch, make, &waker) == 1 && input->event_batch.added_pads >> slot & 1;
        if (is_only_theirs || (stroke.source == source && stroke.control != NO_CONTROL)) {
            hand_over(&couch->players[waker], input, source);
            couch->wants_pause &= holder_of(couch, SOURCE_NONE, false) != NOBODY;
            return waker;
        }
    }
    return NOBODY;
}
