// The Lobby: who is here, how to bring more, chat, and what to play next.
#include "client/screens/chat_box.h"
#include "client/screens/couch_view.h"
#include "client/screens/game_form.h"
#include "client/screens/invitation.h"
#include "client/screens/lobby_setup.h"
#include "client/screens/members.h"

enum { MEMBER_HEIGHT = 37, COLUMN_GAP = 14 };

typedef struct {
    SetupForm setup;
    Asked colour;
    Invitation invitation;
} Lobby;

// A side is listed together, with those who watch last.
static void show_members(Context *context, Box area)
{
    static const Team SIDES[TEAM_COUNT] = {TEAM_SUN, TEAM_MOON, TEAM_NONE};
    ui_well(&context->ui, area);
    area = narrowed(box_inset(area, 8), 6);
    int players[ROOM_PLAYERS_MAX];
    int count = members_list(context, players);
    int rows = (int)area.h / MEMBER_HEIGHT;
    int shown = count > rows ? rows - 1 : count;
    for (int side = 0; side < TEAM_COUNT; side++) {
        for (int i = 0; i < shown; i++) {
            if (client_roster(context->session.client)->members[players[i]].team ==
                (int)SIDES[side]) {
                members_show(context, cut_top(&area, MEMBER_HEIGHT), players[i]);
            }
        }
    }
    if (shown < count) {
        ui_label(&context->ui, cut_top(&area, MEMBER_HEIGHT), NOTE_STYLE, "and %d more",
                 count - shown);
    } else if (count < rows && context->couch.count < SEATS_MAX &&
               context->input.device != DEVICE_TOUCH) {
        ui_label(&context->ui, cut_bottom(&area, MEMBER_HEIGHT), centred(NOTE_STYLE),
                 "Friends here join by Start or F2");
    }
}

static unsigned colours_of_others(const Context *context)
{
    const Member *members = client_roster(context->session.client)->members;
    unsigned taken = 0;
    for (const Member *member = members; member < members + ROOM_PLAYERS_MAX; member++) {
        if (member->is_present && !member->is_bot && member != members_self(context)) {
            taken |= 1U << member->colour;
        }
    }
    return taken;
}

// A side has its own colour.
static void choose_look(Context *context, Lobby *lobby, Box box)
{
    const Member *self = members_self(context);
    int side = self->team == TEAM_MOON;
    int colour = asked_value(context, &lobby->colour, self->colour);
    if (self->team == TEAM_NONE) {
        if (game_form_colour(context, box, colours_of_others(context), &colour)) {
            asked_request(context, &lobby->colour, REQUEST_COLOUR, colour);
        }
    } else if (ui_choice(&context->ui, box, "Side", &side, 2, side ? "Moon" : "Sun")) {
        flow_request(context, REQUEST_TEAM, side ? TEAM_MOON : TEAM_SUN);
    }
}

static void show_people(Context *context, Lobby *lobby, Box area)
{
    show_members(context, cut_top(&area, area.h - 3 * (ROW_HEIGHT + GAP)));
    cut_top(&area, GAP);
    couch_view_button(context, cut_row(&area));
    choose_look(context, lobby, cut_row(&area));
    members_ask_to_watch(context, cut_row(&area));
}

static void show_start(Context *context, Page *page)
{
    if (!client_session_owns_room(&context->session)) {
        members_ask_ready(context, page);
    } else if (page_action(context, page, "Start")) {
        flow_request(context, REQUEST_START, 0);
    }
}

static void show_wait(Context *context, Box box)
{
    const RoomInfo *room = client_session_room(&context->session);
    Micros left = client_room_time_left(context->session.client);
    LabelStyle style = centred(coloured(BODY_STYLE, MIST));
    if (left > 0) {
        ui_label(&context->ui, box, style, "%s in %d",
                 room->settings[SETTING_LEVEL].is_yours ||
                         room->settings[SETTING_DIFFICULTY].is_yours
                     ? "Change a setting to vote · Starting"
                     : "Starting",
                 seconds_shown(left));
    } else if (client_session_owns_room(&context->session)) {
        ui_paragraph(&context->ui, box, centred(NOTE_STYLE), members_mode(context)->summary);
    } else {
        ui_label(&context->ui, box, style,
                 room->owner == NO_PLAYER ? "Waiting for players"
                                          : "The owner chooses, and starts");
    }
}

static void enter(Context *context)
{
    *(Lobby *)context->screen.state = (Lobby){0};
}

static void update(Context *context)
{
    Lobby *lobby = context->screen.state;
    const RoomInfo *room = client_session_room(&context->session);
    Page page = page_open(context, room->summary.name, 1230, 696);
    ui_label(&context->ui, page.header, right_aligned(coloured(SECTION_STYLE, CREAM)),
             "%s · Level %d · %s", members_mode(context)->title,
             room->settings[SETTING_LEVEL].value + 1,
             difficulty_at(room->settings[SETTING_DIFFICULTY].value)->title);
    show_start(context, &page);
    if (page_action(context, &page, "Players")) {
        flow_signal(context, SIGNAL_PLAYERS);
    }
    members_ask_to_leave(context, &page);
    show_wait(context, page.footer);

    lobby_setup_show(context, &lobby->setup, cut_right(&page.body, 410));
    cut_right(&page.body, COLUMN_GAP);
    show_people(context, lobby, cut_left(&page.body, 344));
    cut_left(&page.body, COLUMN_GAP);
    // A phone shows only the top half until it is scrolled. With company, that is for the chat.
    bool is_chat_first = context->input.device == DEVICE_TOUCH && room->summary.people > 1;
    Box (*cut)(Box *, float) = is_chat_first ? cut_bottom : cut_top;
    Box invitation = cut(&page.body, INVITATION_HEIGHT);
    cut(&page.body, GAP);
    chat_box_show(context, page.body);
    invitation_show(context, &lobby->invitation, invitation);
}

const Screen LOBBY_SCREEN = {
    .state.name = "Lobby",
    .state_size = sizeof(Lobby),
    .enter = enter,
    .update = update,
    .scenery = SCENERY_BACKDROP,
    .deaf_seconds = 0.3F,
};
