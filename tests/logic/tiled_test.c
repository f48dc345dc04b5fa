// The fixtures are one small map as Tiled 1.8 exported it in different ways. Every later release
// must open them.
#include "common/level/tiled/tiled.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <zstd.h>

#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define FIXTURES SOURCE_DIR "/tests/fixtures/tiled"

// What was heard while reading: the last warning, and the fault.
typedef struct {
    Error warning, fault;
    int warning_count;
} Heard;

static void hear(void *context, const char *message)
{
    Heard *heard = context;
    error_set(&heard->warning, "%s", message);
    heard->warning_count++;
}

static char *fixture(const char *name)
{
    size_t size = 0;
    Path path = path_join(FIXTURES, name);
    char *text = file_read(path.text, JSON_BYTES_MAX, &size, &(Error){""});
    assert_non_null(text);
    return text;
}

// Replaces every `from`, of which there must be one. Frees `text`.
static char *edit(char *text, const char *from, const char *to)
{
    assert_contains(text, from);
    char *edited = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&edited, &size);
    const char *rest = text;
    for (const char *found; (found = strstr(rest, from)); rest = found + strlen(from)) {
        fprintf(stream, "%.*s%s", (int)(found - rest), rest, to);
    }
    fputs(rest, stream);
    fclose(stream);
    free(text);
    return edited;
}

static char *plain_with(const char *from, const char *to)
{
    return edit(fixture("plain.tmj"), from, to);
}

// A map of one-pixel tiles with a spawn and a lantern. Each argument is spliced in as JSON.
static char *sketch(const char *map, const char *walls, const char *objects)
{
    char *text = NULL;
    assert_true(asprintf(&text,
                         "{%s, \"tilewidth\":1, \"tileheight\":1, \"layers\":["
                         "{\"type\":\"tilelayer\", \"name\":\"walls\", %s},"
                         "{\"type\":\"objectgroup\", \"objects\":[%s"
                         "{\"type\":\"spawn\", \"x\":0, \"y\":0},"
                         "{\"type\":\"lantern\", \"x\":1, \"y\":0}]}]}",
                         map, walls, objects) > 0);
    return text;
}

static char *infinite_sketch(const char *walls, const char *objects)
{
    return sketch("\"infinite\":true", walls, objects);
}

static char *repeat(const char *part, int times)
{
    size_t length = strlen(part);
    char *text = NEW_ARRAY(char, length *times + 1);
    for (int i = 0; i < times; i++) {
        memcpy(text + i * length, part, length + 1);
    }
    return text;
}

// These all free `text`.
static Level *read_text(char *text, Heard *heard)
{
    *heard = (Heard){0};
    Level *level =
        tiled_read(text, strlen(text), FIXTURES "/map.tmj", (Warnings){hear, heard}, &heard->fault);
    free(text);
    return level;
}

static Level *read_good(char *text, const char *warning)
{
    Heard heard;
    Level *level = read_text(text, &heard);
    assert_string_equal(heard.fault.text, "");
    assert_contains(heard.warning.text, warning ? warning : "");
    assert_int_equal(heard.warning_count, warning != NULL);
    return level;
}

static void assert_same_as_plain(char *text, const char *warning)
{
    Level *plain = read_good(fixture("plain.tmj"), NULL);
    Level *level = read_good(text, warning);
    assert_int_equal(level_digest(level), level_digest(plain));
    level_release(level);
    level_release(plain);
}

static void assert_refused(char *text, const char *message)
{
    Heard heard;
    assert_null(read_text(text, &heard));
    assert_contains(heard.fault.text, "map.tmj: ");
    assert_contains(heard.fault.text, message);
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
    Level *level = tiled_load(FIXTURES "/plain.tmj", (Warnings){0}, &(Error){""});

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
        "base64.tmj",   "zlib.tmj",      "gzip.tmj",    "zstd.tmj",  "flipped.tmj",
        "infinite.tmj", "groups.tmj",    "shapes.tmj",  "tiles.tmj", "external.tmj",
        "embedded.tmj", "templates.tmj", "detached.tmj"};
    for (int i = 0; i < COUNT_OF(SAVES); i++) {
        assert_same_as_plain(fixture(SAVES[i]), NULL);
    }
}

TEST(class_means_the_same_as_type)
{
    assert_same_as_plain(plain_with("\"type\":\"lantern\"", "\"class\":\" LANTERN \""), NULL);
    assert_same_as_plain(edit(fixture("tiles.tmj"), "\"type\":\"den\"", "\"class\":\"den\""), NULL);
}

TEST(a_byte_order_mark_and_crlf_change_nothing)
{
    char *text = edit(plain_with("\n", "\r\n"), "{ \"compressionlevel", "\xEF\xBB\xBF{\"c");
    assert_same_as_plain(text, NULL);
}

TEST(properties_may_be_typed_as_text)
{
    assert_same_as_plain(plain_with("\"value\":90", "\"value\":\" 90 \""), NULL);
    assert_same_as_plain(plain_with("\"value\":true", "\"value\":\"Yes\""), NULL);
    assert_same_as_plain(plain_with("\"name\":\"team\"", "\"name\":\"Team \""), NULL);
    assert_same_as_plain(plain_with("chaser,flanker", "Chaser\\nFlanker"), NULL);
}

TEST(a_bad_property_is_named_with_its_place)
{
    assert_refused(plain_with("\"moon\"", "\"blue\""),
                   "spawn at tile 7, 4 (object 2): property \"team\": expected sun, moon or any");
    assert_refused(plain_with("\"value\":90", "\"value\":1.5"), "\"clock\": expected whole");
    assert_refused(plain_with("\"value\":90", "\"value\":{}"), "\"clock\": expected text");
    assert_refused(plain_with("\"value\":true", "\"value\":\"maybe\""), "true or false");
    assert_refused(plain_with("Cellar", "\\u001b"), "\"title\": holds a control character");
    assert_refused(plain_with("flanker", "imp"), "den at tile 7, 1 (object 5): there is no ghost");
    char *crowd = repeat("flanker,", 9);
    assert_refused(plain_with("flanker", crowd), "\"ghosts\": longer than the limit of 63");
    free(crowd);
}

TEST(what_can_be_done_without_draws_one_warning)
{
    level_release(read_good(plain_with("\"frost\"", "\"lava\""), "no theme called \"lava\""));
    assert_same_as_plain(plain_with("Cellar", "Cellar of a Very Long Name"), "limit of 24");
    level_release(read_good(plain_with("\"type\":\"den\"", "\"type\":\"Dragon\""),
                            "object 5 at tile 7, 1: unknown class \"Dragon\""));
    level_release(
        read_good(infinite_sketch("\"chunks\":[]", "{\"type\":\"tree\", \"x\":5, \"y\":5},"
                                                   "{\"type\":\"tree\", \"x\":6, \"y\":5},"
                                                   "{\"name\":\"a note\", \"x\":7, \"y\":5},"),
                  "unknown class \"tree\""));
    level_release(
        read_good(infinite_sketch("\"chunks\":[]", "{\"name\":\"Key\", \"x\":0, \"y\":0},"),
                  "named \"key\" but ignored"));
}

TEST(xml_that_holds_meaning_names_the_step_in_tiled)
{
    assert_refused(fixture("plain.tmx"), "File > Export As");
    assert_refused(fixture("xml-tileset.tmj"), "Embed tilesets");
    assert_refused(fixture("xml-template.tmj"), "Detach templates");
    // The class is on the object here, but its team is still in the XML.
    assert_refused(edit(fixture("xml-tileset.tmj"), "\"type\":\"\"", "\"type\":\"spawn\""),
                   "position or properties are set in its tileset");
}

TEST(a_tileset_is_needed_only_for_what_objects_leave_out)
{
    assert_same_as_plain(plain_with("\"firstgid\":1", "\"firstgid\":1, \"source\":\"lost.tsx\""),
                         NULL);
    level_release(
        read_good(sketch("\"infinite\":true, \"tilesets\":[{\"source\":\"lost.tsj\"}]",
                         "\"chunks\":[]", "{\"type\":\"key\", \"gid\":1, \"x\":0, \"y\":0},"),
                  "lost.tsj"));
    assert_refused(edit(fixture("external.tmj"), "things.tsj", "lost.tsj"), "lost.tsj");
    assert_refused(infinite_sketch("\"chunks\":[]", "{\"gid\":1, \"x\":0, \"y\":0},"),
                   "in none of the map's tilesets");
}

TEST(faults_in_an_infinite_map_use_tileds_coordinates)
{
    assert_refused(edit(fixture("infinite.tmj"), "\"x\":-528", "\"x\":-560"),
                   "lantern at tile -18, -1 (object 3): stands in a wall");
}

TEST(an_infinite_map_is_cropped_to_its_walls_and_objects)
{
    Level *level = read_good(
        infinite_sketch("\"chunks\":[{\"x\":-2,\"y\":-9,\"width\":2,\"height\":1,\"data\":[0,1]}]",
                        "{\"type\":\"key\", \"x\":254, \"y\":1},"),
        NULL);

    assert_int_equal(level->width, 256);
    assert_int_equal(level->height, 11);
    assert_true(level_is_wall(level, (Vec){0, 0}));
    level_release(level);
}

TEST(several_walls_layers_are_merged)
{
    Level *level = read_good(sketch("\"width\":4, \"height\":1",
                                    "\"data\":[0,0,1,0]}, {\"type\":\"tilelayer\", \"name\":"
                                    "\"walls\", \"offsetx\":3, \"data\":[1,1,0,0]",
                                    ""),
                             NULL);

    assert_memory_equal(level->walls, ((uint8_t[]){0, 0, 1, 1}), 4);
    level_release(level);
}

TEST(a_file_that_is_no_level_says_why)
{
    assert_refused(plain_with("\"walls\"", "\"Tile Layer 1\""), "(the first is \"Tile Layer 1\")");
    assert_refused(plain_with("\"tilelayer\"", "\"imagelayer\""), "Layer > New > Tile Layer");
    assert_refused(plain_with("orthogonal", "isometric"), "the map is isometric");
    assert_refused(plain_with("\"tilewidth\":32", "\"tilewidth\":0"), "tilewidth: expected");
    assert_refused(plain_with("\"x\":48", "\"x\":\"48\""), "object 1: expected numbers");
    assert_refused(fixture("things.tsj"), "a Tiled tileset, not a map");
    assert_refused(strdup("[]"), "not a Tiled map");
    assert_refused(strdup("{\n\"layers\": [,"), "line 2");
}

TEST(damaged_tile_data_is_refused)
{
    static const char *const CASES[][2] = {
        {"\"data\":[0]", "holds 1 tiles, where its size needs 2"},
        {"\"data\":[0,-1]", "item 2 of the tile data"},
        {"\"data\":\"AAAA\"", "does not hold 2 tiles"},
        {"\"data\":\"!!!!\"", "not valid base64"},
        {"\"data\":\"AAAA\", \"compression\":\"gzip\"", "gzip tile data is damaged"},
        {"\"data\":\"AAAA\", \"compression\":\"lzma\"", "unknown compression \"lzma\""},
        {"\"data\":null", "layer \"walls\": the tile data is missing"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_refused(sketch("\"width\":2, \"height\":1", CASES[i][0], ""), CASES[i][1]);
    }
}

// `before`, then `tiles` empty tiles as zstd data, then `after`.
static char *packed_floor(const char *before, int tiles, const char *after)
{
    uint32_t *gids = NEW_ARRAY(uint32_t, tiles);
    uint8_t packed[512];
    size_t size = ZSTD_compress(packed, sizeof packed, gids, tiles * sizeof *gids, 1);
    free(gids);
    assert_false(ZSTD_isError(size));
    char base64[1024];
    sodium_bin2base64(base64, sizeof base64, packed, size, sodium_base64_VARIANT_ORIGINAL);
    char *text = NULL;
    assert_true(asprintf(&text, "%s\"data\":\"%s\"%s", before, base64, after) > 0);
    return text;
}

TEST(the_largest_level_is_read_and_one_object_more_is_not)
{
    static const char SIZE[] = "\"width\":256, \"height\":256";
    char *floor = packed_floor("\"compression\":\"zstd\",", 256 * 256, "");
    char *keys = repeat("{\"type\":\"key\", \"x\":255, \"y\":255},", LEVEL_OBJECTS_MAX - 1);

    Level *level = read_good(sketch(SIZE, floor, strchr(keys + 1, '{')), NULL);
    assert_int_equal(level->placement_count, LEVEL_OBJECTS_MAX);
    assert_refused(sketch(SIZE, floor, keys), "limit of 2048 objects");
    level_release(level);
    free(keys);
    free(floor);
}

TEST(a_map_past_the_size_limit_is_refused)
{
    assert_refused(sketch("\"width\":257, \"height\":1e12", "\"data\":[]", ""), "256 x 256");
    assert_refused(infinite_sketch("\"chunks\":[]", "{\"type\":\"key\", \"x\":256, \"y\":0},"),
                   "past the limit of 256 x 256");
    assert_refused(infinite_sketch("\"chunks\":[]", "{\"type\":\"key\", \"x\":1e999, \"y\":0},"),
                   "far outside");
    assert_refused(infinite_sketch("\"chunks\":[{\"x\":2147483647, \"y\":0}]", ""), "chunk: x");
    assert_refused(
        infinite_sketch("\"chunks\":[{\"x\":0, \"y\":0, \"width\":1e8, \"height\":1e8}]", ""),
        "limit of 256 x 256");
}

TEST(a_small_file_cannot_unpack_without_end)
{
    char *bomb = packed_floor("\"compression\":\"zstd\",", 1 << 20, "");
    assert_refused(sketch("\"width\":2, \"height\":1", bomb, ""), "does not hold 2 tiles");
    free(bomb);

    char *chunk = packed_floor("{\"x\":0,\"y\":0,\"width\":256,\"height\":256,", 256 * 256, "},");
    char *chunks = repeat(chunk, 40);
    char *text = infinite_sketch("\"compression\":\"zstd\", \"chunks\":[CHUNKS{}]", "");
    assert_refused(edit(text, "CHUNKS", chunks), "far more tiles than the limit");
    free(chunks);
    free(chunk);
}

TEST(groups_nest_as_deep_as_json_allows)
{
    char *opening = repeat("\"layers\":[{\"type\":\"group\",", 495);
    char *closing = repeat("]}", 495);
    char *text = edit(infinite_sketch("\"chunks\":[]", ""), "\"layers\"", "OPEN\"layers\"");
    text = edit(edit(text, "OPEN", opening), "}]}]}", "}]}]}CLOSE");

    level_release(read_good(edit(text, "CLOSE", closing), NULL));
    free(opening);
    free(closing);
}

static void a_template_that_is_a_pipe_is_not_opened(void **state)
{
    Path pipe = path_join(((const Path *)*state)->text, "pipe.tj");
    assert_int_equal(mkfifo(pipe.text, 0600), 0);

    assert_refused(edit(fixture("templates.tmj"), "templates\\/spawn.tj", pipe.text),
                   "not an ordinary file");
}

TEST(a_map_cannot_name_files_without_end)
{
    char *objects = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&objects, &size);
    for (int i = 1; i <= 257; i++) {
        char *slashes = repeat("/", i);
        fprintf(stream, "{\"template\":\"templates%sspawn.tj\", \"x\":0, \"y\":0},", slashes);
        free(slashes);
    }
    fclose(stream);
    assert_refused(infinite_sketch("\"chunks\":[]", objects), "limit of 256 tileset and template");
    free(objects);

    char *tilesets = repeat("{},", 256);
    assert_refused(edit(plain_with("\"tilesets\":[", "\"tilesets\":[MORE"), "MORE", tilesets),
                   "limit of 256 tilesets");
    free(tilesets);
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
        cmocka_unit_test(xml_that_holds_meaning_names_the_step_in_tiled),
        cmocka_unit_test(a_tileset_is_needed_only_for_what_objects_leave_out),
        cmocka_unit_test(faults_in_an_infinite_map_use_tileds_coordinates),
        cmocka_unit_test(an_infinite_map_is_cropped_to_its_walls_and_objects),
        cmocka_unit_test(several_walls_layers_are_merged),
        cmocka_unit_test(a_file_that_is_no_level_says_why),
        cmocka_unit_test(damaged_tile_data_is_refused),
        cmocka_unit_test(the_largest_level_is_read_and_one_object_more_is_not),
        cmocka_unit_test(a_map_past_the_size_limit_is_refused),
        cmocka_unit_test(a_small_file_cannot_unpack_without_end),
        cmocka_unit_test(groups_nest_as_deep_as_json_allows),
        SCRATCH_TEST(a_template_that_is_a_pipe_is_not_opened),
        cmocka_unit_test(a_map_cannot_name_files_without_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
