#include "common/bots/strategy.h"
#include "common/game/weapons/arrow.h"
#include "common/game/world/lamp.h"
#include "common/level/builder.h"
#include "common/maps/catalogue.h"
#include "tests/logic/round.h"
#include "tests/support/match.h"

enum { SECOND = TICK_RATE };

static const char MAZE[] = "P....#....L\n"
                           ".###.#.###.\n"
                           ".#L..#..L#.\n"
                           ".#########.\n"
                           "...........\n";

static const char YARD[] = "....................\n"
                           "....................\n"
                           "..S......L.......M..\n"
                           "....................\n"
                           "L..................L\n";

// Takes over the level's reference.
static Match *match_with(WorldSetup setup, BotSkill skill)
{
    Match *match = match_new(&setup, skill);
    level_release(setup.level);
    return match;
}

static Match *match_on(ModeId mode, int bots, BotSkill skill, const char *rows)
{
    return match_with(
        (WorldSetup){.mode = mode, .level = sketch_level(rows), .seed = 1, .team_size = bots},
        skill);
}

// Plays for so long, or to the end, and counts one type of event.
static int play(Match *match, int ticks, EventType type)
{
    int count = 0;
    for (bool is_on = true; is_on && ticks > 0; ticks--) {
        is_on = match_step(match);
        count += match_count(match, type);
    }
    return count;
}

static int ticks_to_clear(int bots, BotSkill skill, const char *rows)
{
    Match *match = match_on(MODE_COOP, bots, skill, rows);
    play(match, 60 * SECOND, EVENT_ENDED);
    assert_int_equal(world_status(match->world)->outcome, OUTCOME_ALL_LIT);
    int ticks = world_tick(match->world);
    match_free(match);
    return ticks;
}

static void arm(Match *match, int player, WeaponId weapon)
{
    match->world->players[player].avatar.weapon = weapon;
}

TEST(bot_turns_a_mirror_until_its_beam_lights_a_far_lantern)
{
    LevelBuilder *builder = builder_begin(&(LevelInfo){.name = "mirrors"}, 40, 5);
    builder_place(builder, &(Placement){.kind = "spawn", .tile = {0, 2}});
    builder_place(builder, &(Placement){.kind = "mirror", .tile = {3, 2}, .detail = "south"});
    builder_place(builder, &(Placement){.kind = "lantern", .tile = {17, 2}});
    builder_place(builder, &(Placement){.kind = "lantern", .tile = {39, 4}});
    Level *level = builder_finish(builder, &(Error){0});
    Match *match =
        match_with((WorldSetup){.mode = MODE_COOP, .level = level, .team_size = 1}, SKILL_NORMAL);

    assert_int_equal(play(match, 3 * SECOND, EVENT_MIRROR_TURNED), 3);
    assert_int_equal(world_status(match->world)->lanterns[TEAM_NONE], 1);
    match_free(match);
}

TEST(bot_of_every_skill_lights_a_maze_and_a_hard_one_soonest)
{
    int hard = ticks_to_clear(1, SKILL_HARD, MAZE);

    assert_true(hard < ticks_to_clear(1, SKILL_NORMAL, MAZE));
    assert_true(hard < ticks_to_clear(1, SKILL_EASY, MAZE));
    assert_string_equal(bot_skill_name(SKILL_NORMAL), "normal");
}

static int gap_between(const Match *match, int player, int other)
{
    return vec_length(
        vec_sub(world_avatar(match->world, player)->at, world_avatar(match->world, other)->at));
}

static int widest_gap(int dropped_habits)
{
    Match *match =
        match_on(MODE_COOP, 2, SKILL_NORMAL, "L...................PP...................L\n");
    match_drop_habits(match, dropped_habits);
    int widest = 0;
    while (match_step(match)) {
        widest = max_int(widest, gap_between(match, 0, 1));
    }
    assert_int_equal(world_status(match->world)->outcome, OUTCOME_ALL_LIT);
    match_free(match);
    return widest;
}

TEST(bots_keep_together_unless_a_study_splits_them)
{
    assert_true(widest_gap(0) < 8 * TILE);
    assert_true(widest_gap(HABIT_COMPANY) > 30 * TILE);
}

// The last player is a person, who does only what the test makes them do.
static Match *match_with_person(int size, const char *rows)
{
    Match *match = match_on(MODE_COOP, size, SKILL_NORMAL, rows);
    match->idle = (uint64_t)1 << (size - 1);
    match_set_people(match, match->idle);
    return match;
}

static void play_person(Match *match, Command command, int ticks)
{
    for (; ticks > 0; ticks--) {
        world_command(match->world, match->bot_count - 1, command, world_tick(match->world));
        match_step(match);
    }
}

TEST(bots_wait_for_an_idle_person_and_follow_one_who_walks)
{
    Match *match = match_with_person(3, "L.........P...............................L\n");

    assert_int_equal(play(match, 10 * SECOND, EVENT_LANTERN_LIT), 0);
    assert_in_range(gap_between(match, 0, 2), TILE / 2, 3 * TILE);
    play_person(match, (Command){.move = {MOVE_MAX, 0}}, 4 * SECOND);
    play(match, SECOND, EVENT_ENDED);
    assert_true(gap_between(match, 0, 2) < 3 * TILE && gap_between(match, 1, 2) < 3 * TILE);
    match_free(match);
}

TEST(bot_leaves_a_person_the_armour_and_the_last_lantern_until_they_ping_it)
{
    Match *match = match_with_person(2, "a...P.....L\n");
    assert_int_equal(play(match, 5 * SECOND, EVENT_PICKUP), 0);
    assert_int_equal(world_status(match->world)->outcome, OUTCOME_NONE);

    play_person(match, (Command){.aim = RIGHT, .buttons = BUTTON_PING}, 1);
    assert_int_equal(play(match, 5 * SECOND, EVENT_LANTERN_LIT), 1);
    match_free(match);
}

TEST(bot_runs_to_the_twin_of_a_lantern_that_a_person_keeps)
{
    Match *match = match_with_person(2, "TP..............................T\n");

    play_person(match, (Command){.move = {-MOVE_MAX, 0}}, SECOND);
    assert_int_equal(play(match, 10 * SECOND, EVENT_LANTERN_LIT), 2);
    match_free(match);
}

TEST(bot_brings_the_flame_to_a_person_at_a_great_lantern)
{
    Match *match = match_with_person(2, "L.P.................G\n");

    play_person(match, (Command){.move = {-MOVE_MAX, 0}}, SECOND);
    play_person(match, (Command){.move = {MOVE_MAX, 0}}, 4 * SECOND);
    assert_int_equal(play(match, 15 * SECOND, EVENT_FLAME_TAKEN), 1);
    assert_int_equal(world_status(match->world)->outcome, OUTCOME_ALL_LIT);
    match_free(match);
}

TEST(teams_of_any_size_light_twins_and_great_lanterns_and_hold_the_last)
{
    for (int bots = 1; bots <= 4; bots++) {
        assert_true(ticks_to_clear(bots, SKILL_HARD,
                                   "T......P......L.......T\n"
                                   "......................D\n"
                                   "G......................\n") < 45 * SECOND);
    }
}

static void fell(World *world, int player)
{
    while (player_is_active(world, player)) {
        player_set_grace(world, world_object(world, player), 0);
        player_hurt(world, world_object(world, player), NULL, LEFT);
    }
}

TEST(wisp_drifts_to_a_person_and_pings_for_help)
{
    Match *match = match_with_person(2, "P.............P...........L\n");
    fell(match->world, 0);

    assert_int_equal(play(match, 9 * SECOND / 2, EVENT_PING), 1);
    assert_int_equal(play(match, 4 * SECOND, EVENT_REVIVED), 1);
    match_free(match);
}

static int count_flashes(int dropped_habits)
{
    Match *match = match_on(MODE_COOP, 1, SKILL_HARD,
                            "P.............D...D...D........\n"
                            "..............................L\n");
    match_drop_habits(match, dropped_habits);
    arm(match, 0, WEAPON_SHIELD);
    play(match, 30 * SECOND, EVENT_ENDED);
    int flashes = world_tally(match->world, 0)->flashes;
    match_free(match);
    return flashes;
}

TEST(bot_flashes_at_the_pack)
{
    assert_true(count_flashes(0) > 0);
    assert_int_equal(count_flashes(HABIT_SHUTTER), 0);
}

static int embers_taken(int burnt)
{
    Match *match = match_on(MODE_COOP, 1, SKILL_NORMAL,
                            "..............................\n"
                            "P............................L\n"
                            "..............................\n");
    match->world->players[0].burnt = burnt;
    play(match, 20 * SECOND, EVENT_ENDED);
    int embers = world_tally(match->world, 0)->embers;
    match_free(match);
    return embers;
}

TEST(bot_whose_lamp_burns_low_goes_by_the_embers)
{
    assert_true(embers_taken(LAMP_FUEL) > embers_taken(0) + 10);
}

TEST(orb_rolls_round_pits)
{
    Match *match = match_on(MODE_TILT, 1, SKILL_HARD,
                            "...............\n"
                            ".......U.......\n"
                            "P......U......L\n"
                            ".......U.......\n"
                            "...............\n");
    assert_int_equal(play(match, 6 * SECOND, EVENT_FELL_IN), 0);
    assert_true(world_status(match->world)->scores[TEAM_NONE] > 0);
    match_free(match);
}

TEST(bot_crosses_a_level_larger_than_one_tick_can_survey)
{
    enum { WIDTH = 120, HEIGHT = 20 };
    char rows[(WIDTH + 1) * HEIGHT + 1] = "";
    for (int i = 0; i < (WIDTH + 1) * HEIGHT; i++) {
        rows[i] = i % (WIDTH + 1) == WIDTH ? '\n' : '.';
    }
    rows[0] = 'P';
    rows[WIDTH - 1] = 'L';

    assert_true(WIDTH * HEIGHT > 4 * BOT_TILES_A_TICK);
    assert_true(ticks_to_clear(1, SKILL_NORMAL, rows) < WIDTH * TILE / WALK_SPEED + 2 * SECOND);
}

TEST(bot_revives_a_fallen_friend_before_it_lights_on)
{
    Match *match = match_on(MODE_COOP, 2, SKILL_NORMAL, "P.........P...............L\n");
    fell(match->world, 0);

    assert_int_equal(play(match, 6 * SECOND, EVENT_REVIVED), 1);
    match_free(match);
}

TEST(bot_takes_what_lies_near_its_way_and_passes_a_chest_that_it_cannot_open)
{
    Match *match = match_on(MODE_COOP, 1, SKILL_NORMAL,
                            "P......................L\n"
                            "...a...k...C.......C....\n");

    assert_int_equal(play(match, 30 * SECOND, EVENT_CHEST_OPENED), 1);
    assert_true(world_object(match->world, 0)->flags & FLAG_ARMOUR);
    assert_int_equal(world_status(match->world)->outcome, OUTCOME_ALL_LIT);
    match_free(match);
}

TEST(bot_does_not_go_for_what_it_cannot_see)
{
    Match *match = match_on(MODE_COOP, 1, SKILL_HARD,
                            "a#.P......L\n"
                            "...########\n");

    assert_int_equal(play(match, 10 * SECOND, EVENT_PICKUP), 0);
    assert_int_equal(world_status(match->world)->outcome, OUTCOME_ALL_LIT);
    match_free(match);
}

TEST(each_weapon_is_some_bot_s_choice)
{
    Match *match = match_on(MODE_COOP, 16, SKILL_NORMAL, "h.P.b.........................L\n");
    play(match, 3 * SECOND, EVENT_PICKUP);

    unsigned carried = 0;
    for (int player = 0; player < match->bot_count; player++) {
        carried |= 1U << world_avatar(match->world, player)->weapon;
    }
    assert_int_equal(carried, 1 << WEAPON_SWORD | 1 << WEAPON_SHIELD | 1 << WEAPON_BOW);
    match_free(match);
}

TEST(archer_lights_a_lantern_from_afar)
{
    Match *match = match_on(MODE_COOP, 1, SKILL_NORMAL, "P...........L\n");
    arm(match, 0, WEAPON_BOW);

    assert_int_equal(play(match, 5 * SECOND, EVENT_LANTERN_LIT), 1);
    assert_true(world_avatar(match->world, 0)->at.x < 8 * TILE);
    match_free(match);
}

// Counts an event while a bot makes its way past a den.
static int count_past_den(WeaponId weapon, EventType type)
{
    Match *match = match_on(MODE_COOP, 1, SKILL_HARD,
                            "P..........................D..........\n"
                            ".....................................L\n");
    arm(match, 0, weapon);
    int count = play(match, 20 * SECOND, type);
    assert_int_equal(world_status(match->world)->outcome, OUTCOME_ALL_LIT);
    match_free(match);
    return count;
}

TEST(bot_uses_each_weapon_on_a_ghost)
{
    assert_true(count_past_den(WEAPON_SWORD, EVENT_GHOST_SCATTERED) > 0);
    assert_true(count_past_den(WEAPON_BOW, EVENT_GHOST_STUNNED) > 0);
    assert_true(
        count_past_den(WEAPON_SHIELD, EVENT_BASH) + count_past_den(WEAPON_SHIELD, EVENT_BLOCK) > 0);
}

TEST(bot_catches_a_fleeing_ghost)
{
    Match *match = match_on(MODE_COOP, 1, SKILL_HARD, ".......P..................L\n");
    Object *ghost = ghost_raise(match->world, tile_centre((Vec){3, 0}), GHOST_CHASER, ROLE_HAUNT);
    ghost->ghost.wait_ticks = 0;
    play(match, 1, EVENT_FLARE);
    match->world->flare_ticks = 7 * SECOND;

    assert_int_equal(play(match, 7 * SECOND, EVENT_GHOST_CAUGHT), 1);
    match_free(match);
}

TEST(unopposed_bot_turns_every_lantern_and_wins_versus)
{
    Match *match = match_on(MODE_VERSUS, 1, SKILL_NORMAL, YARD);

    assert_int_equal(play(match, 30 * SECOND, EVENT_LANTERN_LIT), 3);
    assert_int_equal(world_status(match->world)->outcome, OUTCOME_WON);
    match_free(match);
}

// Counts an event over a long fight between two hard bots.
static int count_in_fight(WeaponId sun, WeaponId moon, EventType type)
{
    Match *match = match_on(MODE_VERSUS, 2, SKILL_HARD, YARD);
    arm(match, 0, sun);
    arm(match, 1, moon);
    int count = play(match, 180 * SECOND, type);
    match_free(match);
    return count;
}

TEST(bots_parry_block_and_bash)
{
    assert_true(count_in_fight(WEAPON_SWORD, WEAPON_BOW, EVENT_PARRY) > 0);
    assert_true(count_in_fight(WEAPON_SHIELD, WEAPON_SWORD, EVENT_BLOCK) > 0);
    assert_true(count_in_fight(WEAPON_SHIELD, WEAPON_BOW, EVENT_BASH) > 0);
}

// A bot that holds a lantern is shot at from afar. Counts an event.
static int count_under_fire(WeaponId weapon, int draw, EventType type)
{
    Match *match = match_on(MODE_VERSUS, 1, SKILL_HARD,
                            "..........\n"
                            "SL.......M\n"
                            "..........\n");
    World *world = match->world;
    arm(match, 0, weapon);
    world_join(world, 1, TEAM_MOON);
    play(match, RISE_GRACE_TICKS, type);

    Object *archer = world_object(world, 1);
    archer->aim = LEFT;
    arrow_launch(world, archer, 0, draw, 0);
    int count = play(match, SECOND, type);
    match_free(match);
    return count;
}

TEST(bot_that_sees_an_arrow_coming_bats_it_blocks_it_or_steps_aside)
{
    assert_int_equal(count_under_fire(WEAPON_SWORD, PROGRESS_FULL, EVENT_PARRY), 1);
    assert_int_equal(count_under_fire(WEAPON_SHIELD, PROGRESS_FULL - 1, EVENT_BLOCK), 1);
    assert_int_equal(count_under_fire(WEAPON_SHIELD, PROGRESS_FULL, EVENT_HIT), 0);
}

TEST(equal_weapons_end_in_a_fall_and_not_a_stalemate)
{
    for (WeaponId weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        assert_true(count_in_fight(weapon, weapon, EVENT_DOWN) > 0);
    }
}

TEST(hard_bot_beats_an_easy_one_with_any_weapon)
{
    for (WeaponId weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        Match *match = match_on(MODE_VERSUS, 2, SKILL_EASY, YARD);
        bot_free(match->bots[1]);
        match->bots[1] = bot_new(match->world->level, SKILL_HARD, 1);
        arm(match, 0, weapon);
        arm(match, 1, weapon);

        play(match, 240 * SECOND, EVENT_ENDED);
        assert_int_equal(world_status(match->world)->winner, TEAM_MOON);
        match_free(match);
    }
}

TEST(orb_rolls_round_the_lantern_that_it_has_lit)
{
    static const char FIELD[] = "...............\n"
                                "...............\n"
                                "L.......P.L...L\n"
                                "...............\n"
                                "...............\n";
    Match *match = match_on(MODE_TILT, 1, SKILL_NORMAL, FIELD);
    int put_out = 0;
    while (match_count(match, EVENT_FIELD_CLEARED) == 0) {
        assert_true(match_step(match));
        put_out += match_count(match, EVENT_LANTERN_OUT);
    }
    assert_int_equal(put_out, 0);
    match_free(match);
}

TEST(orb_goes_through_a_lit_lantern_when_there_is_no_way_round)
{
    Match *match = match_on(MODE_TILT, 1, SKILL_HARD, "P...L.....L\n");

    assert_true(play(match, 20 * SECOND, EVENT_FIELD_CLEARED) > 0);
    match_free(match);
}

TEST(bot_stands_idle_in_training)
{
    Match *match = match_on(MODE_TRAINING, 1, SKILL_HARD, MAZE);
    Avatar before = *world_avatar(match->world, 0);

    play(match, 2 * SECOND, EVENT_ENDED);
    assert_memory_equal(world_avatar(match->world, 0), &before, sizeof before);
    match_free(match);
}

TEST(mode_without_a_strategy_borrows_one)
{
    assert_ptr_equal(strategy_for(&(View){.mode = MODE_TRAINING}),
                     strategy_for(&(View){.mode = MODE_COOP}));
}

TEST(bot_is_late_to_see_what_a_foe_does)
{
    const Skill *skill = skill_at(SKILL_NORMAL);
    Attention attention = {.slot = NO_SLOT};
    EntityState ghost = {.slot = 70, .state = GHOST_CHASING};
    EntityState belief = {0};
    Rng rng = {1};
    for (int tick = 0; tick < SECOND; tick++) {
        bool is_noticed = attention_follow(&attention, &ghost, skill, &rng, &belief);
        assert_true(!is_noticed || tick >= skill->reaction_ticks);
    }

    ghost.state = GHOST_WARNING;
    int ticks = 0;
    for (; belief.state != GHOST_WARNING && ticks < SECOND; ticks++) {
        assert_true(attention_follow(&attention, &ghost, skill, &rng, &belief));
    }
    assert_in_range(ticks, skill->reaction_ticks, 2 * skill->reaction_ticks);
}

static uint64_t hash_of_last_level(uint64_t seed)
{
    Catalogue *catalogue =
        catalogue_open(SOURCE_DIR "/data/levels", NULL, (Warnings){0}, &(Error){0});
    WorldSetup setup = {.mode = MODE_COOP, .seed = seed, .stage = 7, .team_size = 2};
    setup.level = catalogue_pick(catalogue, "coop", setup.stage, seed);
    Match *match = match_with(setup, SKILL_NORMAL);
    assert_true(play(match, 40 * SECOND, EVENT_GHOST_CALL) > 0);
    uint64_t hash = world_hash(match->world);
    match_free(match);
    catalogue_close(catalogue);
    return hash;
}

TEST(one_seed_gives_one_game_between_bots_and_the_pack)
{
    assert_int_equal(hash_of_last_level(1), hash_of_last_level(1));
    assert_int_not_equal(hash_of_last_level(1), hash_of_last_level(2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bot_of_every_skill_lights_a_maze_and_a_hard_one_soonest),
        cmocka_unit_test(bots_keep_together_unless_a_study_splits_them),
        cmocka_unit_test(bots_wait_for_an_idle_person_and_follow_one_who_walks),
        cmocka_unit_test(bot_leaves_a_person_the_armour_and_the_last_lantern_until_they_ping_it),
        cmocka_unit_test(bot_runs_to_the_twin_of_a_lantern_that_a_person_keeps),
        cmocka_unit_test(bot_brings_the_flame_to_a_person_at_a_great_lantern),
        cmocka_unit_test(teams_of_any_size_light_twins_and_great_lanterns_and_hold_the_last),
        cmocka_unit_test(wisp_drifts_to_a_person_and_pings_for_help),
        cmocka_unit_test(bot_flashes_at_the_pack),
        cmocka_unit_test(bot_whose_lamp_burns_low_goes_by_the_embers),
        cmocka_unit_test(orb_rolls_round_pits),
        cmocka_unit_test(bot_crosses_a_level_larger_than_one_tick_can_survey),
        cmocka_unit_test(bot_revives_a_fallen_friend_before_it_lights_on),
        cmocka_unit_test(bot_takes_what_lies_near_its_way_and_passes_a_chest_that_it_cannot_open),
        cmocka_unit_test(bot_does_not_go_for_what_it_cannot_see),
        cmocka_unit_test(each_weapon_is_some_bot_s_choice),
        cmocka_unit_test(archer_lights_a_lantern_from_afar),
        cmocka_unit_test(bot_uses_each_weapon_on_a_ghost),
        cmocka_unit_test(bot_catches_a_fleeing_ghost),
        cmocka_unit_test(unopposed_bot_turns_every_lantern_and_wins_versus),
        cmocka_unit_test(bots_parry_block_and_bash),
        cmocka_unit_test(bot_that_sees_an_arrow_coming_bats_it_blocks_it_or_steps_aside),
        cmocka_unit_test(equal_weapons_end_in_a_fall_and_not_a_stalemate),
        cmocka_unit_test(hard_bot_beats_an_easy_one_with_any_weapon),
        cmocka_unit_test(orb_rolls_round_the_lantern_that_it_has_lit),
        cmocka_unit_test(orb_goes_through_a_lit_lantern_when_there_is_no_way_round),
        cmocka_unit_test(bot_stands_idle_in_training),
        cmocka_unit_test(mode_without_a_strategy_borrows_one),
        cmocka_unit_test(bot_is_late_to_see_what_a_foe_does),
        cmocka_unit_test(one_seed_gives_one_game_between_bots_and_the_pack),
        cmocka_unit_test(bot_turns_a_mirror_until_its_beam_lights_a_far_lantern),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
