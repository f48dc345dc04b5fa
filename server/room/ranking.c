#include "server/room/ranking.h"

#include "server/room/couch.h"
#include "server/room/fairness.h"
#include "server/room/round.h"
#include "server/session/high_scores.h"

// Help for less than a tenth of the game does not move it to another table.
enum { PASSING_PARTS = 10 };

void ranking_begin(Room *room, bool is_in_order)
{
    Ranking *ranking = &room->ranking;
    *ranking = (Ranking){.first_stage = room->stage};
    while (is_in_order && room_mode(room)->has_high_scores && !ranking->game) {
        room->server->entropy(&ranking->game, sizeof ranking->game);
    }
}

static bool is_attended(const Room *room)
{
    FOR_EACH_PLAYER (player, room_people_playing(room) & ~room->away) {
        if (room_is_active(room, player)) {
            return true;
        }
    }
    return false;
}

// What bots earn while their people watch or idle is nobody's high score.
void ranking_count_points(Room *room, int32_t world_score)
{
    Ranking *ranking = &room->ranking;
    int32_t gain = world_score - ranking->world_score;
    if (gain < 0 || !room->bots || (ranking->game && is_attended(room))) {
        ranking->score = max_int(ranking->score + gain, 0);
        ranking->stage = max_int(ranking->stage, room->stage);
    }
    ranking->world_score = world_score;
}

void ranking_count_tick(Room *room)
{
    Ranking *ranking = &room->ranking;
    ranking_count_points(room, world_status(room->round->world)->scores[TEAM_NONE]);
    if (ranking->game && is_attended(room)) {
        ranking->ticks++;
        ranking->player_ticks += player_count(room_players(room) & ~room->away);
        ranking->bot_ticks += player_count(room->bots);
    }
}

static bool is_signer(const Signer *signer, const Session *session)
{
    return player_key_equal(&signer->key, &session->key) && signer->seat == session->seat;
}

void ranking_consider_signer(Room *room, int player)
{
    Signer *signer = &room->ranking.signer;
    const Session *session = room->seats[player]->session;
    int32_t score = room->round ? world_player_score(room->round->world, player)
                                : room->carry.player_scores[player];
    bool has_played = score > 0 || !room_is_watching(room, player);
    if (session && has_played &&
        (!player_key_is_set(&signer->key) || score > signer->score || is_signer(signer, session))) {
        *signer = (Signer){session->key, session->seat, .score = score};
        session_initials(session, signer->initials);
    }
}

static ScoreKey table_of(const Room *room)
{
    const Ranking *ranking = &room->ranking;
    int64_t passing = ranking->ticks / PASSING_PARTS;
    int64_t ticks = ranking->ticks ? ranking->ticks : 1;
    int64_t mean = (ranking->player_ticks - passing + ticks - 1) / ticks; // Rounded up.
    return (ScoreKey){.mode = room->settings.mode,
                      .rules = room_mode(room)->score_rules,
                      .team_size = max_int((int)mean, 1),
                      .has_bots = ranking->bot_ticks > passing,
                      .difficulty = room->game_difficulty,
                      .depth = room->night.run.plan.depth,
                      .tonight = room->night.run.plan.day};
}

static void save(Room *room, bool asks_for_initials)
{
    const Ranking *ranking = &room->ranking;
    if (!ranking->game || ranking->score == 0) {
        return;
    }
    Session *signer = NULL;
    FOR_EACH_PLAYER (player, room->people) {
        ranking_consider_signer(room, player);
        Session *session = room->seats[player]->session;
        if (is_signer(&ranking->signer, session)) {
            signer = room->seats[couch_leader(room, player)]->session;
        }
    }
    if (!player_key_is_set(&ranking->signer.key)) {
        return; // A stage can open with points, but nobody has played.
    }
    ScoreJob job = {.key = table_of(room),
                    .game = ranking->game,
                    .player = ranking->signer.key,
                    .row = {.score = ranking->score, ranking->first_stage, ranking->stage}};
    memcpy(job.row.initials, ranking->signer.initials, INITIALS_SIZE);
    scores_save(room->server, &job, asks_for_initials ? signer : NULL);
}

void ranking_save(Room *room)
{
    save(room, false);
}

void ranking_end(Room *room)
{
    save(room, room->machine.state == ROOM_GAME_OVER);
    room->ranking.game = 0;
}
