// Rooms: what a server offers, to play in or to watch.
#include "client/screens/page.h"
#include "common/base/text.h"

#define REFRESH_PERIOD (2 * SECOND)

static const char *const DOINGS[ROOM_STATE_COUNT] = {
    [ROOM_LOBBY] = "Waiting",    [ROOM_LOADING] = "Starting", [ROOM_COUNTDOWN] = "Starting",
    [ROOM_RUNNING] = "Playing",  [ROOM_PAUSED] = "Paused",    [ROOM_COMPLETED] = "Playing",
    [ROOM_CLEARING] = "Playing", [ROOM_GAME_OVER] = "Ending", [ROOM_CHOOSING] = "Playing",
};

typedef struct {
    int page;
    int mode; // For Quick Play: 0 for any, or else a place among those that can be shared.
    bool is_watching;
    Micros asks_at;
} RoomsForm;

static void show_room(Context *context, Box row, const RoomSummary *room)
{
    Ui *ui = &context->ui;
    const RoomsForm *form = context->screen.state;
    if (ui_row(ui, row, room->name, false)) {
        JoinRequest request = {
            .kind = JOIN_NAMED, .mode = room->mode, .is_spectator = form->is_watching};
        TEXT_COPY(request.room, room->name);
        flow_join(context, request);
    }
    row = narrowed(row, 18);
    ui_label(ui, cut_left(&row, 254), STRONG_STYLE, "%s", room->name);
    Box lock = cut_left(&row, 44);
    if (room->has_password) {
        ui_icon(ui, lock, 32, "item/key");
    }
    ui_label(ui, cut_left(&row, 160), coloured(BODY_STYLE, AMBER), "%s",
             mode_at(room->mode)->title);
    ui_label(ui, cut_left(&row, 200), NOTE_STYLE, "%s", room->level_title);
    ui_label(ui, cut_right(&row, 100), right_aligned(NOTE_STYLE), "%s", DOINGS[room->state]);
    ui_label(ui, cut_left(&row, 110), right_aligned(BODY_STYLE), "%d / %d", room->people,
             room->size);
    if (room->bots > 0) {
        ui_label(ui, row, right_aligned(NOTE_STYLE), "+%d bot%s", room->bots,
                 room->bots > 1 ? "s" : "");
    }
}

// Returns how many there are.
static int modes_for_quick_play(int modes[MODE_COUNT + 1])
{
    int count = 0;
    modes[count++] = ANY_MODE;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        modes[count] = mode;
        count += mode_at(mode)->players_max > 1;
    }
    return count;
}

static void enter(Context *context)
{
    RoomsForm *form = context->screen.state;
    form->asks_at = 0;
}

static void update(Context *context)
{
    Ui *ui = &context->ui;
    RoomsForm *form = context->screen.state;
    if (context->now >= form->asks_at) {
        form->asks_at = context->now + REFRESH_PERIOD;
        client_ask_rooms(context->session.client);
    }
    const ServerInfo *server = client_server(context->session.client);
    const Problem *last = client_session_problem(&context->session);
    const char *problem = last->wants_password ? "" : last->error.text;
    Page page = page_open(context, server->name, 1100, 574);
    Box top = cut_top(&page.body, 52);
    Box choice = cut_right(&top, 470);
    int modes[MODE_COUNT + 1];
    int mode_count = modes_for_quick_play(modes);
    ui_paragraph(ui, top, coloured(NOTE_STYLE, *problem ? EMBER : MIST),
                 *problem ? problem : (*server->motd ? server->motd : "Choose a room."));
    cut_top(&page.body, GAP);
    if (page_action(context, &page, "Quick Play")) {
        flow_join(context, (JoinRequest){.kind = JOIN_PUBLIC,
                                         .mode = modes[form->mode],
                                         .is_spectator = form->is_watching});
    }
    if (page_action(context, &page, "New Room")) {
        flow_signal(context, SIGNAL_NEW_ROOM);
    }
    if (page_exit(context, &page, "Back")) {
        flow_signal(context, SIGNAL_LEAVE);
    }
    ui_toggle(ui, cut_right(&page.header, 290), "Only watch", &form->is_watching);
    ui_choice(ui, cut_top(&choice, ROW_HEIGHT), "Quick Play mode", &form->mode, mode_count,
              form->mode ? mode_at(modes[form->mode])->title : "Usual");
    int first = ui_pager(ui, box_around(box_centre(page.footer), 320, ROW_HEIGHT), &form->page,
                         server->room_count, LIST_ROWS);
    ui_well(ui, page.body);
    page.body = box_inset(page.body, GAP);
    for (int i = first; i < min_int(server->room_count, first + LIST_ROWS); i++) {
        show_room(context, cut_row(&page.body), &server->rooms[i]);
    }
    if (server->room_count == 0) {
        page_empty(context, box_inset(page.body, -GAP), "item/keeper",
                   "Nobody is playing yet. Quick Play opens a room for all comers.");
    }
}

const Screen ROOMS_SCREEN = {
    .state.name = "Rooms",
    .state_size = sizeof(RoomsForm),
    .enter = enter,
    .update = update,
    .scenery = SCENERY_BACKDROP,
};
