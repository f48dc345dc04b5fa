#include "client/screens/members.h"

#include "client/layers/paint/looks.h"
#include "client/screens/figures.h"

const Member *members_self(const Context *context)
{
    return &client_roster(context->session.client)
                ->members[client_session_room(&context->session)->you];
}

const Mode *members_mode(const Context *context)
{
    return mode_at(client_session_room(&context->session)->summary.mode);
}

int members_list(const Context *context, int players[ROOM_PLAYERS_MAX])
{
    const Roster *roster = client_roster(context->session.client);
    int count = 0;
    for (int are_bots = false; are_bots <= true; are_bots++) {
        for (int player = 0; player < ROOM_PLAYERS_MAX; player++) {
            if (roster->members[player].is_present && roster->members[player].is_bot == are_bots) {
                players[count++] = player;
            }
        }
    }
    return count;
}

static const char *standing_of(const RoomInfo *room, const Member *member, int player)
{
    if (member->is_bot) {
        return "bot";
    }
    if (member->is_away || member->is_spectator) {
        return member->is_away ? "away" : "watching";
    }
    if ((room->summary.state == ROOM_LOBBY || room->summary.state == ROOM_GAME_OVER) &&
        member->is_ready) {
        return "ready";
    }
    return player == room->owner && room->summary.people > 1 ? "owner" : "";
}

void members_show(Context *context, Box box, int player)
{
    const RoomInfo *room = client_session_room(&context->session);
    const Member *member = &client_roster(context->session.client)->members[player];
    if (member->team == TEAM_NONE) {
        int paint = roster_paint(client_roster(context->session.client), player);
        figure_head(&context->ui, cut_left(&box, 30), player_paint(paint, TEAM_NONE));
    } else {
        ui_icon(&context->ui, cut_left(&box, 30), 28,
                side_look(room->summary.mode, member->team)->emblem);
    }
    cut_left(&box, 10);
    const char *standing = standing_of(room, member, player);
    if (*standing) {
        ui_label(&context->ui, cut_right(&box, 82), right_aligned(NOTE_STYLE), "%s", standing);
    }
    ui_label(&context->ui, box, coloured(STRONG_STYLE, player == room->you ? AMBER : CREAM), "%s",
             member->name);
}

void members_ask_to_watch(Context *context, Box box)
{
    bool is_watching = members_self(context)->is_spectator;
    if (ui_toggle(&context->ui, box, "Only watch", &is_watching)) {
        flow_request(context, is_watching ? REQUEST_SPECTATE : REQUEST_PLAY, 0);
    }
}

void members_ask_ready(Context *context, Page *page)
{
    bool is_ready = members_self(context)->is_ready;
    if (page_action(context, page, is_ready ? "Not Ready" : "Ready")) {
        flow_request(context, REQUEST_READY, !is_ready);
    }
}

void members_ask_to_leave(Context *context, Page *page)
{
    Venue venue = context->session.plan.venue;
    if (page_exit(context, page, venue == VENUE_HOSTED ? "End Game" : "Leave")) {
        flow_signal(context, venue == VENUE_SOLO ? SIGNAL_LEAVE : SIGNAL_ASK_LEAVE);
    }
}
