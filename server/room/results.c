#include "server/room/results.h"

#include "server/room/announce.h"
#include "server/room/awards.h"
#include "server/room/round.h"

static void add_tally(Tally *total, const Tally *more)
{
    for (int i = 0; i < TALLY_FIELDS.count; i++) {
        const Field *field = &TALLY_FIELDS.fields[i];
        field_set(field, total,
                  min_int(field_get(field, total) + field_get(field, more), field->max));
    }
}

// Medals are for those who were there for most of the round. A contest's go to the winners: for
// winning, for beating the clock, and for never falling.
static int medals_of(const Room *room, int player)
{
    const World *world = room->round->world;
    const Status *status = world_status(world);
    const Seat *seat = room->seats[player];
    if (!world_avatar(world, player) || 2 * seat->entered_at > world_tick(world)) {
        return 0;
    }
    if (!mode_is_contest(room_mode(room))) {
        return status_medals(status);
    }
    if (status->winner != (int32_t)seat->team) {
        return 0;
    }
    return MEDAL_CLEARED | (status->outcome != OUTCOME_CLOCK_EXPIRED ? MEDAL_SWIFT : 0) |
           (world_tally(world, player)->falls == 0 ? MEDAL_UNBROKEN : 0);
}

static void send_to(const Room *room, uint64_t people)
{
    Message message = {MESSAGE_RESULTS, .results.is_first = true};
    ResultChunk *chunk = &message.results;
    const Level *level = room->round->level;
    if (catalogue_find(room->server->catalogue, level->info.name)) {
        level_id(level, chunk->level_id);
    }
    FOR_EACH_PLAYER (player, room->people | room->bots) {
        if (chunk->count == RESULTS_A_MESSAGE) {
            room_multicast(room, people, &message);
            *chunk = (ResultChunk){0};
        }
        chunk->rows[chunk->count].player = player;
        chunk->rows[chunk->count].result = room->seats[player]->result;
        chunk->count += room->seats[player]->result.has_played;
    }
    chunk->is_last = true;
    room_multicast(room, people, &message);
}

void results_declare(Room *room)
{
    const World *world = room->round->world;
    bool is_game_over = room->machine.state == ROOM_GAME_OVER;
    Result *played[ROOM_PLAYERS_MAX];
    int count = 0;
    FOR_EACH_PLAYER (player, room->people | room->bots) {
        Seat *seat = room->seats[player];
        add_tally(&seat->game_tally, world_tally(world, player));
        seat->result = (Result){
            .has_played = !room_is_watching(room, player) || world_player_score(world, player) > 0,
            .tally = is_game_over ? seat->game_tally : *world_tally(world, player),
            .medals = medals_of(room, player),
        };
        played[count] = &seat->result;
        count += seat->result.has_played;
    }
    awards_give(played, count);
    send_to(room, room_audience(room));
}

void results_tell(const Room *room, int player)
{
    if (room->machine.state == ROOM_COMPLETED || room->machine.state == ROOM_GAME_OVER) {
        send_to(room, player_bit(player));
    }
}

void results_forget(Room *room)
{
    FOR_EACH_PLAYER (player, room->people | room->bots) {
        room->seats[player]->game_tally = (Tally){0};
    }
}
