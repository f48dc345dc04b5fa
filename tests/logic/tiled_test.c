// The fixtures are one small map as Tiled 1.8 exported it in different ways. Every later release
// must open them.
#include <stdlib.h>
#include <string.h>

#include "tests/logic/map_text.h"
#include "tests/support/test.h"

static void assert_same_as_plain(char *text, const char *warning)
{
    Level *plain = map_read(map_fixture("plain.tmj"), NULL);
    Level *level = map_read(text, warning);
    assert_int_equal(level_digest(level), level_digest(plain));
    level_release(level);
    level_release(plain);
}

TEST(a_plain_map_gives_its_walls_objects_and_properties)
{
    static const char ROWS[] = "#########"
                               "#.......#"
                               "#.##.#..#"
                               "#.......#"
                               "#..#....#"
                               "#########";
    static const Placement OBJECTS[] = {
        {"spawn", {1, 1}, TEAM_SUN, ""},        {"den", {7, 1}, TEAM_NONE, "chaser,flanker"},
        {"lantern", {4, 2}, TEAM_NONE, ""},     {"lantern", {1, 4}, TEAM_NONE, ""},
        {"chest", {5, 4}, TEAM_NONE, "locked"}, {"spawn", {7, 4}, TEAM_MOON, ""}};
    Level *level = tiled_load(MAP_FIXTURES "/plain.tmj", (Warnings){0}, &(Error){""});

    assert_string_equal(level->info.name, "plain");
    assert_string_equal(level->info.title, "Café Cellar");
    assert_int_equal(level_theme(level), LEVEL_THEME_FROST);
    assert_int_equal(level->info.clock_seconds, 90);
    assert_int_equal(level->width * level->height, strlen(ROWS));
    for (int i = 0; ROWS[i]; i++) {
        assert_int_equal(level_is_wall(level, (Vec){i % 9, i / 9}), ROWS[i] == '#');
    }
    assert_int_equal(level->placement_count, COUNT_OF(OBJECTS));
    assert_memory_equal(level->placements, OBJECTS, sizeof OBJECTS);
    level_release(level);
}

TEST(every_way_of_saving_builds_the_same_level)
{
    static const char *const SAVES[] = {
        "base64.tmj",   "zlib.tmj",     "gzip.tmj",        "zstd.tmj",
        "flipped.tmj",  "infinite.tmj", "groups.tmj",      "shapes.tmj",
        "tiles.tmj",    "external.tmj", "embedded.tmj",    "templates.tmj",
        "detached.tmj", "plain.tmx",    "xml-tileset.tmj", "xml-template.tmj"};
    for (int i = 0; i < COUNT_OF(SAVES); i++) {
        assert_same_as_plain(map_fixture(SAVES[i]), NULL);
    }
}

TEST(class_means_the_same_as_type)
{
    assert_same_as_plain(map_plain_with("\"type\":\"lantern\"", "\"class\":\" LANTERN \""), NULL);
    assert_same_as_plain(
        map_edit(map_fixture("tiles.tmj"), "\"type\":\"den\"", "\"class\":\"den\""), NULL);
}

TEST(a_byte_order_mark_and_crlf_change_nothing)
{
    char *text = map_edit(map_plain_with("\n", "\r\n"), "{ \"compressionlevel", "\xEF\xBB\xBF{\"c");
    assert_same_as_plain(text, NULL);
}

TEST(properties_may_be_typed_as_text)
{
    assert_same_as_plain(map_plain_with("\"value\":90", "\"value\":\" 90 \""), NULL);
    assert_same_as_plain(map_plain_with("\"value\":true", "\"value\":\"Yes\""), NULL);
    assert_same_as_plain(map_plain_with("\"name\":\"team\"", "\"name\":\"Team \""), NULL);
    assert_same_as_plain(map_plain_with("chaser,flanker", "Chaser\\nFlanker"), NULL);
}

TEST(a_bad_property_is_named_with_its_place)
{
    assert_map_refused(
        map_plain_with("\"moon\"", "\"blue\""),
        "spawn at tile 7, 4 (object 2): property \"team\": expected sun, moon or any");
    assert_map_refused(map_plain_with("\"value\":90", "\"value\":1.5"),
                       "\"clock\": expected whole");
    assert_map_refused(map_plain_with("\"value\":90", "\"value\":{}"), "\"clock\": expected text");
    assert_map_refused(map_plain_with("\"value\":true", "\"value\":\"maybe\""), "true or false");
    assert_map_refused(map_plain_with("Cellar", "\\u001b"), "\"title\": holds a control character");
    assert_map_refused(map_plain_with("flanker", "imp"),
                       "den at tile 7, 1 (object 5): there is no ghost");
    char *crowd = map_repeat("flanker,", 9);
    assert_map_refused(map_plain_with("flanker", crowd), "\"ghosts\": longer than the limit of 63");
    free(crowd);
}

TEST(what_can_be_done_without_draws_one_warning)
{
    level_release(map_read(map_plain_with("\"frost\"", "\"lava\""), "no theme called \"lava\""));
    assert_same_as_plain(map_plain_with("Cellar", "Cellar of a Very Long Name"), "limit of 24");
    level_release(map_read(map_plain_with("\"type\":\"den\"", "\"type\":\"Dragon\""),
                           "object 5 at tile 7, 1: unknown class \"Dragon\""));
    level_release(
        map_read(map_sketch_infinite("\"chunks\":[]", "{\"type\":\"tree\", \"x\":5, \"y\":5},"
                                                      "{\"type\":\"tree\", \"x\":6, \"y\":5},"
                                                      "{\"name\":\"a note\", \"x\":7, \"y\":5},"),
                 "unknown class \"tree\""));
    level_release(
        map_read(map_sketch_infinite("\"chunks\":[]", "{\"name\":\"Key\", \"x\":0, \"y\":0},"),
                 "named \"key\" but ignored"));
}

TEST(a_property_may_be_a_list)
{
    static const char *const LISTS[] = {
        "[{\"type\":\"string\", \"value\":\"chaser\"}, {\"value\":\"\"}, {\"value\":\"flanker\"}]",
        "[\"chaser\", \"flanker\"]"};
    for (int i = 0; i < COUNT_OF(LISTS); i++) {
        assert_same_as_plain(map_plain_with("\"chaser,flanker\"", LISTS[i]), NULL);
    }
    assert_map_refused(map_plain_with("\"chaser,flanker\"", "[{\"value\":[]}]"),
                       "\"ghosts\": expected text");
}

// The key's x and y are 100, 100, and a tile of the map is one pixel.
static Vec place_key(const char *tileset, const char *object)
{
    char *map = map_sketch("\"infinite\":true, \"tilesets\":[{TILESET}]", "\"chunks\":[]",
                           "{\"type\":\"key\", \"gid\":1, \"x\":100, \"y\":100 OBJECT},");
    Level *level = map_read(map_edit(map_edit(map, "TILESET", tileset), "OBJECT", object), NULL);
    Vec tile = level->placements[2].tile;
    level_release(level);
    return tile;
}

TEST(an_object_stands_where_tiled_draws_it)
{
#define SHIFTED "\"tilewidth\":40, \"tileheight\":40, \"tileoffset\":{\"x\":10, \"y\":-4}"
#define SMALL_IMAGE ", \"tiles\":[{\"id\":0, \"imagewidth\":10, \"imageheight\":20}]"
#define SIZE ", \"width\":20, \"height\":20"
    static const struct {
        const char *tileset, *object;
        Vec tile;
    } CASES[] = {
        {SHIFTED, SIZE, {115, 88}},
        {SHIFTED, "", {130, 76}},
        {SHIFTED, SIZE ", \"rotation\":90", {112, 115}},
        {SHIFTED ", \"objectalignment\":\"topright\"", SIZE, {95, 108}},
        {SHIFTED SMALL_IMAGE, SIZE, {130, 86}},
        {SHIFTED SMALL_IMAGE, "", {115, 86}},
        {SHIFTED SMALL_IMAGE ", \"fillmode\":\"preserve-aspect-fit\"", SIZE, {120, 86}},
        {SHIFTED ", \"tiles\":[{\"id\":0, \"imagewidth\":80, \"imageheight\":80, \"width\":20, "
                 "\"height\":10}]",
         SIZE,
         {120, 82}},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Vec tile = place_key(CASES[i].tileset, CASES[i].object);
        assert_int_equal(tile.x, CASES[i].tile.x);
        assert_int_equal(tile.y, CASES[i].tile.y);
    }
}

TEST(a_tileset_is_needed_only_for_what_objects_leave_out)
{
    assert_same_as_plain(
        map_plain_with("\"firstgid\":1", "\"firstgid\":1, \"source\":\"lost.tsx\""), NULL);
    level_release(
        map_read(map_sketch("\"infinite\":true, \"tilesets\":[{\"source\":\"lost.tsj\"}]",
                            "\"chunks\":[]", "{\"type\":\"key\", \"gid\":1, \"x\":0, \"y\":0},"),
                 "lost.tsj"));
    assert_map_refused(map_edit(map_fixture("external.tmj"), "things.tsj", "lost.tsj"), "lost.tsj");
    assert_map_refused(map_sketch_infinite("\"chunks\":[]", "{\"gid\":1, \"x\":0, \"y\":0},"),
                       "in none of the map's tilesets");
}

TEST(faults_in_an_infinite_map_use_tileds_coordinates)
{
    assert_map_refused(map_edit(map_fixture("infinite.tmj"), "\"x\":-528", "\"x\":-560"),
                       "lantern at tile -18, -1 (object 3): stands in a wall");
}

TEST(an_infinite_map_is_cropped_to_its_walls_and_objects)
{
    Level *level =
        map_read(map_sketch_infinite(
                     "\"chunks\":[{\"x\":-2,\"y\":-9,\"width\":2,\"height\":1,\"data\":[0,1]}]",
                     "{\"type\":\"key\", \"x\":254, \"y\":1},"),
                 NULL);

    assert_int_equal(level->width, 256);
    assert_int_equal(level->height, 11);
    assert_true(level_is_wall(level, (Vec){0, 0}));
    level_release(level);
}

TEST(several_walls_layers_are_merged)
{
    Level *level = map_read(map_sketch("\"width\":4, \"height\":1",
                                       "\"data\":[0,0,1,0]}, {\"type\":\"tilelayer\", \"name\":"
                                       "\"walls\", \"offsetx\":3, \"data\":[1,1,0,0]",
                                       ""),
                            NULL);

    assert_memory_equal(level->walls, ((uint8_t[]){0, 0, 1, 1}), 4);
    level_release(level);
}

TEST(a_file_that_is_no_level_says_why)
{
    assert_map_refused(map_plain_with("\"walls\"", "\"Tile Layer 1\""),
                       "(the first is \"Tile Layer 1\")");
    assert_map_refused(map_plain_with("\"tilelayer\"", "\"imagelayer\""),
                       "Layer > New > Tile Layer");
    assert_map_refused(map_plain_with("orthogonal", "isometric"), "the map is isometric");
    assert_map_refused(map_plain_with("\"tilewidth\":32", "\"tilewidth\":0"),
                       "tilewidth: expected");
    assert_map_refused(map_plain_with("\"x\":48", "\"x\":\"48\""), "object 1: expected numbers");
    assert_map_refused(map_fixture("things.tsj"), "a Tiled tileset, not a map");
    assert_map_refused(strdup("[]"), "not a Tiled map");
    assert_map_refused(strdup("{\n\"layers\": [,"), "line 2");
}

TEST(damaged_tile_data_is_refused)
{
    static const char *const CASES[][2] = {
        {"\"data\":[0]", "holds 1 tiles, where its size needs 2"},
        {"\"data\":[0,-1]", "item 2 of the tile data"},
        {"\"data\":[0 0]", "item 1 of the tile data"},
        {"\"data\":[0,null]", "holds more than tile numbers"},
        {"\"data\":\"AAAA\"", "does not hold 2 tiles"},
        {"\"data\":\"!!!!\"", "not valid base64"},
        {"\"data\":\"AAAA\", \"compression\":\"gzip\"", "gzip tile data is damaged"},
        {"\"data\":\"AAAA\", \"compression\":\"lzma\"", "unknown compression \"lzma\""},
        {"\"data\":null", "layer \"walls\": the tile data is missing"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_map_refused(map_sketch("\"width\":2, \"height\":1", CASES[i][0], ""), CASES[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_map_gives_its_walls_objects_and_properties),
        cmocka_unit_test(every_way_of_saving_builds_the_same_level),
        cmocka_unit_test(class_means_the_same_as_type),
        cmocka_unit_test(a_byte_order_mark_and_crlf_change_nothing),
        cmocka_unit_test(properties_may_be_typed_as_text),
        cmocka_unit_test(a_bad_property_is_named_with_its_place),
        cmocka_unit_test(what_can_be_done_without_draws_one_warning),
        cmocka_unit_test(a_property_may_be_a_list),
        cmocka_unit_test(an_object_stands_where_tiled_draws_it),
        cmocka_unit_test(a_tileset_is_needed_only_for_what_objects_leave_out),
        cmocka_unit_test(faults_in_an_infinite_map_use_tileds_coordinates),
        cmocka_unit_test(an_infinite_map_is_cropped_to_its_walls_and_objects),
        cmocka_unit_test(several_walls_layers_are_merged),
        cmocka_unit_test(a_file_that_is_no_level_says_why),
        cmocka_unit_test(damaged_tile_data_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
