// Players: muting, following, and voting someone out.
#include "client/screens/members.h"
#include "common/base/bits.h"

enum { ACTION_WIDTH = 128 };

static bool offer(App *app, Box *row, bool is_offered, const char *text)
{
    if (!is_offered) {
        return false;
    }
    Box box = cut_right(row, ACTION_WIDTH);
    cut_right(row, GAP);
    return ui_button(&app->ui, box, text);
}

static void show_player(App *app, Box row, int player)
{
    const RoomInfo *room = visit_room(&app->visit);
    const Member *member = &client_roster(app->visit.client)->members[player];
    bool is_other_person = !member->is_bot && player != room->you;
    bool is_public = room->owner == NO_PLAYER;
    bool may_kick = is_other_person && (is_public || room->owner == room->you);
    if (offer(app, &row, may_kick, is_public ? "Vote Kick" : "Kick")) {
        flow_request(app, REQUEST_VOTE_KICK, player);
    }
    if (offer(app, &row, is_other_person,
              bits_has(&app->playfield.muted, player) ? "Unmute" : "Mute")) {
        app->playfield.muted ^= (uint64_t)1 << player;
    }
    if (offer(app, &row, members_self(app)->is_spectator && !member->is_spectator,
              app->playfield.viewer == player ? "Following" : "Follow")) {
        flow_request(app, REQUEST_FOLLOW, player);
    }
    ui_well(&app->ui, row);
    row = narrowed(row, 14);
    if (!member->is_bot) {
        ui_label(&app->ui, cut_right(&row, 90), right_aligned(NOTE_STYLE), "%d ms",
                 member->ping_ms);
    }
    members_show(app, row, player);
}

static void update(void *owner)
{
    App *app = owner;
    Page page = page_open(app, "Players", 980, 510);
    page_back(app, &page);
    int players[ROOM_PLAYERS_MAX];
    int count = members_list(app, players);
    int first = ui_pager(&app->ui, cut_right(&page.footer, 320), &app->forms.players_page, count,
                         LIST_ROWS);
    for (int i = first; i < min_int(count, first + LIST_ROWS); i++) {
        show_player(app, cut_row(&page.body), players[i]);
    }
}

const Screen PLAYERS_SCREEN = {.state = {.name = "Players", .update = update}};
