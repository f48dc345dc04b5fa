#include "client/play/membership.h"

#include <string.h>

#include "client/play/context.h"
#include "client/play/night_record.h"
#include "common/base/text.h"
#include "protocol/messages/results.h"

// A name is sent once it has been typed, not letter by letter.
static void keep_name(Context *context)
{
    const char *name = context_player_name(context);
    if (!context->ui.is_typing && strcmp(name, context->session.plan.player) != 0) {
        TEXT_COPY(context->session.plan.player, name);
        client_rename(context->session.client, name);
    }
}

static void note_level_won(Context *context, const RoomInfo *room)
{
    int level = room->stage + 1;
    if (room->summary.mode == MODE_COOP && level == context->profile.level_reached &&
        level < STAGE_MAX) {
        context->profile.level_reached++;
        context_sync_profile(context);
    }
}

static void take_results(Context *context, const RoomInfo *room)
{
    Membership *membership = &context->playfield.membership;
    const Results *results = client_results(context->session.client);
    bool has_ended = room->summary.state == ROOM_COMPLETED || room->summary.state == ROOM_GAME_OVER;
    if (!results) {
        membership->has_taken_results = false;
        membership->new_medals = 0;
    } else if (has_ended && !membership->has_taken_results) {
        const Result *own = &results->players[room->you];
        membership->has_taken_results = true;
        if (*results->level_id) {
            membership->new_medals = progress_add_medals(&context->progress, room->summary.mode,
                                                         results->level_id, own->medals);
        }
        if (room->summary.state == ROOM_COMPLETED &&
            !client_roster(context->session.client)->members[room->you].is_spectator) {
            note_level_won(context, room);
        }
    }
}

void membership_update(Context *context)
{
    Client *client = context->session.client;
    Membership *membership = &context->playfield.membership;
    if (client_state(client) == CLIENT_IN_ROOM) {
        if (!membership->has_asked_colour && context->progress.earnings.colour != NO_COLOUR) {
            client_request(client, REQUEST_COLOUR, context->progress.earnings.colour);
        }
        membership->has_asked_colour = true;
        keep_name(context);
        night_note_progress(context);
        take_results(context, client_room(client));
    }
    progress_update(&context->progress);
}
