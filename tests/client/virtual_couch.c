#include "tests/client/virtual_couch.h"

#include <stdlib.h>

#include "common/base/text.h"

int party_setup(void **state)
{
    Party *party = NEW(Party);
    *state = party;
    return rig_setup((void **)&party->rig);
}

int party_teardown(void **state)
{
    Party *party = *state;
    int result = rig_teardown((void **)&party->rig);
    free(party);
    return result;
}

static int count_rumble(void *hands, Uint16 low, Uint16 high)
{
    ((Hands *)hands)->rumbles += low || high;
    return 0;
}

void hands_plug_in(Hands *hands, Rig *rig)
{
    SDL_VirtualJoystickDesc pad = {.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .naxes = SDL_CONTROLLER_AXIS_MAX,
                                   .nbuttons = SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1,
                                   .name = hands->model,
                                   .userdata = hands,
                                   .Rumble = count_rumble};
    hands->rig = rig;
    hands->joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&pad));
    assert_non_null(hands->joystick);
    push_axis(hands_use(hands), SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
    push_axis(rig, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    rig_frame(rig);
}

void hands_unplug(Hands *hands)
{
    unplug_pad(hands_use(hands));
    hands->joystick = NULL;
    rig_frame(hands->rig);
}

Rig *hands_use(const Hands *hands)
{
    hands->rig->pad = hands->joystick;
    return hands->rig;
}

void hands_tap(const Hands *hands, Control control)
{
    tap(hands_use(hands), control);
}

void couch_gather(Rig *rig, Hands *hands, int count)
{
    for (int i = 0; i < count; i++) {
        hands_plug_in(&hands[i], rig);
        hands_tap(&hands[i], i == 0 ? PAD(LEFTSTICK) : PAD(START));
    }
    assert_int_equal(rig->context->couch.count, count);
    hands_use(hands);
}

void couch_await_seats(Rig *rig, int count)
{
    for (int place = 0, frames = 0; place < count; frames++) {
        assert_int_equal(rig->context->couch.count, count);
        assert_true(frames < 20 * TICK_RATE);
        place += local_player_client(rig->context, place) && couch_member(rig, place)->is_present;
        rig_frame(rig);
    }
}

const Member *couch_member(const Rig *rig, int place)
{
    const Client *client = local_player_client(rig->context, place);
    assert_non_null(client);
    return &client_roster(client)->members[client_room(client)->you];
}

void couch_look(Rig *rig, const char *what)
{
    rig_inspect(rig);
    const char *folder = getenv("GLOAM_SHOTS");
    if (folder) {
        Path path =
            path_join(folder, short_text("%s-%d.png", what, rig->context->couch.count).text);
        assert_true(canvas_save_png(rig->context->canvas, path.text, &(Error){{0}}));
    }
}
