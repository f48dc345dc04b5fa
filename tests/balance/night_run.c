#include "tests/balance/night_run.h"

#include "common/base/hash.h"
#include "common/game/world/state.h"
#include "common/maps/generator/generator.h"
#include "common/run/choices.h"
#include "common/run/stage.h"

// No goal asks anyone to stand within a tile for so long.
enum { STUCK_TICKS = 45 * TICK_RATE, RETRIES = 3 };

typedef struct {
    Vec at;
    int since;
} Halt;

static bool is_stuck(const World *world, int player, Halt *halt)
{
    Vec at = world_avatar(world, player)->at;
    if (!player_is_active(world, player) || vec_length(vec_sub(at, halt->at)) > TILE) {
        *halt = (Halt){at, world_tick(world)};
    }
    return world_tick(world) - halt->since > STUCK_TICKS;
}

static bool can_be_completed(WorldSetup setup)
{
    bool is_completed = false;
    for (int i = 0; i < RETRIES && !is_completed; i++) {
        setup.seed = hash_int(setup.seed, i);
        Match *match = match_new(&setup, SKILL_HARD);
        do {
            match->world->status.lives = LIVES_MAX;
        } while (match_step(match));
        is_completed = world_status(match->world)->outcome == OUTCOME_ALL_LIT;
        match_free(match);
    }
    return is_completed;
}

static StageLog play_stage(Run *run, BotSkill skill)
{
    StageLog log = {.stage = run_stage(run)};
    PendingLevel pending = stage_order(&log.stage);
    WorldSetup setup = run_world_setup(run, pending_level_finish(&pending));
    Match *match = match_new(&setup, skill);
    const Status *status = world_status(match->world);
    Halt halts[RUN_PLAYERS_MAX] = {0};
    int hearts[RUN_PLAYERS_MAX] = {0};
    for (int lives = status->lives; match_step(match); lives = status->lives) {
        log.lives_lost += max_int(lives - status->lives, 0);
        for (int player = 0; player < setup.team_size; player++) {
            log.had_stuck_bot |= is_stuck(match->world, player, &halts[player]);
            log.hearts_lost += max_int(hearts[player] - match->world->players[player].hearts, 0);
            hearts[player] = match->world->players[player].hearts;
        }
    }
    log.outcome = status->outcome;
    log.seconds = world_tick(match->world) / TICK_RATE;
    log.is_unbeaten = log.outcome != OUTCOME_ALL_LIT && !can_be_completed(setup);
    run_finish_stage(run, match->world);
    match_free(match);
    level_release(setup.level);
    return log;
}

RunLog night_run_play(NightParty party, uint64_t seed)
{
    RunPlan plan = {.kind = RUN_FRESH, .depth = party.depth, .seed = (int32_t)(seed & SEED_MAX)};
    RunLog log = {.run = run_new(plan, DIFFICULTY_NORMAL)};
    Run *run = &log.run;
    for (int player = 0; player < party.size; player++) {
        int runner = run_join(run, player, short_text("Bot %d", player).text, true);
        int weapon =
            party.weapon == MIXED_WEAPONS ? (plan.seed + player) % WEAPON_COUNT : party.weapon;
        run_choose(run, runner, (Choice){CHOICE_WEAPON, weapon});
    }
    while (run->phase == RUN_CHOOSING) {
        for (int player = 0; player < party.size; player++) {
            run_choose_as_bot(run, run_runner_of(run, player));
        }
        run_set_out(run);
        log.stages[log.stage_count++] = play_stage(run, party.skill);
    }
    return log;
}
