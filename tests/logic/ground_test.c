// Ground that acts: hedges, gates, water and mirrors, in play, in the builder and from Tiled.
#include <stdio.h>

#include "common/base/text.h"
#include "common/level/builder.h"
#include "common/view/perception.h"
#include "tests/logic/map_text.h"
#include "tests/logic/round.h"

static void walk_east(TestRound *round, int buttons, int ticks)
{
    round->held[0] = (Command){.move = {MOVE_MAX, 0}, .buttons = buttons};
    round_run(round, ticks);
    round->held[0] = (Command){0};
}

TEST(fire_runs_along_a_hedge_from_an_open_lamp_only)
{
    TestRound *round = round_solo(MODE_COOP, "P..%.L\n"
                                             "...%..\n"
                                             "...%.%\n");
    walk_east(round, BUTTON_SHUTTER, 2 * TICK_RATE);
    assert_int_equal(round->counts[EVENT_HEDGE_BURNT], 0);
    round_run(round, 2 * TICK_RATE);
    assert_int_equal(round->counts[EVENT_HEDGE_BURNT], 3);
    assert_int_equal(level_tile(round->world->level, (Vec){3, 2}), TILE_FLOOR);
    assert_int_equal(level_tile(round->world->level, (Vec){5, 2}), TILE_HEDGE);
    round_close(round);
}

static bool sees_flare(TestRound *round, Perception *perception)
{
    View seen = {0};
    perception_update(perception, &round->view);
    perception_view(perception, 0, &seen);
    bool is_seen = view_find(&seen, round_at(round, 5, 0, ENTITY_FLARE)->slot) != NULL;
    view_free(&seen);
    return is_seen;
}

TEST(what_a_hedge_hid_is_perceived_once_it_has_burnt)
{
    TestRound *round = round_solo(MODE_COOP, "P..%.f.L\n");
    Perception *perception = perception_new(round->world->setup.level);
    round_run(round, 1);
    assert_false(sees_flare(round, perception));
    ground_change_tile(round->world, (Vec){3, 0});
    round_run(round, 1);
    assert_true(sees_flare(round, perception));
    perception_free(perception);
    round_close(round);
}

// One row: a spawn at 0, the object at `x`, a gate at 14 and a lantern at 16.
static Level *gated_level(const char *kind, int x, Error *error)
{
    LevelBuilder *builder = builder_begin(&(LevelInfo){.name = "gated"}, 18, 1);
    Placement placement = {.tile = {x, 0}};
    TEXT_COPY(placement.kind, kind);
    builder_tile(builder, (Vec){14, 0}, TILE_GATE);
    builder_place(builder, &placement);
    builder_place(builder, &(Placement){.kind = "spawn"});
    builder_place(builder, &(Placement){.kind = "lantern", .tile = {16, 0}});
    return builder_finish(builder, error);
}

TEST(a_gate_is_a_wall_unless_a_lever_near_it_can_be_reached)
{
    Error error;
    assert_null(gated_level("key", 10, &error));
    assert_null(gated_level("lever", 13 - LEVER_REACH, &error));
    assert_null(gated_level("lever", 15, &error));
    assert_contains(error.text, "unreachable");

    Level *level = gated_level("lever", 14 - LEVER_REACH, &error);
    TestRound *round = round_open_with((WorldSetup){.mode = MODE_COOP, .level = level});
    round_join(round, 0, TEAM_NONE);
    walk_east(round, 0, 5 * TICK_RATE);
    assert_int_equal(round->counts[EVENT_GATE_OPENED], 1);
    assert_int_equal(round->counts[EVENT_LANTERN_LIT], 1);
    round_close(round);
}

TEST(no_ghost_crosses_water_and_wading_damps_a_lamp)
{
    TestRound *round = round_solo(MODE_COOP, "P.~...D.L\n"
                                             "..~......\n");
    for (int tick = 0; tick < 30 * TICK_RATE; tick++) {
        round_run(round, 1);
        assert_true(world_first(round->world, ENTITY_GHOST)->at.x >= 3 * TILE);
    }
    round_player(round, 0)->burnt = 0;
    round_run(round, TICK_RATE);
    int dry = round_player(round, 0)->burnt;
    round_put(round, 0, tile_centre((Vec){2, 0}));
    round_run(round, TICK_RATE);
    assert_true(round_player(round, 0)->burnt > 4 * dry);
    round_close(round);
}

TEST(a_beam_is_turned_by_the_next_mirror_and_lights_a_lantern)
{
    LevelBuilder *builder = builder_begin(&(LevelInfo){.name = "mirrors"}, 12, 8);
    builder_place(builder, &(Placement){.kind = "spawn"});
    builder_place(builder, &(Placement){.kind = "mirror", .tile = {2, 0}, .detail = "north"});
    builder_place(builder, &(Placement){.kind = "mirror", .tile = {10, 0}, .detail = "south"});
    builder_place(builder, &(Placement){.kind = "lantern", .tile = {10, 6}});
    Level *level = builder_finish(builder, &(Error){""});
    TestRound *round = round_open_with((WorldSetup){.mode = MODE_COOP, .level = level});
    round_join(round, 0, TEAM_NONE);
    round_run(round, TICK_RATE);
    assert_int_equal(round->counts[EVENT_LANTERN_LIT], 0);
    round_visit(round, 0, round_at(round, 2, 0, ENTITY_MIRROR));
    round_until(round, EVENT_LANTERN_LIT, TICK_RATE);
    assert_int_equal(round->counts[EVENT_MIRROR_TURNED], 1);
    round_close(round);
}

static char *map_with_ground(const char *name, const char *facing)
{
    char layers[256];
    char mirror[256];
    snprintf(
        layers, sizeof layers,
        "\"data\":[0,0,0,0,1]}, {\"type\":\"tilelayer\", \"name\":\"%s\", \"data\":[0,0,0,7,7]",
        name);
    snprintf(mirror, sizeof mirror,
             "{\"type\":\"mirror\", \"x\":2, \"y\":0, \"properties\":[{\"name\":\"facing\", "
             "\"value\":\"%s\"}]},",
             facing);
    return map_sketch("\"width\":5, \"height\":1", layers, mirror);
}

TEST(tiled_places_ground_by_the_names_of_layers)
{
    static const struct {
        const char *layer;
        TileTypeId type;
    } CASES[] = {{"ground:ice", TILE_ICE},   {"Ground:Water", TILE_WATER},
                 {"ground:gate", TILE_GATE}, {"ground:hedge", TILE_HEDGE},
                 {"ground:pit", TILE_PIT},   {"ground:bumper", TILE_BUMPER},
                 {"water", TILE_FLOOR}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const char *warning = CASES[i].type == TILE_FLOOR ? "did you mean \"ground:water\"" : NULL;
        Level *level = map_read(map_with_ground(CASES[i].layer, "West"), warning);
        assert_int_equal(level_tile(level, (Vec){3, 0}), CASES[i].type);
        assert_int_equal(level_tile(level, (Vec){4, 0}), TILE_WALL);
        assert_string_equal(level->placements[2].detail, "west");
        level_release(level);
    }
    assert_map_refused(map_with_ground("water", "up"), "expected east, south, west or north");
}

static int fuel_burnt_in_wind(int gusts)
{
    char *map = map_sketch_infinite("\"chunks\":[]", "{\"type\":\"bow\", \"x\":-6, \"y\":-6},"
                                                     "{\"type\":\"bow\", \"x\":6, \"y\":6},");
    map = map_edit(map, "\"infinite\"", "\"properties\":{\"wind\":GUSTS}, \"infinite\"");
    Level *level = map_read(map_edit(map, "GUSTS", short_text("%d", gusts).text), NULL);
    TestRound *round = round_open_with((WorldSetup){.mode = MODE_COOP, .level = level});
    round_join(round, 0, TEAM_NONE);
    round_run(round, 7 * TICK_RATE);
    assert_int_equal(round->counts[EVENT_GUST], gusts > 0);
    int burnt = round_player(round, 0)->burnt;
    round_close(round);
    return burnt;
}

TEST(a_maps_wind_drains_a_lamp_in_the_open)
{
    assert_true(fuel_burnt_in_wind(LEVEL_GUSTS_MAX) > 2 * fuel_burnt_in_wind(0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fire_runs_along_a_hedge_from_an_open_lamp_only),
        cmocka_unit_test(what_a_hedge_hid_is_perceived_once_it_has_burnt),
        cmocka_unit_test(a_gate_is_a_wall_unless_a_lever_near_it_can_be_reached),
        cmocka_unit_test(no_ghost_crosses_water_and_wading_damps_a_lamp),
        cmocka_unit_test(a_beam_is_turned_by_the_next_mirror_and_lights_a_lantern),
        cmocka_unit_test(tiled_places_ground_by_the_names_of_layers),
        cmocka_unit_test(a_maps_wind_drains_a_lamp_in_the_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
