// The four bosses: each one's puzzle on plain floor, their warnings, and bots in their arenas.
#include "common/defs/district.h"
#include "common/game/ghosts/boss.h"
#include "common/game/world/lantern.h"
#include "common/maps/generator/generator.h"
#include "tests/logic/haunt.h"
#include "tests/support/match.h"

enum { SECOND = TICK_RATE };

static const char FLOOR[] = "........................L\n"
                            ".........................\n"
                            ".........................\n"
                            ".........................\n"
                            ".........................\n"
                            ".....P..L...D............\n"
                            ".........................\n"
                            ".........................\n"
                            ".........................\n"
                            ".........................\n"
                            ".........................\n";

typedef struct {
    TestRound *round;
    World *world;
    Object *boss, *lantern, *player;
} Fight;

// It has just finished its entrance, and the player cannot be hurt.
static Fight fight_open(const char *ghosts)
{
    Level *level = sketch_level(FLOOR);
    sketch_name_ghosts(level, ghosts);
    TestRound *round = round_open_with((WorldSetup){.level = level, .seed = 1});
    round_join(round, 0, TEAM_NONE);
    Fight fight = {round, round->world, world_first(round->world, ENTITY_GHOST),
                   round_at(round, 8, 5, ENTITY_LANTERN), world_object(round->world, 0)};
    player_set_grace(fight.world, fight.player, 300 * SECOND);
    haunt_until(round, fight.boss, BOSS_GUARDING, 6 * SECOND);
    assert_int_equal(round->counts[EVENT_BOSS_ROARS], 1);
    return fight;
}

static void stand_by_boss(const Fight *fight, int tiles)
{
    round_put(fight->round, 0, vec_add(fight->boss->at, (Vec){tiles * TILE, 0}));
}

static void assert_stays_warded(const Fight *fight, int ticks)
{
    round_run(fight->round, ticks);
    ghost_scatter(fight->world, fight->boss);
    assert_int_equal(fight->round->counts[EVENT_BOSS_EXPOSED], 0);
    assert_int_equal(fight->world->status.boss_health, 100);
}

static void assert_is_wounded_and_close(const Fight *fight)
{
    ghost_scatter(fight->world, fight->boss);
    assert_true(fight->world->status.boss_health < 100);
    round_close(fight->round);
}

TEST(level_has_one_boss_however_many_are_named_or_join)
{
    Fight fight = fight_open("glutton,thornking,glutton");
    round_join(fight.round, 1, TEAM_NONE);
    assert_int_equal(round_count(fight.round, ENTITY_GHOST), 1);
    assert_int_equal(fight.boss->ghost.kind, GHOST_GLUTTON);
    round_close(fight.round);
}

TEST(thorn_king_is_exposed_by_a_carried_flame)
{
    Fight fight = fight_open("thornking");
    stand_by_boss(&fight, 1);
    assert_stays_warded(&fight, SECOND);

    round_visit(fight.round, 0, fight.lantern);
    round_press(fight.round, 0, BUTTON_USE, 1);
    stand_by_boss(&fight, 1);
    round_until(fight.round, EVENT_BOSS_EXPOSED, 2);
    assert_true(lantern_is_dark(fight.lantern));
    assert_int_equal(fight.world->status.flames_wanted, 0);
    assert_is_wounded_and_close(&fight);
}

TEST(rime_wraith_shuns_a_lamp_and_is_exposed_by_a_near_flash)
{
    Fight fight = fight_open("rimewraith");
    stand_by_boss(&fight, 2);
    assert_stays_warded(&fight, 3 * SECOND);
    assert_false(vec_within(fight.player->at, fight.boss->at, FLASH_RADIUS));

    fight.round->held[0].buttons = BUTTON_SHUTTER;
    round_run(fight.round, 2 * SECOND);
    stand_by_boss(&fight, 2);
    fight.round->held[0].buttons = 0;
    round_until(fight.round, EVENT_BOSS_EXPOSED, 3);
    assert_is_wounded_and_close(&fight);
}

TEST(glutton_eats_a_lantern_while_both_lights_are_on_one_side)
{
    Fight fight = fight_open("glutton");
    round_visit(fight.round, 0, fight.lantern);
    round_put(fight.round, 0, vec_add(fight.lantern->at, (Vec){-TILE, 0}));
    round_until(fight.round, EVENT_LANTERN_OUT, 10 * SECOND);
    assert_stays_warded(&fight, 1);
    round_close(fight.round);
}

TEST(glutton_is_exposed_between_two_lights_and_hurt_only_in_both)
{
    Fight fight = fight_open("glutton");
    round_visit(fight.round, 0, fight.lantern);
    stand_by_boss(&fight, 1);
    round_until(fight.round, EVENT_BOSS_EXPOSED, 4 * SECOND);

    lantern_put_out(fight.world, fight.lantern, NULL);
    assert_false(ghost_stun(fight.world, fight.boss, SECOND));
    lantern_light(fight.world, fight.lantern, NULL, TEAM_NONE);
    assert_is_wounded_and_close(&fight);
}

TEST(looking_glass_is_exposed_by_its_own_beam_and_the_lantern_shades_the_player)
{
    Fight fight = fight_open("lookingglass");
    assert_stays_warded(&fight, 3 * SECOND);

    player_set_grace(fight.world, fight.player, 0);
    world_place(fight.world, fight.boss, fight.boss->ghost.home);
    fight.boss->ghost.goal = tile_of(fight.boss->at);
    lantern_light(fight.world, fight.lantern, NULL, TEAM_NONE);
    round_until(fight.round, EVENT_BOSS_EXPOSED, 5 * SECOND);
    round_run(fight.round, SECOND);
    assert_int_equal(fight.round->counts[EVENT_HIT], 0);
    assert_is_wounded_and_close(&fight);
}

TEST(every_boss_warns_before_it_hurts_and_is_blamed_for_a_fall)
{
    for (int kind = GHOST_THORNKING; kind <= GHOST_LOOKINGGLASS; kind++) {
        Fight fight = fight_open(ghost_kind_name(kind));
        player_set_grace(fight.world, fight.player, 0);
        round_player(fight.round, 0)->hearts = 1;
        round_until(fight.round, EVENT_HAZARD_WARNING, 2 * SECOND);
        assert_true(round_until(fight.round, EVENT_DOWN, 10 * SECOND) >= 2 * SECOND / 3);
        assert_int_equal(fight.world->status.felled_by, 1 + kind);
        round_close(fight.round);
    }
}

TEST(no_rain_of_blows_ends_a_phase_in_one_exposure)
{
    Fight fight = fight_open("thornking");
    Mind mind = mind_of(fight.world, fight.boss);
    boss_crack_ward(&mind, NULL);
    for (int i = 0; i < 200; i++) {
        ghost_shove(fight.world, fight.boss, 0);
    }
    assert_in_range(fight.world->status.boss_health, 80, 90);
    assert_int_equal(haunt_state(fight.boss), BOSS_RAGING);
    round_close(fight.round);
}

TEST(a_bot_goes_round_walls_to_solve_the_puzzle)
{
    Level *level = sketch_level("L.......................\n"
                                "...#######..............\n"
                                "...#....................\n"
                                "...#.P..................\n"
                                "...#................D...\n"
                                "...#######..............\n");
    sketch_name_ghosts(level, "thornking");
    Match *match = match_new(
        &(WorldSetup){.mode = MODE_NIGHT, .level = level, .team_size = 1, .night.goal = GOAL_BOSS},
        SKILL_HARD);
    match->idle = 1;
    while (match->world->status.boss_phase == 0) {
        match_step(match);
    }
    match->idle = 0;
    int flames = 0;
    while (world_tick(match->world) < 12 * SECOND && match_step(match)) {
        flames += match_count(match, EVENT_FLAME_TAKEN);
    }
    assert_true(flames > 0);
    match_free(match);
    level_release(level);
}

static void assert_bots_win(int district, int team_size, int weapon)
{
    WorldSetup setup = {.mode = MODE_NIGHT,
                        .team_size = team_size,
                        .seed = 5,
                        .stage = 3,
                        .night = {.number = 3, .district = district, .goal = GOAL_BOSS, .seed = 5}};
    PendingLevel pending = stage_order(&setup.night);
    setup.level = pending_level_finish(&pending);
    for (int player = 0; player < team_size; player++) {
        setup.carry.weapons[player] = (weapon + player) % WEAPON_COUNT;
    }
    Match *match = match_new(&setup, SKILL_HARD);
    FOR_EACH_OBJECT (rack, match->world, ENTITY_WEAPON) {
        world_destroy(match->world, rack);
    }
    int roars = 0;
    while (match_step(match)) {
        roars += match_count(match, EVENT_BOSS_ROARS);
    }
    if (world_status(match->world)->outcome != OUTCOME_ALL_LIT) {
        fail_msg("%d with the %s lost to %s", team_size, weapon_name(weapon),
                 district_at(district)->boss);
    }
    assert_int_equal(world_avatar(match->world, 0)->weapon, weapon);
    assert_int_equal(roars, BOSS_PHASES);
    assert_in_range(world_status(match->world)->seconds_played, 80, 210);
    match_free(match);
    level_release(setup.level);
}

TEST(bots_beat_each_boss_alone_with_each_weapon_and_as_eight)
{
    for (int district = 0; district < DISTRICT_COUNT; district++) {
        for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
            assert_bots_win(district, 1, weapon);
        }
        assert_bots_win(district, RUN_PLAYERS_MAX, WEAPON_SWORD);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(level_has_one_boss_however_many_are_named_or_join),
        cmocka_unit_test(thorn_king_is_exposed_by_a_carried_flame),
        cmocka_unit_test(rime_wraith_shuns_a_lamp_and_is_exposed_by_a_near_flash),
        cmocka_unit_test(glutton_eats_a_lantern_while_both_lights_are_on_one_side),
        cmocka_unit_test(glutton_is_exposed_between_two_lights_and_hurt_only_in_both),
        cmocka_unit_test(
            looking_glass_is_exposed_by_its_own_beam_and_the_lantern_shades_the_player),
        cmocka_unit_test(every_boss_warns_before_it_hurts_and_is_blamed_for_a_fall),
        cmocka_unit_test(no_rain_of_blows_ends_a_phase_in_one_exposure),
        cmocka_unit_test(bots_beat_each_boss_alone_with_each_weapon_and_as_eight),
        cmocka_unit_test(a_bot_goes_round_walls_to_solve_the_puzzle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
