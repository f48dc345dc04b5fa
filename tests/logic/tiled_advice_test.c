// The slips that a maker is warned of. Each is made in the starter map, which still loads.
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/defs/entity_type.h"
#include "common/defs/ghost_kind.h"
#include "common/maps/catalogue.h"
#include "common/maps/tiled/advice.h"
#include "common/maps/tiled/walls.h"
#include "tests/logic/map_text.h"
#include "tests/support/test.h"

#define STARTER SOURCE_DIR "/data/tiled/starter.tmj"
#define OBJECTS "\"objects\": ["
#define PROPERTIES "\n \"properties\": ["
#define OBJECT(class, x, y, more) \
    "{\"id\":50,\"type\":\"" class "\",\"x\":" #x ",\"y\":" #y more "},"
#define WITH(name, value) ",\"properties\":[{\"name\":\"" name "\",\"value\":" value "}]"
// Takes the wall from tile 5, 4, which has wall on every side.
#define SOLID_ROWS "1,0,0,0,1,1,1,1,1,1,0,0,0,0,1,1,1,1,1,1,0,0,0,1,\n    1,0,0,0,1,"
#define TOP_ROWS "1,1,1,\n    1,0,"

static void hear(void *heard, const char *message)
{
    text_append(((Error *)heard)->text, sizeof(Error), "\n", message);
}

static char *starter(void)
{
    return file_read(STARTER, JSON_BYTES_MAX, &(size_t){0}, &(Error){""});
}

static char *starter_with(const char *from, const char *to)
{
    return map_edit(starter(), from, to);
}

static Error warnings_of(char *text)
{
    Error heard = {""};
    TiledMap *map = tiled_open_text(text, strlen(text), STARTER, (Warnings){hear, &heard});
    assert_string_equal(map->source.fault.error.text, "");
    tiled_advise(map);
    tiled_close(map);
    return heard;
}

static void assert_warned(char *text, const char *warning)
{
    assert_contains(warnings_of(text).text, warning);
}

TEST(our_own_maps_draw_no_warning)
{
    assert_string_equal(warnings_of(starter()).text, "");
    Error heard = {""};
    catalogue_close(
        catalogue_open(SOURCE_DIR "/data/levels", NULL, (Warnings){hear, &heard}, &heard));
    assert_string_equal(heard.text, "");
}

TEST(what_is_walled_in_is_named)
{
    static const char *const KINDS[] = {"chest", "keeper", "den", "key", "bow", "lever"};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        char *text = starter_with(OBJECTS, OBJECTS OBJECT("KIND", 176, 144, ""));
        text = map_edit(map_edit(text, "KIND", KINDS[i]), SOLID_ROWS "1", SOLID_ROWS "0");
        Error warning;
        error_set(&warning, "%s at tile 5, 4 (object 50): walled in", KINDS[i]);
        assert_warned(text, warning.text);
    }
}

TEST(slips_in_objects_are_named)
{
#define LOCKED(x) OBJECT("chest", x, 48, WITH("locked", "true"))
    static const char *const CASES[][2] = {
        {LOCKED(48), "chest at tile 1, 1 (object 50): locked, but there is no key"},
        {LOCKED(48) LOCKED(80) OBJECT("key", 112, 48, ""), "fewer keys than locked chests"},
        {OBJECT("key", 48, 48, ""), "it opens nothing"},
        {OBJECT("lantern", 368, 80, ""), "shares its tile"},
        {OBJECT("lever", 48, 48, ""), "no gate is near enough"},
        {OBJECT("landmark", 48, 48, WITH("look", "\"oak\"")), "not drawn"},
        {OBJECT("den", 112, 240, ""), "right beside a spawn"},
        {OBJECT("den", 240, 48, WITH("ghosts", "\"glutton, thornking\"")), "first of its bosses"},
        {OBJECT("den", 240, 48, WITH("ghost", "\"mimic\"")), "did you mean \"ghosts\"?"},
        {OBJECT("flare", 48, 48, WITH("locked", "true")), "it belongs on a chest"},
        {OBJECT("spawn", 48, 48, WITH("team", "\"sun\"")), "no spawn for team \"moon\""},
        {OBJECT("lantren", 48, 48, ""), "did you mean \"lantern\"?"},
        {OBJECT("mimic", 48, 48, ""), "listed in a den"},
        {OBJECT("", 48, 64, ",\"gid\":16"), "a tile layer named \"ground:ice\""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_warned(map_edit(starter_with(OBJECTS, OBJECTS "MORE"), "MORE", CASES[i][0]),
                      CASES[i][1]);
    }
}

TEST(slips_in_layers_and_properties_are_named)
{
    static const char *const CASES[][3] = {
        {"\"modes\"", "\"mode\"", "property \"mode\" is ignored; did you mean \"modes\"?"},
        {"\"clock\"", "\"Time\"", "did you mean \"clock\"?"},
        {"\"wind\", \"type\": \"int\", \"value\": 0", "\"wind\", \"value\": 99", "gusts a minute"},
        {PROPERTIES, PROPERTIES "{\"name\":\"par\",\"value\":120},", "every clear beats it"},
        {"\"draworder\": \"topdown\"", "\"draworder\":0" WITH("clock", "5"), "under Map > Map"},
        {TOP_ROWS "0", TOP_ROWS "3", "tile 2, 1: the lantern painted here is only a wall"},
        {TOP_ROWS "0", TOP_ROWS "17", "belongs on a tile layer named \"ground:water\""},
        {"\"ground:ice\"", "\"Ice\"", "layer \"Ice\" is ignored; did you mean \"ground:ice\"?"},
        {"ground:hedge", "ground:lava", "there is no such ground"},
        {"\"name\": \"objects\"", "\"name\": \"walls\"", "not a tile layer"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_warned(starter_with(CASES[i][0], CASES[i][1]), CASES[i][2]);
    }
}

TEST(a_gate_without_a_lever_is_named)
{
    assert_warned(
        map_sketch("\"width\":3, \"height\":1",
                   "\"data\":[0,0,0]}, {\"type\":\"tilelayer\", \"name\":\"ground:gate\", "
                   "\"data\":[0,0,1]",
                   ""),
        "gate at tile 2, 0: no lever");
}

TEST(the_tileset_has_a_picture_of_everything_that_can_be_placed)
{
    char *tileset =
        file_read(SOURCE_DIR "/data/tiled/gloam.tsj", JSON_BYTES_MAX, &(size_t){0}, &(Error){""});
    for (int type = 0; type < ENTITY_TYPE_COUNT; type++) {
        if (is_level_class(entity_type_name(type))) {
            assert_contains(tileset, short_text("\"type\": \"%s\"", entity_type_name(type)).text);
        }
    }
    for (int kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        assert_contains(tileset, short_text("\"value\": \"%s\"", ghost_kind_name(kind)).text);
    }
    for (TileTypeId type = TILE_WALL; type < TILE_TYPE_COUNT; type++) {
        assert_contains(tileset, short_text("\"value\": \"%s\"", tiled_layer_name(type).text).text);
    }
    free(tileset);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_own_maps_draw_no_warning),
        cmocka_unit_test(what_is_walled_in_is_named),
        cmocka_unit_test(slips_in_objects_are_named),
        cmocka_unit_test(slips_in_layers_and_properties_are_named),
        cmocka_unit_test(a_gate_without_a_lever_is_named),
        cmocka_unit_test(the_tileset_has_a_picture_of_everything_that_can_be_placed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
