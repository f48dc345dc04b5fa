// The Long Night's stages: that every one can be made, and that bots finish every goal on every
// ground.
#include "common/base/hash.h"
#include "common/defs/district.h"
#include "common/defs/mode.h"
#include "common/defs/omen.h"
#include "common/game/world/state.h"
#include "common/maps/generator/generator.h"
#include "tests/support/match.h"
#include "tests/support/test.h"

static Level *make(NightStage stage)
{
    PendingLevel pending = stage_order(&stage);
    return pending_level_finish(&pending);
}

static NightStage any_stage(int seed)
{
    return (NightStage){seed % RUN_STAGES,      seed / GOAL_COUNT % DISTRICT_COUNT,
                        seed % GOAL_COUNT,      seed % OMEN_COUNT,
                        seed % (DEPTH_MAX + 1), (uint64_t)seed};
}

TEST(all_ground_is_in_one_piece_once_it_is_opened)
{
    for (int seed = 0; seed < 600; seed++) {
        Level *level = make(any_stage(seed));
        Level *opened = level_recast(level, tile_opened);
        int ground = 0;
        Vec last = {0};
        for (int i = 0; i < level->width * level->height; i++) {
            Vec tile = {i % level->width, i / level->width};
            ground += !level_is_wall(opened, tile);
            last = level_is_wall(opened, tile) ? last : tile;
        }
        Flood flood;
        flood_init(&flood, opened);
        flood_begin(&flood, last);
        assert_int_equal(flood_spread(&flood, INT32_MAX), ground);
        flood_free(&flood);
        level_release(opened);
        level_release(level);
    }
}

TEST(a_seed_gives_one_stage_and_no_two_seeds_the_same)
{
    uint64_t digests[40];
    for (int seed = 0; seed < COUNT_OF(digests); seed++) {
        Level *first = make((NightStage){.seed = (uint64_t)seed});
        Level *second = make((NightStage){.seed = (uint64_t)seed});
        digests[seed] = level_digest(first);
        assert_true(digests[seed] == level_digest(second));
        for (int other = 0; other < seed; other++) {
            assert_true(digests[other] != digests[seed]);
        }
        level_release(first);
        level_release(second);
    }
}

// Tonight's run is the same on every server, whatever compiled it.
TEST(stages_are_the_same_under_any_compiler)
{
    uint64_t hash = HASH_START;
    for (int seed = 0; seed < GOAL_COUNT * DISTRICT_COUNT; seed++) {
        Level *level = make(any_stage(seed));
        hash = hash_int(hash, (int64_t)level_digest(level));
        level_release(level);
    }
    assert_int_equal(hash, 0x67ce4259eca28948U);
}

TEST(a_stage_can_be_cancelled_half_made)
{
    PendingLevel pending = stage_order(&(NightStage){0});
    assert_null(pending_level_advance(&pending));
    pending_level_cancel(&pending);
    assert_null(pending.stage);
}

// Lives never run out here, so only a team that is stuck or lost fails to beat the clock.
static void play(NightStage stage, int team_size)
{
    WorldSetup setup = {.mode = MODE_NIGHT,
                        .level = make(stage),
                        .seed = stage.seed,
                        .stage = stage.number,
                        .team_size = team_size,
                        .night = stage};
    Match *match = match_new(&setup, SKILL_NORMAL);
    while (match_step(match)) {
        match->world->status.lives = LIVES_MAX;
    }
    const Status *status = world_status(match->world);
    if (status->outcome != OUTCOME_ALL_LIT) {
        fail_msg("%d in %s, %s, %s, seed %d: %d of %d", team_size, district_name(stage.district),
                 goal_name(stage.goal), omen_name(stage.omen), (int)stage.seed, status->goal_done,
                 status->goal_total);
    }
    match_free(match);
    level_release(setup.level);
}

TEST(bots_complete_every_goal_on_every_ground)
{
    static const int TEAMS[] = {1, 2, 1, 8};
    for (int i = 0; i < DISTRICT_COUNT * GOAL_BOSS; i++) {
        play((NightStage){1, i / GOAL_BOSS, i % GOAL_BOSS, i % OMEN_COUNT, 0, (uint64_t)i},
             TEAMS[i % COUNT_OF(TEAMS)]);
    }
}

TEST(every_omen_and_every_depth_changes_the_twist)
{
    Twist plain = stage_twist(&(NightStage){0});
    for (int omen = 1; omen < OMEN_COUNT; omen++) {
        Twist twist = stage_twist(&(NightStage){.omen = omen});
        assert_memory_not_equal(&twist, &plain, sizeof twist);
        assert_int_not_equal(omen_at(omen)->reward, REWARD_NONE);
    }
    for (int depth = 1; depth <= DEPTH_MAX; depth++) {
        Twist twist = stage_twist(&(NightStage){.depth = depth});
        assert_memory_not_equal(&twist, &plain, sizeof twist);
        plain = twist;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_ground_is_in_one_piece_once_it_is_opened),
        cmocka_unit_test(a_seed_gives_one_stage_and_no_two_seeds_the_same),
        cmocka_unit_test(stages_are_the_same_under_any_compiler),
        cmocka_unit_test(a_stage_can_be_cancelled_half_made),
        cmocka_unit_test(bots_complete_every_goal_on_every_ground),
        cmocka_unit_test(every_omen_and_every_depth_changes_the_twist),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
