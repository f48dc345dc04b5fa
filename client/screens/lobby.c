// The Lobby: who is here, getting ready, and chat.
#include "client/screens/game_form.h"
#include "client/screens/members.h"
#include "client/screens/spelling.h"
#include "protocol/transport/address.h"

enum { MEMBER_ROWS = 6, MEMBER_HEIGHT = 38 };

// With sides, each has a column; otherwise the first column fills first.
static void show_members(Context *context, Box area)
{
    ui_well(&context->ui, area);
    area = narrowed(box_inset(area, 8), 10);
    Box columns[] = {column_of(area, 0, 2, 30), column_of(area, 1, 2, 30)};
    int players[ROOM_PLAYERS_MAX];
    int count = members_list(context, players);
    int listed[2] = {0, 0};
    for (int i = 0; i < count; i++) {
        int team = client_roster(context->session.client)->members[players[i]].team;
        int column = team == TEAM_NONE ? listed[0] >= MEMBER_ROWS - 1 : team == TEAM_MOON;
        if (++listed[column] < MEMBER_ROWS) {
            members_show(context, cut_top(&columns[column], MEMBER_HEIGHT), players[i]);
        }
    }
    for (int column = 0; column < 2; column++) {
        if (listed[column] >= MEMBER_ROWS) {
            ui_label(&context->ui, cut_top(&columns[column], MEMBER_HEIGHT), NOTE_STYLE,
                     "and %d more", listed[column] - MEMBER_ROWS + 1);
        }
    }
}

static void show_chat(Context *context, Box area)
{
    Ui *ui = &context->ui;
    if (ui_field(ui, cut_bottom(&area, ROW_HEIGHT), "Say something",
                 (Editable){context->playfield.draft, CHAT_CHARS_MAX, false})) {
        ui->is_editing = *context->playfield.draft != '\0'; // One line often follows another.
        spelling_send_chat(context);
    }
    cut_bottom(&area, GAP);
    ui_well(ui, area);
    area = narrowed(box_inset(area, 6), 12);
    for (int i = context->playfield.chat_count - 1; i >= 0; i--) {
        const ChatLine *line = &context->playfield.chat[i];
        bool is_spoken = line->player != NO_PLAYER;
        char text[NAME_SIZE + CHAT_SIZE + 2];
        int length = SDL_snprintf(text, sizeof text, "%s%s%s", is_spoken ? line->name : "",
                                  is_spoken ? ": " : "", line->text);
        float height = 26 * (float)min_int(1 + length / 72, 4);
        if (height > area.h) {
            break;
        }
        ui_paragraph(ui, cut_bottom(&area, height), coloured(NOTE_STYLE, is_spoken ? CREAM : MIST),
                     text);
    }
}

static void show_invitation(Context *context, Box box)
{
    const ClientSession *session = &context->session;
    const AddressText *own_address = context->screen.state;
    bool is_host = session->plan.venue == VENUE_HOSTED;
    ui_well(&context->ui, box);
    box = box_inset(box, 12);
    ui_label(&context->ui, cut_top(&box, 28), centred(NOTE_STYLE),
             "Friends choose Join a Game and type");
    ui_label(&context->ui, box, centred(STYLE(FONT_BOLD, 28, AMBER)), "%s",
             is_host ? own_address->text : session->plan.address);
}

static void show_options(Context *context, Box *area)
{
    members_ask_to_watch(context, cut_row(area));
    int team = members_self(context)->team;
    int side = team == TEAM_MOON;
    if (team != TEAM_NONE &&
        ui_choice(&context->ui, cut_row(area), "Side", &side, 2, side ? "Moon" : "Sun")) {
        flow_request(context, REQUEST_TEAM, side ? TEAM_MOON : TEAM_SUN);
    }
    int fill_to = client_session_room(&context->session)->fill_to;
    if (client_session_owns_room(&context->session) &&
        game_form_bots(context, cut_row(area), members_mode(context), &fill_to)) {
        flow_request(context, REQUEST_FILL_TO, fill_to);
    }
}

static void show_start(Context *context, Page *page)
{
    if (client_session_owns_room(&context->session)) {
        if (page_action(context, page, "Start")) {
            flow_request(context, REQUEST_START, 0);
        }
    } else if (page_action(context, page,
                           members_self(context)->is_ready ? "Not Ready" : "Ready")) {
        flow_request(context, REQUEST_READY, !members_self(context)->is_ready);
    }
}

static void show_wait(Context *context, Box box)
{
    Micros left = client_room_time_left(context->session.client);
    LabelStyle style = right_aligned(coloured(BODY_STYLE, MIST));
    if (left > 0) {
        ui_label(&context->ui, box, style, "Starting in %d", seconds_shown(left));
    } else if (!client_session_owns_room(&context->session)) {
        ui_label(&context->ui, box, style, "Waiting for %s",
                 client_session_room(&context->session)->owner == NO_PLAYER ? "players"
                                                                            : "the owner");
    }
}

static void enter(Context *context)
{
    if (context->session.embedded) {
        Network network = {.own = address_loopback(0)};
        address_own_networks(&network, 1);
        Address address = address_at_port(network.own, embedded_port(context->session.embedded));
        AddressText *own_address = context->screen.state;
        *own_address = address_text(address);
    }
}

static void update(Context *context)
{
    const RoomInfo *room = client_session_room(&context->session);
    Page page = page_open(context, room->summary.name, 1140, 640);
    ui_label(&context->ui, page.header, right_aligned(coloured(SECTION_STYLE, CREAM)), "%s%s%s",
             members_mode(context)->title, *room->summary.level_title ? " · " : "",
             room->summary.level_title);
    show_start(context, &page);
    if (page_action(context, &page, "Players")) {
        flow_signal(context, SIGNAL_PLAYERS);
    }
    page_leave(context, &page);
    show_wait(context, page.footer);

    Box side = cut_right(&page.body, 390);
    cut_right(&page.body, 2 * GAP);
    show_members(context, cut_top(&page.body, MEMBER_ROWS * MEMBER_HEIGHT + 16));
    cut_top(&page.body, GAP);
    show_chat(context, page.body);

    if (context->session.plan.venue != VENUE_SOLO) {
        show_invitation(context, cut_top(&side, 100));
        cut_top(&side, GAP);
    }
    show_options(context, &side);
    ui_paragraph(&context->ui, narrowed(cut_bottom(&side, 60), 10), centred(NOTE_STYLE),
                 members_mode(context)->summary);
    ui_icon(&context->ui, side, 110, "item/keeper");
}

const Screen LOBBY_SCREEN = {
    .state.name = "Lobby",
    .state_size = sizeof(AddressText),
    .enter = enter,
    .update = update,
    .scenery = SCENERY_BACKDROP,
    .deaf_seconds = 0.3F,
};
