#include "common/run/stage.h"

#include "common/defs/mode.h"
#include "common/defs/omen.h"
#include "common/run/choices.h"

WorldSetup run_world_setup(const Run *run, Level *level)
{
    WorldSetup setup = {.mode = MODE_NIGHT,
                        .level = level,
                        .seed = run_seed_for(run, "world", run->stage),
                        .stage = run->stage,
                        .team_size = max_int(run_team_size(run), 1),
                        .difficulty = run->difficulty,
                        .carry = {.is_carried = run->stage > 0,
                                  .score = run->score,
                                  .lives = run->lives,
                                  .team_size = run->team_size},
                        .night = run_stage(run)};
    for (int i = 0; i < RUN_PLAYERS_MAX; i++) {
        const Runner *runner = &run->runners[i];
        if (runner->player != NO_PLAYER) {
            setup.carry.player_scores[runner->player] = runner->score;
            setup.carry.hints_heard[runner->player] = runner->hints_heard;
            setup.carry.charms[runner->player] = run_charms_in_play(run, i);
            setup.carry.hearts_bought[runner->player] = runner->hearts;
            setup.carry.weapons[runner->player] = runner->weapon;
        }
    }
    return setup;
}

void run_equip(const Run *run, int runner, World *world)
{
    const Runner *own = &run->runners[runner];
    world_set_kit(world, own->player, run_charms_in_play(run, runner), own->hearts, own->weapon);
}

static void add_embers(Runner *runner, int embers)
{
    runner->embers = min_int(runner->embers + embers, RUN_COUNT_MAX);
}

static void take_earnings(Runner *runner, const World *world, const Carry *carry)
{
    const Avatar *avatar = world_avatar(world, runner->player);
    runner->weapon = avatar ? avatar->weapon : runner->weapon;
    runner->score = clamp_int(carry->player_scores[runner->player], 0, SCORE_MAX);
    runner->hints_heard = carry->hints_heard[runner->player];
    add_embers(runner, world_tally(world, runner->player)->embers);
}

static void pay(Run *run, Reward reward)
{
    run->picks += 1 + (reward == REWARD_CHARM);
    run->lives = min_int(run->lives + (reward == REWARD_LIFE), LIVES_MAX);
    run->score = min_int(run->score + (reward == REWARD_SCORE ? SCORE_REWARDED : 0), SCORE_MAX);
    for (int i = 0; i < RUN_PLAYERS_MAX; i++) {
        if (reward == REWARD_EMBERS && run->runners[i].player != NO_PLAYER) {
            add_embers(&run->runners[i], EMBERS_REWARDED);
        }
    }
}

void run_finish_stage(Run *run, const World *world)
{
    const Status *status = world_status(world);
    Carry carry = world_carry(world);
    NightStage stage = run_stage(run);
    run->score = carry.score;
    run->lives = carry.lives;
    run->team_size = carry.team_size;
    run->seconds = min_int(run->seconds + status->seconds_played, RUN_STAGES * LEVEL_CLOCK_MAX);
    for (int i = 0; i < RUN_PLAYERS_MAX; i++) {
        if (run->runners[i].player != NO_PLAYER) {
            take_earnings(&run->runners[i], world, &carry);
            run->runners[i].company = run_team_size(run);
        }
    }
    if (status->outcome != OUTCOME_ALL_LIT) {
        run->phase = RUN_LOST;
        return;
    }
    pay(run, stage_reward(&stage));
    run->phase = run->stage == RUN_STAGES - 1 ? RUN_WON : RUN_CHOOSING;
    run->stage += run->phase == RUN_CHOOSING;
}
