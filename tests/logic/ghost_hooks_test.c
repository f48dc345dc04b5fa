// The hooks of a kind of ghost, tried on a boss that this program links in place of every kind.
#include "common/game/ghosts/mind.h"
#include "common/game/world/lantern.h"
#include "tests/logic/haunt.h"

enum { HEALTH = 3, UPDATES = 0, LIGHTINGS = 1 };

static const char HALL[] = "L..............L....P\n";

const GhostKind *ghost_kind_at(int kind)
{
    (void)kind;
    static const GhostKind BOSS = {.name = "boss", .radius = TILE, .health = HEALTH};
    return &BOSS;
}

const char *ghost_kind_name(int kind)
{
    return ghost_kind_at(kind)->name;
}

int ghost_kind_find(const char *name)
{
    (void)name;
    return -1;
}

static void count_update(const Mind *mind)
{
    mind->ghost->own.numbers[UPDATES]++;
}

static void count_lighting(const Mind *mind)
{
    mind->ghost->own.numbers[LIGHTINGS] += mind->ghost->glare == GLARE_LANTERN;
}

static bool shrug_off_shoves(const Mind *mind, Blow blow)
{
    (void)mind;
    return blow != BLOW_SHOVE;
}

const GhostRules *ghost_rules(int kind)
{
    (void)kind;
    static const GhostRules BOSS = {
        .update = count_update, .on_hit = shrug_off_shoves, .on_light = count_lighting};
    return &BOSS;
}

TEST(boss_has_its_own_size_and_falls_to_its_last_wound)
{
    TestRound *round = round_open(MODE_COOP, HALL);
    Object *boss = haunt_raise(round, GHOST_CHASER, 3, 0);
    assert_int_equal(boss->radius, TILE);

    assert_false(ghost_shove(round->world, boss, RIGHT));
    assert_true(ghost_stun(round->world, boss, TICK_RATE));
    assert_false(ghost_scatter(round->world, boss));
    assert_int_equal(boss->ghost.wounds, HEALTH - 1);
    assert_true(ghost_scatter(round->world, boss));
    assert_false(ghost_is_solid(boss));
    round_close(round);
}

TEST(kind_hears_of_every_tick_and_of_each_change_of_light)
{
    TestRound *round = round_open(MODE_COOP, HALL);
    const Object *boss = haunt_raise(round, GHOST_CHASER, 3, 0);
    round_run(round, TICK_RATE);
    assert_int_equal(boss->ghost.own.numbers[LIGHTINGS], 0);

    lantern_light(round->world, round_at(round, 0, 0, ENTITY_LANTERN), NULL, TEAM_NONE);
    round_run(round, TICK_RATE);
    assert_int_equal(boss->ghost.own.numbers[LIGHTINGS], 1);
    assert_int_equal(boss->ghost.own.numbers[UPDATES], 1 + 2 * TICK_RATE);
    round_close(round);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boss_has_its_own_size_and_falls_to_its_last_wound),
        cmocka_unit_test(kind_hears_of_every_tick_and_of_each_change_of_light),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
