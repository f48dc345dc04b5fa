#include "common/game/world/factory.h"
#include "tests/logic/round.h"

static const char ROOM[] = "......\n"
                           ".P...L\n"
                           "......\n";
static const char FAIR[] = "S..L..k..C..f..M\n"
                           ".##.##..a.##.##.\n"
                           ".K..w..h..b..c..\n"
                           ".##.##.D.N.#.##.\n"
                           "P..L....L......L\n";

TEST(destroyed_object_is_hidden_at_once_but_keeps_its_slot_until_the_step_ends)
{
    TestRound *round = round_open(MODE_COOP, ROOM);
    World *world = round->world;
    Vec at = tile_centre((Vec){3, 1});
    Object *key = world_spawn(world, ENTITY_KEY, at);
    ObjectId id = object_id(key);
    world_destroy(world, key);
    assert_null(world_find(world, id));
    assert_null(world_first(world, ENTITY_KEY));
    assert_null(world_object_on(world, tile_of(at), ENTITY_KEY));
    assert_ptr_not_equal(world_spawn(world, ENTITY_FLARE, at), key);

    round_run(round, 1);
    Object *heir = world_spawn(world, ENTITY_ARMOUR, at);
    assert_int_equal(heir->slot, id.slot);
    assert_null(world_find(world, id));
    assert_ptr_equal(world_find(world, object_id(heir)), heir);
    assert_non_null(world_object_on(world, tile_of(at), ENTITY_FLARE));
    round_close(round);
}

TEST(zeroed_or_wild_id_names_nothing)
{
    TestRound *round = round_solo(MODE_COOP, ROOM);
    assert_null(world_find(round->world, (ObjectId){0}));
    assert_null(world_object(round->world, NO_SLOT));
    assert_null(world_object(round->world, INT32_MAX));
    assert_null(world_object_on(round->world, (Vec){-1, 0}, ENTITY_KEY));
    assert_null(world_avatar(round->world, round_at(round, 5, 1, ENTITY_LANTERN)->slot));
    round_close(round);
}

TEST(kind_list_survives_the_loss_of_any_member)
{
    for (int x = 1; x <= 3; x++) {
        TestRound *round = round_open(MODE_COOP, "PkkkL\n");
        world_destroy(round->world, round_at(round, x, 0, ENTITY_KEY));
        round_run(round, 1);
        assert_int_equal(round_count(round, ENTITY_KEY), 2);
        round_close(round);
    }
}

TEST(arrows_that_fill_their_slots_leave_room_for_the_rest)
{
    TestRound *round = round_solo(MODE_COOP, ROOM);
    Vec at = tile_centre((Vec){3, 1});
    while (world_spawn(round->world, ENTITY_ARROW, at)) {
        assert_true(round_count(round, ENTITY_ARROW) < world_slot_limit(round->world));
    }
    assert_non_null(world_spawn(round->world, ENTITY_CHEST, at));
    assert_non_null(ghost_raise(round->world, at, GHOST_CHASER, ROLE_GUARD));
    round_close(round);
}

TEST(factory_makes_each_class_by_name)
{
    TestRound *round = round_open(MODE_COOP, FAIR);
    assert_int_equal(round->world->status.lantern_total, 4);
    assert_int_equal(round_at(round, 9, 0, ENTITY_CHEST)->state, CHEST_LOCKED);
    assert_int_equal(round_at(round, 13, 2, ENTITY_CHEST)->state, CHEST_SHUT);
    assert_int_equal(round_at(round, 7, 2, ENTITY_WEAPON)->variant, WEAPON_SHIELD);
    assert_int_equal(round_count(round, ENTITY_DEN), 2);
    assert_true(is_level_class("spawn"));
    assert_false(is_level_class("arrow"));
    assert_false(is_level_class("Bow"));
    assert_null(factory_make(round->world, &(Placement){.kind = "dragon"}));
    round_close(round);
}

TEST(players_pass_through_each_other)
{
    TestRound *round = round_duel(WEAPON_SWORD, WEAPON_SWORD, TILE);
    int before = round_entity(round, 0)->at.x;
    round->held[0].move.x = MOVE_MAX;
    round_run(round, 30);
    assert_int_equal(round_entity(round, 0)->at.x, before + 30 * WALK_SPEED);
    round_close(round);
}

TEST(burst_of_late_commands_skips_nothing_on_the_way)
{
    TestRound *round = round_solo(MODE_COOP, "P.L.....L\n");
    for (int i = 0; i < 50; i++) {
        world_command(round->world, 0, (Command){.move = {MOVE_MAX, 0}}, INT32_MIN);
    }
    assert_int_equal(round_at(round, 2, 0, ENTITY_LANTERN)->state, LANTERN_LIT);
    round_close(round);
}

TEST(player_whose_commands_stop_is_shown_standing)
{
    TestRound *round = round_solo(MODE_COOP, ROOM);
    round->held[0].move.x = MOVE_MAX;
    round_run(round, 1);
    assert_int_equal(round_entity(round, 0)->velocity.x, WALK_SPEED);
    round->is_silent[0] = true;
    round_run(round, 3);
    assert_int_equal(round_entity(round, 0)->velocity.x, 0);
    round_close(round);
}

TEST(entities_keep_still_while_nothing_happens)
{
    TestRound *round = round_solo(MODE_COOP, "P..K.kcfawL\n");
    View before = {0};
    round_run(round, 1);
    view_copy(&before, &round->view);
    round_run(round, 100);
    assert_memory_equal(before.entities, round->view.entities,
                        sizeof(EntityState) * before.entity_count);
    view_free(&before);
    round_close(round);
}

TEST(late_joiner_arrives_whole_and_protected_at_a_spawn)
{
    TestRound *round = round_solo(MODE_COOP, ROOM);
    round_run(round, 200);
    world_join(round->world, 63, TEAM_MOON);
    round_run(round, 1);
    const EntityState *entity = round_entity(round, 63);
    assert_true(vec_equal(entity->at, tile_centre((Vec){1, 1})));
    assert_int_equal(entity->team, TEAM_NONE);
    assert_int_equal(entity->hearts, HEARTS_FULL);
    assert_true(entity->flags & FLAG_GRACE);
    round_close(round);
}

TEST(leaver_drops_the_key_and_leaves_no_score_to_the_next)
{
    TestRound *round = round_solo(MODE_COOP, "P.k..L\n");
    round_visit(round, 0, round_at(round, 2, 0, ENTITY_KEY));
    int generation = round_entity(round, 0)->generation;
    world_leave(round->world, 0);
    assert_null(world_avatar(round->world, 0));
    assert_int_equal(round_count(round, ENTITY_KEY), 1);
    round_join(round, 0, TEAM_NONE);
    assert_int_equal(world_player_score(round->world, 0), 0);
    round_run(round, 1);
    assert_int_equal(round_count(round, ENTITY_KEY), 0);
    assert_int_equal(world_status(round->world)->scores[TEAM_NONE], 50); // It pays only once.
    assert_int_not_equal(round_entity(round, 0)->generation, generation);
    round_close(round);
}

TEST(away_player_is_no_target_and_does_nothing_until_they_return)
{
    TestRound *round = round_duel(WEAPON_SWORD, WEAPON_SWORD, TILE);
    Vec place = round_entity(round, 1)->at;
    world_set_away(round->world, 1, true);
    round->held[1].move.y = MOVE_MAX;
    round_press(round, 0, BUTTON_ATTACK, 20);
    assert_int_equal(round->counts[EVENT_HIT], 0);
    assert_true(vec_equal(round_entity(round, 1)->at, place));
    assert_true(round_entity(round, 1)->flags & FLAG_AWAY);
    world_set_away(round->world, 1, false);
    round_run(round, 1);
    assert_false(vec_equal(round_entity(round, 1)->at, place));
    round_close(round);
}

TEST(flood_of_unreliable_events_does_not_push_out_the_reliable_events)
{
    TestRound *round = round_solo(MODE_COOP, ROOM);
    for (int i = 0; i < 2 * VIEW_EVENTS_MAX; i++) {
        world_report(round->world, EVENT_BOUNCE, NULL, NULL, 0);
    }
    round_visit(round, 0, round_at(round, 5, 1, ENTITY_LANTERN));
    assert_int_equal(round->counts[EVENT_ENDED], 1);
    round_run(round, 1);
    assert_int_equal(round->view.event_count, 0);
    round_close(round);
}

static uint64_t hash_after_chaos(ModeId mode, uint64_t seed, int ticks)
{
    TestRound *round = round_open_with((WorldSetup){.mode = mode, .level = sketch_level(FAIR)});
    Rng rng = {seed};
    for (int tick = 0; tick < ticks; tick++) {
        int player = rng_below(&rng, min_int(mode_at(mode)->players_max, 8));
        int roll = rng_below(&rng, 200);
        if (roll == 0) {
            world_leave(round->world, player);
        } else if (roll < 10) {
            world_set_away(round->world, player, roll == 1);
        } else if (!world_avatar(round->world, player)) {
            world_join(round->world, player, (Team)(TEAM_SUN + player % 2));
        } else if (roll < 60) {
            round->held[player].move = vec_from_angle(rng_below(&rng, ANGLE_STEPS), MOVE_MAX);
            round->held[player].aim = rng_below(&rng, ANGLE_STEPS);
            round->held[player].buttons = rng_below(&rng, BUTTONS_ALL + 1);
        }
        round->lag = rng_between(&rng, -5, 30);
        round_run(round, 1);
    }
    uint64_t hash = world_hash(round->world);
    round_close(round);
    return hash;
}

TEST(same_commands_give_the_same_hash_and_others_do_not)
{
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        uint64_t hash = hash_after_chaos((ModeId)mode, 1, 3000);
        assert_true(hash == hash_after_chaos((ModeId)mode, 1, 3000));
        assert_true(hash != hash_after_chaos((ModeId)mode, 2, 3000));
    }
}

TEST(hash_covers_what_no_entity_shows)
{
    TestRound *round = round_solo(MODE_COOP, FAIR);
    World *world = round->world;
    int32_t *const hidden[] = {&round_player(round, 0)->avatar.dash_wait,
                               &round_player(round, 0)->dodge_until,
                               &world_first(world, ENTITY_GHOST)->ghost.calm_until,
                               &world->keeper.quiet_until, &world->clock_ticks};
    for (int i = 0; i < COUNT_OF(hidden); i++) {
        uint64_t before = world_hash(world);
        ++*hidden[i];
        assert_true(world_hash(world) != before);
    }
    round_close(round);
}

TEST(fixtures_that_share_a_cell_of_the_grid_are_told_apart)
{
    TestRound *round = round_solo(MODE_COOP, "P.L....................................\n");
    World *world = round->world;
    Vec near = tile_of(world_first(world, ENTITY_LANTERN)->at);
    Vec far = vec_add(near, (Vec){GRID_SIDE, 0});
    assert_null(world_object_on(world, far, ENTITY_LANTERN));
    assert_true(object_pool_is_bare(&world->pool, far));

    Object *other = world_spawn(world, ENTITY_LANTERN, tile_centre(far));
    assert_ptr_equal(world_object_on(world, far, ENTITY_LANTERN), other);
    assert_ptr_not_equal(world_object_on(world, near, ENTITY_LANTERN), other);
    round_close(round);
}

TEST(lag_history_keeps_its_past_as_a_crowd_joins)
{
    TestRound *round = round_solo(MODE_COOP, ROOM);
    World *world = round->world;
    const Object *first = world_object(world, 0);
    round->held[0].move.x = MOVE_MAX;
    round_run(round, 5);
    Vec then = first->at;
    round_run(round, 5);
    for (int player = 1; player < ROOM_PLAYERS_MAX; player++) {
        world_join(world, player, TEAM_NONE);
    }
    assert_false(vec_equal(first->at, then));
    assert_true(vec_equal(lag_history_at(&world->pool, first, world->tick - 5), then));
    round_close(round);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(destroyed_object_is_hidden_at_once_but_keeps_its_slot_until_the_step_ends),
        cmocka_unit_test(zeroed_or_wild_id_names_nothing),
        cmocka_unit_test(kind_list_survives_the_loss_of_any_member),
        cmocka_unit_test(arrows_that_fill_their_slots_leave_room_for_the_rest),
        cmocka_unit_test(factory_makes_each_class_by_name),
        cmocka_unit_test(players_pass_through_each_other),
        cmocka_unit_test(burst_of_late_commands_skips_nothing_on_the_way),
        cmocka_unit_test(player_whose_commands_stop_is_shown_standing),
        cmocka_unit_test(entities_keep_still_while_nothing_happens),
        cmocka_unit_test(late_joiner_arrives_whole_and_protected_at_a_spawn),
        cmocka_unit_test(leaver_drops_the_key_and_leaves_no_score_to_the_next),
        cmocka_unit_test(away_player_is_no_target_and_does_nothing_until_they_return),
        cmocka_unit_test(flood_of_unreliable_events_does_not_push_out_the_reliable_events),
        cmocka_unit_test(same_commands_give_the_same_hash_and_others_do_not),
        cmocka_unit_test(hash_covers_what_no_entity_shows),
        cmocka_unit_test(fixtures_that_share_a_cell_of_the_grid_are_told_apart),
        cmocka_unit_test(lag_history_keeps_its_past_as_a_crowd_joins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
