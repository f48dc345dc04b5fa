// Ghosts together: who rises from the dens, what passes between them, and the ways that they take.
#include "common/base/text.h"
#include "common/game/ghosts/director.h"
#include "common/game/ghosts/mind.h"
#include "common/level/builder.h"
#include "tests/logic/haunt.h"

enum { SECOND = TICK_RATE };

// The player stands in the middle of the bottom. Each way round is out of sight of the other.
static const char RING[] = "L.......................L\n"
                           ".#######################.\n"
                           ".#######################.\n"
                           ".#######################.\n"
                           "............P............\n";

static const char LOOP[] = "L.............L\n"
                           ".#############.\n"
                           ".......P.......\n";

// The player cannot be lunged at, so the hunt goes on.
static TestRound *hunt_in(const char *rows)
{
    TestRound *round = round_solo(MODE_COOP, rows);
    player_set_grace(round->world, world_object(round->world, 0), 60 * SECOND);
    return round;
}

static TestRound *round_with_dens(WorldSetup setup, int count, const char *list)
{
    LevelBuilder *builder = builder_begin(&(LevelInfo){0}, 64, 2);
    builder_place(builder, &(Placement){.kind = "spawn"});
    builder_place(builder, &(Placement){.kind = "lantern", .tile = {1, 0}});
    for (int i = 0; i < count; i++) {
        Placement den = {.kind = "den", .tile = {i, 1}};
        TEXT_COPY(den.detail, list);
        builder_place(builder, &den);
    }
    setup.level = builder_finish(builder, &(Error){0});
    return round_open_with(setup);
}

// Closes the round.
static int count_ghosts(TestRound *round, int counts[GHOST_KIND_COUNT])
{
    int total = 0;
    FOR_EACH_OBJECT (ghost, round->world, ENTITY_GHOST) {
        counts[ghost->ghost.kind]++;
        total++;
    }
    round_close(round);
    return total;
}

static int ghosts_for(ModeId mode, int team_size, int dens)
{
    WorldSetup setup = {.mode = mode, .team_size = team_size};
    return count_ghosts(round_with_dens(setup, dens, "chaser,flanker"), (int[GHOST_KIND_COUNT]){0});
}

TEST(den_raises_the_kinds_that_it_lists)
{
    int counts[GHOST_KIND_COUNT] = {0};
    count_ghosts(round_with_dens((WorldSetup){0}, 1, "snuffer,flanker,snuffer"), counts);

    const int expected[GHOST_KIND_COUNT] = {[GHOST_SNUFFER] = 2, [GHOST_FLANKER] = 1};
    assert_memory_equal(counts, expected, sizeof counts);
}

TEST(dens_that_list_nothing_take_the_first_four_kinds_in_turn)
{
    int counts[GHOST_KIND_COUNT] = {0};
    count_ghosts(round_with_dens((WorldSetup){0}, 4, ""), counts);

    for (int kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        assert_int_equal(counts[kind], kind <= GHOST_SNUFFER ? 2 : 0);
    }
}

TEST(bigger_coop_team_meets_more_ghosts_up_to_a_limit)
{
    assert_int_equal(ghosts_for(MODE_COOP, 1, 2), 4);
    assert_int_equal(ghosts_for(MODE_COOP, 2, 2), 7);
    assert_int_equal(ghosts_for(MODE_COOP, 16, 2), 14);
    assert_int_equal(ghosts_for(MODE_COOP, 16, 60), PACK_GHOSTS_MAX);
    assert_int_equal(ghosts_for(MODE_VERSUS, 64, 2), 4);
}

static int chasing_speed(int stage)
{
    TestRound *round = round_open_with(
        (WorldSetup){.mode = MODE_COOP, .level = sketch_level(RING), .stage = stage});
    round_join(round, 0, TEAM_NONE);
    Object *ghost = haunt_raise(round, GHOST_CHASER, 7, 4);
    haunt_until(round, ghost, GHOST_CHASING, SECOND);
    round_run(round, 3 * THINK_TICKS);
    int speed = vec_length(ghost->velocity);
    round_close(round);
    return speed;
}

TEST(chaser_quickens_with_the_stage_but_never_outruns_a_lamplighter)
{
    assert_true(chasing_speed(7) > chasing_speed(0));
    assert_true(chasing_speed(INT32_MAX) < WALK_SPEED);
}

TEST(sighting_brings_a_call_and_a_ghost_that_saw_nothing)
{
    TestRound *round = hunt_in(RING);
    Object *spotter = haunt_raise(round, GHOST_CHASER, 8, 4);
    Object *distant = haunt_raise(round, GHOST_CHASER, 12, 0);

    round_until(round, EVENT_GHOST_CALL, THINK_TICKS);
    assert_int_equal(round->last[EVENT_GHOST_CALL].actor, spotter->slot);
    assert_int_equal(round->last[EVENT_GHOST_CALL].target, 0);
    haunt_until(round, distant, GHOST_CHASING, 1);
    round_run(round, 8 * SECOND);
    assert_true(vec_within(distant->at, round_entity(round, 0)->at, 2 * TILE));
    assert_int_equal(round->counts[EVENT_GHOST_CALL], 1);
    round_close(round);
}

TEST(noise_that_one_ghost_hears_is_passed_on)
{
    TestRound *round = hunt_in(RING);
    haunt_raise(round, GHOST_CHASER, 12, 0);
    Object *distant = haunt_raise(round, GHOST_CHASER, 24, 0);
    round_press(round, 0, BUTTON_ATTACK, 1);

    haunt_until(round, distant, GHOST_CHASING, SECOND / 4);
    round_close(round);
}

TEST(nothing_passes_between_the_ghosts_of_a_silenced_pack)
{
    TestRound *round = hunt_in(RING);
    pack_silence(round->world->pack);
    Object *spotter = haunt_raise(round, GHOST_CHASER, 8, 4);
    Object *distant = haunt_raise(round, GHOST_CHASER, 12, 0);

    round_run(round, SECOND);
    assert_int_equal(haunt_state(spotter), GHOST_CHASING);
    assert_int_equal(haunt_state(distant), GHOST_PATROLLING);
    assert_int_equal(round->counts[EVENT_GHOST_CALL], 0);
    round_close(round);
}

TEST(call_wakes_a_sleeper_that_has_had_some_rest)
{
    TestRound *round = hunt_in(RING);
    Object *rested = haunt_raise(round, GHOST_CHASER, 12, 0);
    Object *weary = haunt_raise(round, GHOST_CHASER, 14, 0);
    ghost_restart(round->world, rested, GHOST_RESTING, 12 * SECOND);
    round_run(round, 3 * SECOND);
    ghost_restart(round->world, weary, GHOST_RESTING, 12 * SECOND);
    haunt_raise(round, GHOST_CHASER, 8, 4);

    round_run(round, SECOND / 2);
    assert_int_equal(round->counts[EVENT_GHOST_CALL], 1);
    assert_int_equal(haunt_state(rested), GHOST_CHASING);
    assert_int_equal(haunt_state(weary), GHOST_RESTING);
    round_close(round);
}

TEST(only_so_many_hunters_answer_a_call)
{
    TestRound *round = hunt_in(RING);
    haunt_raise(round, GHOST_CHASER, 8, 4);
    for (int x = 0; x < HUNTERS_CALLED_MAX + 2; x++) {
        haunt_raise(round, GHOST_CHASER, 9 + x, 0);
    }

    round_run(round, SECOND);
    int hunters = 0;
    FOR_EACH_OBJECT (ghost, round->world, ENTITY_GHOST) {
        hunters += haunt_state(ghost) == GHOST_CHASING;
    }
    assert_int_equal(hunters, HUNTERS_CALLED_MAX);
    round_close(round);
}

// A chaser and a second ghost both start to the player's left. Returns whether the second one
// comes at them from the right.
static bool comes_from_the_far_side(GhostKindId kind)
{
    TestRound *round = hunt_in(LOOP);
    haunt_raise(round, GHOST_CHASER, 3, 2);
    Object *second = haunt_raise(round, kind, 0, 1);
    round_run(round, 20 * SECOND);

    Vec quarry = round_entity(round, 0)->at;
    assert_true(vec_within(second->at, quarry, 2 * TILE + 2 * GHOST_RADIUS));
    bool is_beyond = second->at.x > quarry.x;
    round_close(round);
    return is_beyond;
}

TEST(chaser_follows_by_the_shortest_way)
{
    assert_false(comes_from_the_far_side(GHOST_CHASER));
}

TEST(pack_sends_flankers_and_ambushers_by_a_way_of_their_own)
{
    assert_true(comes_from_the_far_side(GHOST_FLANKER));
    assert_true(comes_from_the_far_side(GHOST_AMBUSHER));
}

TEST(flanker_makes_for_the_way_that_the_chaser_leaves_open)
{
    TestRound *round = hunt_in(RING);
    haunt_raise(round, GHOST_CHASER, 17, 4);
    Object *flanker = haunt_raise(round, GHOST_FLANKER, 12, 0);

    round_run(round, SECOND / 2);
    assert_true(vec_equal(flanker->ghost.goal, (Vec){9, 4}));
    round_close(round);
}

static Vec ambush_from(int x, int y)
{
    TestRound *round = hunt_in(RING);
    Object *ambusher = haunt_raise(round, GHOST_AMBUSHER, x, y);
    ambusher->ghost.lead = (Lead){.at = tile_centre((Vec){12, 4}), .heading = {WALK_SPEED, 0}};
    Vec mark = ghost_rules(GHOST_AMBUSHER)->mark(round->world, ambusher);
    round_close(round);
    return mark;
}

TEST(ambusher_aims_ahead_of_its_quarry_and_from_afar_at_the_next_lantern)
{
    assert_true(vec_equal(ambush_from(12, 0), (Vec){18, 4}));
    assert_true(vec_equal(ambush_from(0, 0), (Vec){24, 0}));
}

TEST(hunter_gives_up_a_quarry_that_it_has_no_way_to)
{
    TestRound *round = hunt_in("P........L#..\n");
    haunt_raise(round, GHOST_CHASER, 4, 0);
    Object *walled_in = haunt_raise(round, GHOST_AMBUSHER, 12, 0);

    round_until(round, EVENT_GHOST_CALL, SECOND);
    round_run(round, 3 * THINK_TICKS);
    assert_int_equal(haunt_state(walled_in), GHOST_PATROLLING);
    round_close(round);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(den_raises_the_kinds_that_it_lists),
        cmocka_unit_test(dens_that_list_nothing_take_the_first_four_kinds_in_turn),
        cmocka_unit_test(bigger_coop_team_meets_more_ghosts_up_to_a_limit),
        cmocka_unit_test(chaser_quickens_with_the_stage_but_never_outruns_a_lamplighter),
        cmocka_unit_test(sighting_brings_a_call_and_a_ghost_that_saw_nothing),
        cmocka_unit_test(noise_that_one_ghost_hears_is_passed_on),
        cmocka_unit_test(nothing_passes_between_the_ghosts_of_a_silenced_pack),
        cmocka_unit_test(call_wakes_a_sleeper_that_has_had_some_rest),
        cmocka_unit_test(only_so_many_hunters_answer_a_call),
        cmocka_unit_test(chaser_follows_by_the_shortest_way),
        cmocka_unit_test(pack_sends_flankers_and_ambushers_by_a_way_of_their_own),
        cmocka_unit_test(flanker_makes_for_the_way_that_the_chaser_leaves_open),
        cmocka_unit_test(ambusher_aims_ahead_of_its_quarry_and_from_afar_at_the_next_lantern),
        cmocka_unit_test(hunter_gives_up_a_quarry_that_it_has_no_way_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
