#include "server/room/round.h"

#include <stdlib.h>

#include "protocol/messages/level_transfer.h"

void round_begin(Room *room, Level *level)
{
    Server *server = room->server;
    Round *round = room->round = NEW(Round);
    round->level = level;
    round->world =
        world_new(&(WorldSetup){.mode = room->settings.mode,
                                .level = level,
                                .seed = rng_next(&server->rng),
                                .stage = room->stage,
                                .team_size = max_int(player_count(room_players(room)), 1),
                                .carry = room->game.carry});
    round->framing = (Framing){level, room->settings.mode, world_slot_limit(round->world),
                               TICK_RATE / server->settings.snapshot_rate};
    // Half the rooms send on even ticks and half on odd ones, which halves the worst tick.
    round->tick = (int32_t)((server->ticks + room->number) % round->framing.interval);
    round->live = feed_new(&round->framing, 0);

    const Services *services = &server->services;
    if (services->record_begin) {
        round->recording = services->record_begin(services->context, room->settings.name,
                                                  room->settings.mode, level);
    }
    FOR_EACH_PLAYER (player, room->bots) {
        round_admit(room, player);
    }
    FOR_EACH_PLAYER (player, room_audience(room)) {
        round_invite(room, player);
    }
}

static void clear_seat(Seat *seat)
{
    snapshot_writer_free(seat->writer);
    bot_free(seat->bot);
    view_free(&seat->bot_view);
    *seat = (Seat){.session = seat->session,
                   .votes_against = seat->votes_against,
                   .following = seat->following};
}

void round_end(Room *room)
{
    Round *round = room->round;
    if (!round) {
        return;
    }
    FOR_EACH_PLAYER (player, room->people | room->bots) {
        clear_seat(room->seats[player]);
    }
    if (round->recording) {
        room->server->services.record_end(round->recording);
    }
    feed_free(round->live);
    feed_free(round->gallery);
    view_free(&round->whole);
    world_free(round->world);
    level_release(round->level);
    free(round);
    room->round = NULL;
}

void round_invite(Room *room, int player)
{
    Session *session = room->seats[player]->session;
    if (room->round && session->peer != NO_PEER) {
        session->stream = (session->stream + 1) % STREAM_TAGS;
        level_send(&room->round->framing, session->stream, room->server->link, session->peer);
    }
}

static Feed *feed_for(Room *room, int player)
{
    Round *round = room->round;
    int delay = room_mode(room)->spectator_delay_seconds;
    if (!room->roster.members[player].is_spectator || delay == 0) {
        return round->live;
    }
    if (!round->gallery) {
        round->gallery = feed_new(&round->framing, delay);
    }
    return round->gallery;
}

static void enter_world(Room *room, int player)
{
    World *world = room->round->world;
    if (world_avatar(world, player)) {
        world_set_away(world, player, false);
    } else {
        world_join(world, player, (Team)room->roster.members[player].team);
    }
    room->game.team_size = max_int(room->game.team_size, player_count(room_players(room)));
    room->game.had_bots |= room->bots != 0;
}

void round_admit(Room *room, int player)
{
    Seat *seat = room->seats[player];
    if (!room->round || seat->is_loaded) {
        return;
    }
    seat->is_loaded = true;
    if (seat->session) {
        seat->feed = feed_for(room, player);
        seat->writer = snapshot_writer_new(seat->feed->history, seat->session->stream);
        seat->acknowledged = NO_SNAPSHOT;
    } else {
        seat->bot = bot_new(room->round->level, (BotSkill)room->settings.bot_skill,
                            rng_next(&room->server->rng));
    }
    if (!room->roster.members[player].is_spectator) {
        enter_world(room, player);
    }
}

void round_excuse(Room *room, int player)
{
    clear_seat(room->seats[player]);
    if (room->round && world_avatar(room->round->world, player)) {
        world_set_away(room->round->world, player, true);
    }
}

void round_withdraw(Room *room, int player)
{
    clear_seat(room->seats[player]);
    if (room->round && world_avatar(room->round->world, player)) {
        world_leave(room->round->world, player);
    }
}

bool round_is_everyone_in(const Room *room)
{
    FOR_EACH_PLAYER (player, room_audience(room) & ~room->spectators) {
        if (!room->seats[player]->is_loaded) {
            return false;
        }
    }
    return true;
}

void round_receive(Room *room, int player, const CommandBatch *batch)
{
    Seat *seat = room->seats[player];
    if (!seat->writer) {
        return;
    }
    int32_t newest = history_newest(seat->feed->history);
    int32_t number = (int32_t)codec_widen(batch->acknowledged, BATCH_COUNTER_BITS, newest);
    if (number <= newest) {
        seat->acknowledged = max_int(seat->acknowledged, number);
    }
    if (!(room->spectators & player_bit(player))) {
        input_receive(&seat->input, batch, room->round->tick);
    }
}

static void play_person(Round *round, Seat *seat, int player)
{
    TimedCommand due[COMMANDS_A_TICK_MAX];
    int count = input_take(&seat->input, round->tick, due);
    seat->idle_ticks++;
    for (int i = 0; i < count; i++) {
        Command command = due[i].command;
        // A snapshot shows the world after its tick, which is where the next tick starts from.
        int32_t lag = round->tick - 1 - due[i].seen_tick;
        world_command(round->world, player, command, world_tick(round->world) - lag);
        if (command.buttons || command.move.x || command.move.y) {
            seat->idle_ticks = 0;
        }
    }
}

static void play_bot(Round *round, Seat *seat, int player)
{
    View *view = &seat->bot_view;
    if (view->level) {
        view->has_avatar = true;
        view->avatar = *world_avatar(round->world, player);
        world_command(round->world, player, bot_decide(seat->bot, view), world_tick(round->world));
    }
}

void round_play(Room *room)
{
    // Whoever goes first wins a tie, so a coin decides the order.
    bool is_reversed = rng_percent(&room->server->rng, 50);
    for (uint64_t left = room_players(room); left;) {
        int player = is_reversed ? 63 - __builtin_clzll(left) : __builtin_ctzll(left);
        left &= ~player_bit(player);
        Seat *seat = room->seats[player];
        if (seat->is_loaded) {
            (seat->bot ? play_bot : play_person)(room->round, seat, player);
        }
    }
    world_step(room->round->world);
}

void round_pause_input(Room *room)
{
    FOR_EACH_PLAYER (player, room->people) {
        input_pause(&room->seats[player]->input);
    }
}
