// Players: muting, following, and voting someone out.
#include "client/net/people.h"
#include "client/screens/members.h"
#include "common/base/bits.h"

enum { ACTION_WIDTH = 128 };

static bool offer(Context *context, Box *row, bool is_offered, const char *text)
{
    if (!is_offered) {
        return false;
    }
    Box box = cut_right(row, ACTION_WIDTH);
    cut_right(row, GAP);
    return ui_button(&context->ui, box, text);
}

static void show_player(Context *context, Box row, int player)
{
    const RoomInfo *room = client_session_room(&context->session);
    const Member *member = &client_roster(context->session.client)->members[player];
    bool is_other_person = !member->is_bot && player != room->you;
    bool is_public = room->owner == NO_PLAYER;
    bool may_kick = is_other_person &&
                    (is_public ? !members_self(context)->is_spectator : room->owner == room->you);
    if (offer(context, &row, may_kick, is_public ? "Vote Kick" : "Kick")) {
        flow_request(context, REQUEST_VOTE_KICK, player);
    }
    if (offer(context, &row, is_other_person,
              bits_has(&context->playfield.muted, player) ? "Unmute" : "Mute")) {
        context->playfield.muted ^= (uint64_t)1 << player;
    }
    if (offer(context, &row, members_self(context)->is_spectator && !member->is_spectator,
              context->playfield.viewer == player ? "Following" : "Follow")) {
        flow_request(context, REQUEST_FOLLOW, player);
    }
    ui_well(&context->ui, row);
    row = narrowed(row, 14);
    if (!member->is_bot) {
        ui_label(&context->ui, cut_right(&row, 90), right_aligned(NOTE_STYLE), "%d ms",
                 member->ping_ms);
    }
    members_show(context, row, player);
}

static void update(Context *context)
{
    Page page = page_open(context, "Players", 980, 510);
    page_back(context, &page);
    if (client_is_moderator(context->session.client) && page_action(context, &page, "Moderate")) {
        flow_signal(context, SIGNAL_MODERATE);
    }
    int *shown_page = context->screen.state;
    int players[ROOM_PLAYERS_MAX];
    int count = members_list(context, players);
    int first = ui_pager(&context->ui, cut_right(&page.footer, 320), shown_page, count, LIST_ROWS);
    for (int i = first; i < min_int(count, first + LIST_ROWS); i++) {
        show_player(context, cut_row(&page.body), players[i]);
    }
}

const Screen PLAYERS_SCREEN = {
    .state.name = "Players",
    .state_size = sizeof(int),
    .update = update,
};
