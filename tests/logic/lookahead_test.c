// What a hard bot gains by thinking ahead in a boss's arena.
#include "common/defs/district.h"
#include "common/defs/goal.h"
#include "common/game/ghosts/pack_state.h"
#include "common/maps/generator/generator.h"
#include "tests/logic/haunt.h"
#include "tests/support/match.h"

enum { SECOND = TICK_RATE, SEEDS = 3 };

static int hits_by_boss(BotSkill skill, int district, int seed)
{
    WorldSetup setup = {
        .mode = MODE_NIGHT,
        .team_size = 2,
        .seed = seed,
        .stage = 3,
        .night = {.number = 3, .district = district, .goal = GOAL_BOSS, .seed = seed},
        .carry.weapons = {seed % WEAPON_COUNT, (seed + 1) % WEAPON_COUNT}};
    PendingLevel pending = stage_order(&setup.night);
    setup.level = pending_level_finish(&pending);
    Match *match = match_new(&setup, skill);
    int hits = 0;
    while (match_step(match)) {
        match->world->status.lives = LIVES_MAX;
        for (int i = 0; i < match->whole.event_count; i++) {
            const Event *event = &match->whole.events[i];
            hits += event->type == EVENT_HIT && event->value > 0 &&
                    ghost_kind_at(event->value - 1)->is_boss;
        }
    }
    match_free(match);
    level_release(setup.level);
    return hits;
}

TEST(bosses_hit_hard_bots_under_half_as_often_as_normal_ones)
{
    int hard = 0;
    int normal = 0;
    for (int fight = 0; fight < SEEDS * DISTRICT_COUNT; fight++) {
        hard += hits_by_boss(SKILL_HARD, fight / SEEDS, fight);
        normal += hits_by_boss(SKILL_NORMAL, fight / SEEDS, fight);
    }
    assert_in_range(2 * hard, 1, normal);
}

TEST(hard_bots_flank_a_glutton_that_has_its_back_to_a_wall)
{
    Level *level = sketch_level("L...........#\n"
                                "............#\n"
                                "............#\n"
                                "............#\n"
                                "....P.....LD#\n"
                                "............#\n"
                                "............#\n"
                                "............#\n"
                                "............#\n");
    sketch_name_ghosts(level, "glutton");
    Match *match =
        match_new(&(WorldSetup){.mode = MODE_NIGHT, .level = level, .team_size = 2}, SKILL_HARD);
    World *world = match->world;
    Object *lantern = world_object_on(world, (Vec){10, 4}, ENTITY_LANTERN);
    int exposures = 0;
    while (exposures == 0 && world_tick(world) < 12 * SECOND && match_step(match)) {
        lantern->state = LANTERN_LIT; // So that it never moves on to another meal.
        exposures += match_count(match, EVENT_BOSS_EXPOSED);
    }
    assert_int_equal(exposures, 1);
    int boss_y = world_find(world, world->pack->boss.id)->at.y;
    int first_y = world_avatar(world, 0)->at.y;
    int second_y = world_avatar(world, 1)->at.y;
    assert_true(min_int(first_y, second_y) < boss_y - TILE);
    assert_true(max_int(first_y, second_y) > boss_y + TILE);
    match_free(match);
    level_release(level);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bosses_hit_hard_bots_under_half_as_often_as_normal_ones),
        cmocka_unit_test(hard_bots_flank_a_glutton_that_has_its_back_to_a_wall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
