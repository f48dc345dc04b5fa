#include "server/room/night.h"

#include "common/run/stage.h"
#include "server/room/announce.h"
#include "server/room/couch.h"
#include "server/room/fairness.h"
#include "server/room/round.h"
#include "server/room/saving.h"

// Only a typed seed is the player's to choose.
static RunPlan settle_plan(Server *server, RunPlan plan)
{
    if (plan.kind == RUN_TONIGHT) {
        return run_plan_tonight(max_int(server->services.today ? server->services.today() : 0, 1));
    }
    int32_t seed = plan.kind == RUN_SEEDED ? plan.seed : rng_below(&server->rng, SEED_MAX + 1);
    return (RunPlan){.kind = plan.kind, .depth = plan.depth, .seed = seed};
}

void night_begin(Room *room)
{
    Night *night = &room->night;
    night_forget(room);
    if (night->plan.kind == RUN_SAVED) {
        night->plan = (RunPlan){0};
        if (saving_claim(room)) {
            return;
        }
    }
    Run run = run_new(settle_plan(room->server, night->plan), room->difficulty);
    night_adopt(room, &run);
    night->is_ranked = run.plan.kind != RUN_SEEDED;
    ranking_begin(room, night->is_ranked);
    saving_begin(room);
}

void night_adopt(Room *room, const Run *run)
{
    room->night.run = *run;
    room->night.has_run = room->night.is_untold = room->is_info_stale = true;
    room->stage = run->stage;
    room->game_difficulty = room->difficulty = run->difficulty;
    night_seat_players(room);
}

void night_forget(Room *room)
{
    Night *night = &room->night;
    *night = (Night){.plan = night->plan, .has_key = night->has_key, .key = night->key};
}

static void seat(Room *room, uint64_t players)
{
    Run *run = &room->night.run;
    FOR_EACH_PLAYER (player, players) {
        const Seat *own = room->seats[player];
        int runner = run_runner_of(run, player);
        if (runner == NO_RUNNER) {
            runner = run_join(run, player, seat_name(own), !own->session);
            room->night.is_untold |= runner != NO_RUNNER;
        }
        if (runner != NO_RUNNER && !own->session && run->phase == RUN_CHOOSING &&
            run->runners[runner].vote == NO_WAY) {
            run_choose_as_bot(run, runner);
            room->night.is_untold = true;
        }
    }
}

void night_seat_players(Room *room)
{
    if (room->night.has_run) {
        seat(room, room_people_playing(room));
        seat(room, room->bots);
    }
}

void night_unseat(Room *room, int player)
{
    if (room->night.has_run && run_runner_of(&room->night.run, player) != NO_RUNNER) {
        run_leave(&room->night.run, player);
        room->night.is_untold = true;
    }
}

void night_choose(Room *room, int player, ChoiceRequest request)
{
    Night *night = &room->night;
    bool is_open = night->has_run && room->machine.state == ROOM_CHOOSING;
    int runner = is_open ? run_runner_of(&night->run, player) : NO_RUNNER;
    bool is_vote = request.choice.kind == CHOICE_WAY;
    if (runner == NO_RUNNER ||
        (!is_vote && request.turn != choice_turn(&night->run.runners[runner])) ||
        !run_choose(&night->run, runner, request.choice)) {
        return;
    }
    night->is_untold = true;
    if (!is_vote) {
        saving_save(room);
    }
}

bool night_has_everyone_chosen(const Room *room)
{
    const Run *run = &room->night.run;
    FOR_EACH_PLAYER (player, room_voters(room)) {
        int runner = run_runner_of(run, player);
        if (runner != NO_RUNNER && !run_has_chosen(run, runner)) {
            return false;
        }
    }
    return room_voters(room) != 0;
}

// Of those who share a vote, one is left who voted as most of them did. A tie cancels out.
static void merge_votes(Run *run, uint64_t sharers)
{
    int counts[RUN_WAYS] = {0};
    Runner *voters[RUN_WAYS] = {0};
    FOR_EACH_PLAYER (player, sharers) {
        int runner = run_runner_of(run, player);
        if (runner != NO_RUNNER && run->runners[runner].vote != NO_WAY) {
            Runner *voter = &run->runners[runner];
            counts[voter->vote]++;
            voters[voter->vote] = voter;
            voter->vote = NO_WAY;
        }
    }
    for (int way = 0; way < RUN_WAYS; way++) {
        if (voters[way] && counts[way] >= counts[RUN_WAYS - 1 - way]) {
            voters[way]->vote = way;
        }
    }
}

// A couch has one vote. Among strangers, votes are shared as they are in the lobby.
void night_set_out(Room *room)
{
    for (uint64_t left = room->people; left;) {
        const Session *session = room->seats[__builtin_ctzll(left)]->session;
        uint64_t sharers = room->is_private ? couch_members(room, left, session)
                                            : room_people_voting_as(room, left, session);
        merge_votes(&room->night.run, sharers);
        left &= ~sharers;
    }
    run_set_out(&room->night.run);
    room->night.has_set_out = room->night.is_untold = true;
}

static void tell_of_loan(const Room *room, int runner)
{
    const Run *run = &room->night.run;
    const Runner *own = &run->runners[runner];
    const Session *session = room->seats[own->player]->session;
    if (session && run_charms_in_play(run, runner) != own->charms) {
        session_notice(session,
                       "You are lent charms for this stage, and choose your own after it.");
    }
}

void night_equip(Room *room, int player)
{
    night_seat_players(room);
    int runner = room->night.has_run ? run_runner_of(&room->night.run, player) : NO_RUNNER;
    if (runner != NO_RUNNER) {
        run_equip(&room->night.run, runner, room->round->world);
        tell_of_loan(room, runner);
    }
}

void night_start_stage(Room *room)
{
    if (room->night.has_run && world_tick(room->round->world) == 0) {
        saving_save(room);
    }
}

void night_finish_stage(Room *room)
{
    Night *night = &room->night;
    if (!night->has_run) {
        return;
    }
    run_finish_stage(&night->run, room->round->world);
    ranking_count_points(room, night->run.score);
    night->is_untold = true;
    if (night->run.phase == RUN_CHOOSING) {
        saving_save(room);
    } else {
        saving_end(room);
    }
    if (night->run.phase == RUN_WON) {
        room->ranking.stage = RUN_STAGES;
    }
}

void night_tell(const Room *room, uint64_t people)
{
    const Night *night = &room->night;
    if (night->has_run) {
        RunInfo info = {night->run, night->is_ranked, night->lease != 0,
                        night->is_on_file && night->written_serial == night->serial};
        room_multicast(room, people, &(Message){MESSAGE_RUN, .run = info});
    }
}

void night_tell_changes(Room *room)
{
    if (room->night.is_untold) {
        room->night.is_untold = false;
        night_tell(room, room_audience(room));
    }
}
