#include "client/play/membership.h"

#include "client/net/run.h"
#include "client/play/context.h"
#include "client/play/night_record.h"
#include "protocol/messages/results.h"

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

static void dress(Client *client, const Progress *progress)
{
    Outfit outfit = journal_outfit(progress);
    if (outfit.hat || outfit.lamp) {
        client_request(client, REQUEST_HAT, outfit.hat);
        client_request(client, REQUEST_LAMP, outfit.lamp);
    }
}

static void keep_journal(Context *context, const RoomInfo *room, const View *view)
{
    Client *client = context->session.client;
    Moment moment = {.view = view, .runner = client_runner(client)};
    moment.run = moment.runner == NO_RUNNER ? NULL : &client_run(client)->run;
    if (!client_roster(client)->members[room->you].is_spectator &&
        journal_observe(&context->progress, &context->playfield.membership.deeds, room->round,
                        moment)) {
        audio_play(context->audio, SOUND_HIGH_SCORE);
    }
}

void membership_update(Context *context, const View *view)
{
    Client *client = context->session.client;
    Membership *membership = &context->playfield.membership;
    if (client_state(client) == CLIENT_IN_ROOM) {
        if (!membership->has_dressed) {
            dress(client, &context->progress);
        }
        membership->has_dressed = true;
        night_note_progress(context);
        keep_journal(context, client_room(client), view);
        take_results(context, client_room(client));
    }
}
