// A run as a value: its seed, its ways, its offers and its votes.
#include "common/defs/goal.h"
#include "common/defs/omen.h"
#include "common/game/world/state.h"
#include "common/maps/generator/generator.h"
#include "common/run/choices.h"
#include "common/run/stage.h"
#include "tests/support/test.h"

static Run run_of(int seed, int people, int bots)
{
    Run run = run_new((RunPlan){.seed = seed}, DIFFICULTY_NORMAL);
    for (int player = 0; player < people + bots; player++) {
        run_join(&run, player, short_text("P%d", player).text, player >= people);
        run_choose(&run, player, (Choice){CHOICE_WEAPON, WEAPON_BOW});
    }
    return run;
}

TEST(a_seed_reads_back_however_it_is_typed)
{
    static const char *const SAME[] = {"K70-1XM", " k7o lxm\n", "K7OIXM"};
    int32_t seed = 0;
    Error error;
    for (int i = 0; i < COUNT_OF(SAME); i++) {
        assert_true(seed_parse(SAME[i], &seed, &error));
        assert_string_equal(seed_text(seed).text, SAME[0]);
    }
    assert_true(seed_parse(seed_text(SEED_MAX).text, &seed, &error));
    assert_int_equal(seed, SEED_MAX);
    assert_false(seed_parse("K70-1X", &seed, &error));
    assert_false(seed_parse("K70-1XMMMMMMM", &seed, &error));
    assert_false(seed_parse("K70-1Xé", &seed, &error));
    assert_non_null(strstr(error.text, "é"));
}

TEST(tonight_follows_from_the_day_alone)
{
    assert_int_equal(run_plan_tonight(20000).seed, run_plan_tonight(20000).seed);
    assert_int_not_equal(run_plan_tonight(20000).seed, run_plan_tonight(20001).seed);
}

TEST(a_run_has_three_districts_each_ending_in_a_boss_and_its_two_ways_differ)
{
    for (int seed = 0; seed < 200; seed++) {
        Run run = run_of(seed, 1, 0);
        unsigned districts = 0;
        for (int number = 0; number < RUN_STAGES; number++) {
            NightStage left = run_way(&run, number, 0);
            NightStage right = run_way(&run, number, 1);
            districts |= 1U << left.district;
            assert_int_equal(left.goal == GOAL_BOSS, number % 4 == 3);
            assert_int_equal(left.omen == right.omen, left.goal == GOAL_BOSS);
            assert_in_range(right.omen, 0, OMEN_COUNT - 1);
        }
        assert_int_equal(__builtin_popcount(districts), RUN_DISTRICTS);
    }
}

static CharmSet set_of(Offer offer)
{
    CharmSet set = 0;
    for (int i = 0; i < offer.count; i++) {
        set = charm_set_with(set, offer.charms[i]);
    }
    return set;
}

TEST(a_fresh_offer_costs_embers_and_repeats_nothing)
{
    Run run = run_of(1, 1, 0);
    CharmSet first = set_of(run_offer(&run, 0));
    int price = run_price(&run, 0, CHOICE_REROLL);
    run.runners[0].embers = price - 1;
    assert_false(run_choose(&run, 0, (Choice){.kind = CHOICE_REROLL}));
    run.runners[0].embers = price;
    assert_true(run_choose(&run, 0, (Choice){.kind = CHOICE_REROLL}));
    assert_int_equal(run.runners[0].embers, 0);
    assert_int_equal(charm_set_count(first | set_of(run_offer(&run, 0))), 2 * OFFER_SIZE);
}

TEST(neither_rejoining_nor_company_nor_another_weapon_changes_an_offer)
{
    Run run = run_of(2, 1, 0);
    CharmSet offered = set_of(run_offer(&run, 0));
    run_leave(&run, 0);
    assert_int_equal(run_join(&run, 0, "Wick", true), 1);
    assert_int_equal(run_join(&run, 5, "Someone Else", false), 0);
    assert_false(run_choose(&run, 0, (Choice){CHOICE_WEAPON, WEAPON_SWORD}));
    assert_int_equal(set_of(run_offer(&run, 0)), offered);
}

TEST(friends_find_their_own_places_in_any_order)
{
    Run run = run_of(3, 2, 0);
    run_leave(&run, 0);
    run_leave(&run, 1);
    assert_int_equal(run_join(&run, 0, "P1", false), 1);
}

TEST(a_latecomer_is_owed_what_the_others_have_had_and_a_slow_one_is_given_one)
{
    Run run = run_of(4, 1, 0);
    run.picks = 5;
    int late = run_join(&run, 1, "Late", false);
    assert_int_equal(run_charms_owed(&run, late), 5);
    assert_true(run_choose(&run, late, (Choice){CHOICE_CHARM, 2}));
    run_set_out(&run);
    assert_int_equal(charm_set_count(run.runners[late].charms), 2);
    assert_int_equal(run_charms_owed(&run, late), 3);
    assert_false(run_choose(&run, late, (Choice){CHOICE_CHARM, 0}));
}

TEST(seven_bots_do_not_outvote_one_person)
{
    for (int way = 0; way < RUN_WAYS; way++) {
        Run run = run_of(5, 1, 7);
        for (int bot = 1; bot < RUN_PLAYERS_MAX; bot++) {
            run_choose(&run, bot, (Choice){CHOICE_WAY, !way});
        }
        assert_int_equal(run_leading_way(&run), !way);
        run_choose(&run, 0, (Choice){CHOICE_WAY, way});
        assert_int_equal(run_leading_way(&run), way);
    }
}

// Completes the run's next stage unplayed. Returns the lives that it began with.
static int skip_stage(Run *run)
{
    run_set_out(run);
    NightStage stage = run_stage(run);
    PendingLevel pending = stage_order(&stage);
    WorldSetup setup = run_world_setup(run, pending_level_finish(&pending));
    World *world = world_new(&setup);
    world_join(world, 0, TEAM_NONE);
    int lives = world_status(world)->lives;
    world_end(world, OUTCOME_ALL_LIT, TEAM_NONE);
    run_finish_stage(run, world);
    world_free(world);
    level_release(setup.level);
    return lives;
}

TEST(lives_come_only_as_rewards_and_none_is_swallowed)
{
    for (int depth = 0; depth <= DEPTH_MAX; depth += DEPTH_MAX) {
        Run run = run_of(6, 1, 0);
        run.plan.depth = depth;
        skip_stage(&run);
        int lives = run.lives = 9;
        for (int number = 1; number < RUN_STAGES; number++) {
            assert_int_equal(skip_stage(&run), lives);
            lives += omen_at(run_way(&run, number, run.way).omen)->reward == REWARD_LIFE;
            lives += night_is_boss_stage(number) && depth == 0;
            assert_int_equal(run.lives, lives);
        }
    }
}

TEST(the_pack_grows_through_the_night_and_spares_one_alone)
{
    static const int ALONE[] = {1, 1, 2};
    for (int number = 1; number < RUN_STAGES; number++) {
        Twist twist = stage_twist(&(NightStage){.number = number});
        assert_true(twist.fury > stage_twist(&(NightStage){.number = number - 1}).fury);
        assert_true(twist.fury < stage_twist(&(NightStage){.number = number, .depth = 1}).fury);
        assert_int_equal(twist_blow_hearts(&twist, 1), ALONE[number / DISTRICT_STAGES]);
        assert_int_equal(twist_blow_hearts(&twist, 2), 1 + number / DISTRICT_STAGES);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_reads_back_however_it_is_typed),
        cmocka_unit_test(tonight_follows_from_the_day_alone),
        cmocka_unit_test(a_run_has_three_districts_each_ending_in_a_boss_and_its_two_ways_differ),
        cmocka_unit_test(a_fresh_offer_costs_embers_and_repeats_nothing),
        cmocka_unit_test(neither_rejoining_nor_company_nor_another_weapon_changes_an_offer),
        cmocka_unit_test(friends_find_their_own_places_in_any_order),
        cmocka_unit_test(a_latecomer_is_owed_what_the_others_have_had_and_a_slow_one_is_given_one),
        cmocka_unit_test(seven_bots_do_not_outvote_one_person),
        cmocka_unit_test(lives_come_only_as_rewards_and_none_is_swallowed),
        cmocka_unit_test(the_pack_grows_through_the_night_and_spares_one_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
