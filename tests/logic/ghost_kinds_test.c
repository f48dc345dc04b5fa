// The creeper, the mimic, the splitter and the captain, and the bots' answers to them.
#include "common/base/hash.h"
#include "common/game/world/lamp.h"
#include "tests/logic/haunt.h"
#include "tests/support/match.h"

enum { SECOND = TICK_RATE };

static const char HALL[] = "..........................\n"
                           "..........................\n"
                           ".P.......................L\n"
                           "..........................\n"
                           "..........................\n";

static const char LAIR[] = "..............L...........\n"
                           "..........................\n"
                           ".P.......................D\n"
                           "..........................\n"
                           "..............L...........\n";

static Level *lair_of(const char *ghosts)
{
    Level *level = sketch_level(LAIR);
    sketch_name_ghosts(level, ghosts);
    return level;
}

static TestRound *mimic_round(uint64_t seed)
{
    TestRound *round = round_open_with((WorldSetup){.level = lair_of("mimic"), .seed = seed});
    round_join(round, 0, TEAM_NONE);
    round_run(round, 5 * SECOND);
    return round;
}

// The lantern that shows its eyes to a lamp three tiles off, where the player is left standing.
static Object *find_mimic(TestRound *round)
{
    FOR_EACH_OBJECT (lantern, round->world, ENTITY_LANTERN) {
        round_put(round, 0, vec_add(lantern->at, (Vec){-3 * TILE, 0}));
        round_run(round, 1);
        if (lantern->flags & FLAG_HUNTED) {
            return lantern;
        }
    }
    fail_msg("no lantern has eyes");
    return NULL;
}

TEST(creeper_is_stone_in_light_and_two_blows_break_it)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    Object *creeper = haunt_raise(round, GHOST_CREEPER, 20, 2);
    round_put(round, 0, tile_centre((Vec){18, 2}));
    Vec at = creeper->at;
    round_run(round, 5 * SECOND);
    assert_true(vec_equal(creeper->at, at));
    assert_int_equal(round->counts[EVENT_HIT], 0);

    assert_false(ghost_scatter(round->world, creeper));
    assert_true(ghost_scatter(round->world, creeper));
    round_close(round);
}

TEST(creeper_leaps_from_the_dark_after_a_warning_that_shows_and_is_named_for_the_hit)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    Object *creeper = haunt_raise(round, GHOST_CREEPER, 11, 2);
    haunt_until(round, creeper, GHOST_WARNING, 3 * SECOND);
    assert_false(world_is_lit(round->world, creeper->at));
    assert_true(creeper->flags & FLAG_SPOTTED);
    assert_true(round_until(round, EVENT_HIT, 2 * SECOND) > SECOND / 2);
    assert_int_equal(round->last[EVENT_HIT].value, 1 + GHOST_CREEPER);
    round_close(round);
}

TEST(mimic_shows_nothing_from_afar_and_takes_any_lantern)
{
    int rows = 0;
    for (int seed = 0; seed < 8; seed++) {
        TestRound *round = mimic_round(seed);
        EntityState first = *round_entity(round, round_at(round, 14, 0, ENTITY_LANTERN)->slot);
        const EntityState *second =
            round_entity(round, round_at(round, 14, 4, ENTITY_LANTERN)->slot);
        first.slot = second->slot;
        first.at = second->at;
        assert_memory_equal(&first, second, sizeof first);
        assert_int_equal(round_entity(round, world_first(round->world, ENTITY_GHOST)->slot)->link,
                         0);
        rows |= 1 << tile_of(find_mimic(round)->at).y;
        round_close(round);
    }
    assert_int_equal(rows, 1 << 0 | 1 << 4);
}

static uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        hash = hash_byte(hash, ((const uint8_t *)bytes)[i]);
    }
    return hash;
}

static uint64_t hash_view(uint64_t hash, const View *view)
{
    hash = hash_bytes(hash, &view->status, sizeof view->status);
    hash = hash_bytes(hash, view->entities, view->entity_count * sizeof(EntityState));
    return hash_bytes(hash, view->events, view->event_count * sizeof(Event));
}

TEST(mimic_is_given_away_by_neither_the_seed_nor_anything_that_is_sent)
{
    int rows = 0;
    uint64_t sent[8];
    for (int secret = 0; secret < COUNT_OF(sent); secret++) {
        TestRound *round =
            round_open_with((WorldSetup){.level = lair_of("mimic"), .seed = 1, .secret = secret});
        round_join(round, 0, TEAM_NONE);
        View view = {0};
        sent[secret] = HASH_START;
        for (int tick = 0; tick < 5 * SECOND; tick++) {
            world_step(round->world);
            world_capture(round->world, &view);
            sent[secret] = hash_view(sent[secret], &view);
        }
        assert_int_equal(sent[secret], sent[0]);
        rows |= 1 << tile_of(find_mimic(round)->at).y;
        view_free(&view);
        round_close(round);
    }
    assert_int_equal(rows, 1 << 0 | 1 << 4);
}

TEST(mimic_bites_whoever_walks_up_to_it)
{
    TestRound *round = mimic_round(1);
    const Object *lantern = find_mimic(round);
    round->held[0].move = (Vec){MOVE_MAX, 0};
    round_until(round, EVENT_GHOST_TRICK, SECOND);
    assert_int_equal(lantern->state, LANTERN_DARK);
    round->held[0].move = (Vec){0};
    round_until(round, EVENT_HIT, SECOND);
    assert_int_equal(round->last[EVENT_HIT].value, 1 + GHOST_MIMIC);
    round_close(round);
}

TEST(flash_drives_a_mimic_out_stunned)
{
    TestRound *round = mimic_round(1);
    const Object *lantern = find_mimic(round);
    round_press(round, 0, BUTTON_SHUTTER, SHUTTER_CHARGE_TICKS + 1);
    round_run(round, 2);
    const Object *mimic = world_first(round->world, ENTITY_GHOST);
    assert_int_equal(haunt_state(mimic), GHOST_STUNNED);
    assert_true(vec_equal(mimic->at, lantern->at));
    assert_false(lantern->flags & FLAG_HUNTED);
    round_close(round);
}

TEST(splitter_splits_once_and_its_halves_fade)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    Object *whole = haunt_raise(round, GHOST_SPLITTER, 20, 2);
    whole->ghost.role = ROLE_GUARD;
    ghost_scatter(round->world, whole);
    round_run(round, SECOND);
    assert_int_equal(round_count(round, ENTITY_GHOST), 2);

    ghost_stun(round->world, world_first(round->world, ENTITY_GHOST), SECOND);
    round_run(round, 1);
    assert_int_equal(round_count(round, ENTITY_GHOST), 1);
    round_run(round, 12 * SECOND);
    assert_int_equal(round_count(round, ENTITY_GHOST), 0);
    round_close(round);
}

TEST(dazzled_splitter_holds_together)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    Object *whole = haunt_raise(round, GHOST_SPLITTER, 20, 2);
    ghost_dazzle(round->world, whole, SECOND);
    ghost_scatter(round->world, whole);
    round_run(round, 1);
    assert_int_equal(round_count(round, ENTITY_GHOST), 1);
    assert_false(ghost_is_solid(whole));
    round_close(round);
}

TEST(captain_spurs_the_pack_and_its_fall_scatters_it)
{
    TestRound *round = round_solo(MODE_COOP, HALL);
    Object *captain = haunt_raise(round, GHOST_CAPTAIN, 6, 1);
    Object *near = haunt_raise(round, GHOST_CHASER, 9, 3);
    Object *far = haunt_raise(round, GHOST_CHASER, 25, 0);
    haunt_until(round, captain, GHOST_CHASING, SECOND);
    round_run(round, 2);
    assert_true(round_entity(round, near->slot)->flags & FLAG_CHARGED);
    assert_false(round_entity(round, far->slot)->flags & FLAG_CHARGED);

    ghost_scatter(round->world, captain);
    ghost_scatter(round->world, captain);
    assert_true(ghost_is_solid(near));
    ghost_scatter(round->world, captain);
    assert_false(ghost_is_solid(near));
    assert_true(ghost_is_solid(far));
    round_close(round);
}

TEST(bot_clears_a_level_of_each_kind_without_a_fall)
{
    for (int kind = GHOST_CREEPER; kind <= GHOST_CAPTAIN; kind++) {
        WorldSetup setup = {.level = lair_of(ghost_kind_name(kind)), .team_size = 1, .seed = 3};
        Match *match = match_new(&setup, SKILL_HARD);
        int hits = 0;
        int flushed = 0;
        while (match_step(match)) {
            hits += match_count(match, EVENT_HIT);
            if (kind == GHOST_MIMIC && match_count(match, EVENT_GHOST_TRICK)) {
                assert_int_not_equal(haunt_state(world_first(match->world, ENTITY_GHOST)),
                                     GHOST_WARNING);
                flushed++;
            }
        }
        assert_int_equal(world_status(match->world)->outcome, OUTCOME_ALL_LIT);
        assert_in_range(hits, 0, HEARTS_FULL - 1);
        assert_int_equal(flushed > 0, kind == GHOST_MIMIC);
        match_free(match);
        level_release(setup.level);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(creeper_is_stone_in_light_and_two_blows_break_it),
        cmocka_unit_test(
            creeper_leaps_from_the_dark_after_a_warning_that_shows_and_is_named_for_the_hit),
        cmocka_unit_test(mimic_shows_nothing_from_afar_and_takes_any_lantern),
        cmocka_unit_test(mimic_is_given_away_by_neither_the_seed_nor_anything_that_is_sent),
        cmocka_unit_test(mimic_bites_whoever_walks_up_to_it),
        cmocka_unit_test(flash_drives_a_mimic_out_stunned),
        cmocka_unit_test(splitter_splits_once_and_its_halves_fade),
        cmocka_unit_test(dazzled_splitter_holds_together),
        cmocka_unit_test(captain_spurs_the_pack_and_its_fall_scatters_it),
        cmocka_unit_test(bot_clears_a_level_of_each_kind_without_a_fall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
