#include "server/room/round.h"

#include <stdlib.h>

#include "common/game/world/score.h"
#include "common/run/stage.h"
#include "protocol/messages/level_transfer.h"
#include "server/room/roles.h"

// A latecomer counts towards the difficulty after so long, or once they have been of real help.
// Someone who only looks in changes nothing.
enum { LATECOMER_TICKS = 10 * TICK_RATE, LATECOMER_POINTS = POINTS_LANTERN };

static Carry running_scores(const Room *room)
{
    Carry carry = {.is_carried = true};
    FOR_EACH_PLAYER (player, room->people | room->bots) {
        carry.player_scores[player] = room->seats[player]->haunt.score;
    }
    return carry;
}

static WorldSetup setup_for(Room *room, Level *level)
{
    if (room->night.has_run) {
        night_seat_players(room);
        WorldSetup setup = run_world_setup(&room->night.run, level);
        setup.secret = rng_next(&room->server->rng);
        return setup;
    }
    return (WorldSetup){.mode = room->settings.mode,
                        .level = level,
                        .seed = rng_next(&room->server->rng),
                        .stage = room->stage,
                        .difficulty = room->game_difficulty,
                        .team_size = max_int(player_count(room_players(room)), 1),
                        .carry = room->has_roles ? running_scores(room) : room->carry};
}

void round_begin(Room *room, Level *level)
{
    Server *server = room->server;
    if (room_mode(room)->has_haunters) {
        roles_deal(room);
    }
    WorldSetup setup = setup_for(room, level);
    Round *round = room->round = NEW(Round);
    round->level = level;
    round->world = world_new(&setup);
    round->params = (RoundParams){level, room->settings.mode, world_slot_limit(round->world),
                                  TICK_RATE / server->settings.snapshot_rate};
    // Half the rooms send on even ticks and half on odd ones, which halves the worst tick.
    round->tick = (int32_t)((server->ticks + room->number) % round->params.interval);
    round->live = snapshot_source_new(&round->params, 0);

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
    snapshot_writer_free(seat->round.writer);
    bot_free(seat->round.bot);
    seat->round = (SeatRound){0};
}

void round_end(Room *room)
{
    Round *round = room->round;
    if (!round) {
        return;
    }
    bool keeps_scores = room->has_roles && world_status(round->world)->outcome != OUTCOME_NONE;
    FOR_EACH_PLAYER (player, room->people | room->bots) {
        Seat *seat = room->seats[player];
        seat->haunt.score =
            keeps_scores ? world_player_score(round->world, player) : seat->haunt.score;
        clear_seat(seat);
    }
    if (round->recording) {
        room->server->services.record_end(round->recording);
    }
    snapshot_source_free(round->live);
    snapshot_source_free(round->gallery);
    view_free(&round->whole);
    free(round->bot_embers);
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
        level_send(&room->round->params, session->stream, room->server->transport, session->peer);
    }
}

static SnapshotSource *snapshot_source_for(Room *room, int player)
{
    Round *round = room->round;
    int delay = room_mode(room)->spectator_delay_seconds;
    if (!room_is_watching(room, player) || delay == 0) {
        return round->live;
    }
    if (!round->gallery) {
        round->gallery = snapshot_source_new(&round->params, delay);
    }
    return round->gallery;
}

static void count_latecomers(Room *room)
{
    World *world = room->round->world;
    FOR_EACH_PLAYER (player, room->round->latecomers) {
        const Seat *seat = room->seats[player];
        if (world_tick(world) == 0 || world_tick(world) - seat->entered_at >= LATECOMER_TICKS ||
            world_player_score(world, player) - seat->entry_score >= LATECOMER_POINTS) {
            room->round->latecomers &= ~player_bit(player);
            room->round->counted |= player_bit(player);
            world_grow_team(world, player_count(room->round->counted));
        }
    }
}

static void enter_world(Room *room, int player)
{
    World *world = room->round->world;
    Seat *seat = room->seats[player];
    if (world_avatar(world, player)) {
        world_set_away(world, player, false);
        return;
    }
    night_equip(room, player);
    world_join(world, player, seat->team);
    seat->entered_at = world_tick(world);
    seat->entry_score = world_player_score(world, player);
    room->round->latecomers |= player_bit(player);
    count_latecomers(room);
}

void round_admit(Room *room, int player)
{
    Seat *seat = room->seats[player];
    if (!room->round || seat->round.is_loaded) {
        return;
    }
    seat->round.is_loaded = true;
    if (seat->session) {
        seat->round.source = snapshot_source_for(room, player);
        seat->round.writer =
            snapshot_writer_new(seat->round.source->history, seat->session->stream);
        seat->round.acknowledged = NO_SNAPSHOT;
    } else {
        seat->round.bot = bot_new(room->round->level, (BotSkill)room->settings.bot_skill,
                                  rng_next(&room->server->rng));
    }
    if (!room_is_watching(room, player)) {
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
    ranking_consider_signer(room, player);
    night_unseat(room, player);
    clear_seat(room->seats[player]);
    if (room->round) {
        roles_remember(room, player);
        room->round->latecomers &= ~player_bit(player);
        room->round->counted &= ~player_bit(player);
        world_step_out(room->round->world, player);
    }
}

bool round_is_everyone_in(const Room *room)
{
    FOR_EACH_PLAYER (player, room_audience(room) & ~room->spectators) {
        if (!room->seats[player]->round.is_loaded) {
            return false;
        }
    }
    return true;
}

// Between wake-ups, other programs have emptied the caches. A room's commands come together, so the
// first of them fetches what all will need, and the waits for memory overlap.
static void prefetch_players(Room *room)
{
    Round *round = room->round;
    if (!round || round->prefetched_at == room->server->now) {
        return;
    }
    round->prefetched_at = room->server->now;
    FOR_EACH_PLAYER (player, room_audience(room)) {
        const Seat *seat = room->seats[player];
        __builtin_prefetch(seat);
        memory_prefetch(&seat->idle_ticks,
                        offsetof(Seat, round.input) - offsetof(Seat, idle_ticks));
        memory_prefetch(&seat->round.input, offsetof(InputQueue, ring));
    }
    FOR_EACH_PLAYER (player, room_audience(room)) {
        const Seat *seat = room->seats[player];
        const InputQueue *input = &seat->round.input;
        __builtin_prefetch(&seat->session->machine);
        __builtin_prefetch(&seat->session->room);
        __builtin_prefetch(&input->ring[(input->received + 2) % INPUT_QUEUE_SIZE]);
    }
}

void round_receive(Room *room, int player, const CommandBatch *batch)
{
    prefetch_players(room);
    Seat *seat = room->seats[player];
    if (!seat->round.writer) {
        return;
    }
    int32_t newest = history_newest(seat->round.source->history);
    int32_t number = (int32_t)codec_widen(batch->acknowledged, BATCH_COUNTER_BITS, newest);
    if (number <= newest) {
        seat->round.acknowledged = max_int(seat->round.acknowledged, number);
    }
    seat->round.is_link_clean = batch->is_link_clean;
    if (!room_is_watching(room, player)) {
        input_receive(&seat->round.input, batch, room->round->tick);
    }
}

void round_prefetch(const Room *room)
{
    const Round *round = room->round;
    world_prefetch(round->world);
    FOR_EACH_PLAYER (player, room->bots) {
        memory_prefetch(&room->seats[player]->round, offsetof(SeatRound, input));
    }
}

static void play_person(Round *round, Seat *seat, int player)
{
    TimedCommand due[COMMANDS_A_TICK_MAX];
    int count = input_take(&seat->round.input, round->tick, due);
    seat->idle_ticks += world_avatar(round->world, player)->action.state != AVATAR_DOWN;
    for (int i = 0; i < count; i++) {
        Command command = due[i].command;
        // A snapshot shows the world after its tick, which is where the next tick starts from.
        int32_t lag = round->tick - 1 - due[i].seen_tick;
        world_command(round->world, player, command, world_tick(round->world) - lag);
        if (command.buttons || command.move.x || command.move.y) {
            seat->idle_ticks = 0;
            seat->session->active_at = seat->session->server->now;
        }
    }
}

void round_show_bots(Room *room)
{
    Round *round = room->round;
    room->server->bot_views_of = NULL;
    FOR_EACH_PLAYER (player, room->bots) {
        room->seats[player]->round.has_looked = true;
    }
    if (room->bots && round->whole.embers) {
        round->bot_embers = round->bot_embers ? round->bot_embers : level_mask_new(round->level);
        memcpy(round->bot_embers, round->whole.embers, level_mask_size(round->level));
    }
}

static void fill_bot_views(const Room *room)
{
    Server *server = room->server;
    if (!room->bots || server->bot_views_of == room) {
        return;
    }
    server->bot_views_of = room;
    FOR_EACH_PLAYER (player, room->bots) {
        if (room->seats[player]->round.has_looked) {
            perception_view(history_perception(room->round->live->history), player,
                            &server->bot_views[player]);
            server->bot_views[player].embers = room->round->bot_embers;
        }
    }
}

static void play_bot(const Room *room, const Seat *seat, int player)
{
    const Round *round = room->round;
    View *view = &room->server->bot_views[player];
    if (seat->round.has_looked) {
        view->has_avatar = true;
        view->avatar = *world_avatar(round->world, player);
        world_command(round->world, player, bot_decide(seat->round.bot, view),
                      world_tick(round->world));
    }
}

void round_play(Room *room)
{
    fill_bot_views(room);
    // Whoever goes first wins a tie, so a coin decides the order.
    bool is_reversed = rng_percent(&room->server->rng, 50);
    for (uint64_t left = room_players(room); left;) {
        int player = is_reversed ? 63 - __builtin_clzll(left) : __builtin_ctzll(left);
        left &= ~player_bit(player);
        Seat *seat = room->seats[player];
        if (seat->round.bot) {
            bot_set_people(seat->round.bot, room->people);
            play_bot(room, seat, player);
        } else if (seat->round.is_loaded) {
            play_person(room->round, seat, player);
        }
    }
    world_step(room->round->world);
    count_latecomers(room);
}

void round_pause_input(Room *room)
{
    FOR_EACH_PLAYER (player, room->people) {
        input_pause(&room->seats[player]->round.input);
    }
}
