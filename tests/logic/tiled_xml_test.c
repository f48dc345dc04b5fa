// The maps in fixtures/tiled/xml are those beside that folder, as Tiled 1.8 saved them in XML.
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "tests/logic/map_text.h"
#include "tests/support/test.h"

static uint64_t digest_of(Level *level)
{
    assert_non_null(level);
    uint64_t digest = level_digest(level);
    level_release(level);
    return digest;
}

static char *xml_with(const char *from, const char *to)
{
    return map_edit(map_fixture("plain.tmx"), from, to);
}

static void assert_plain(char *text)
{
    assert_int_equal(digest_of(map_read(text, NULL)),
                     digest_of(map_read(map_fixture("plain.tmj"), NULL)));
}

TEST(every_form_gives_the_same_digest_as_xml_and_as_json)
{
    static const char *const FORMS[] = {
        "base64", "zlib",  "gzip",     "zstd",      "flipped",     "infinite",    "groups",
        "shapes", "tiles", "external", "templates", "xml-tileset", "xml-template"};
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        Path xml = path_join(MAP_FIXTURES, short_text("xml/%s.tmx", FORMS[i]).text);
        Path json = path_join(MAP_FIXTURES, short_text("%s.tmj", FORMS[i]).text);
        assert_int_equal(digest_of(tiled_load(xml.text, (Warnings){0}, &(Error){""})),
                         digest_of(tiled_load(json.text, (Warnings){0}, &(Error){""})));
    }
}

TEST(tiles_may_be_elements)
{
    Level *level = map_read(
        text_duplicate("<map width='3' height='1' tilewidth='1' tileheight='1'><layer name='walls'>"
                       "<data> <tile/> <tile gid='0'/> <tile gid='2147483649'/> </data></layer>"
                       "<objectgroup><object type='spawn'/><object class='lantern' x='1'/>"
                       "</objectgroup></map>"),
        NULL);
    assert_memory_equal(level->walls, ((uint8_t[]){0, 0, 1}), 3);
    level_release(level);
}

TEST(a_value_may_be_a_list_or_several_lines)
{
    assert_plain(
        xml_with("value=\"chaser,flanker\"/>",
                 "type='list'>\n <item value='chaser'/>\n <item>flanker</item>\n</property>"));
    assert_plain(xml_with("value=\"chaser,flanker\"/>", ">chaser\r\nfl&#97;nker</property>"));
    assert_map_refused(xml_with("value=\"chaser,flanker\"/>", "type='class'/>"),
                       "\"ghosts\": expected text");
}

TEST(a_byte_order_mark_and_an_old_doctype_change_nothing)
{
    assert_plain(xml_with("<?xml", "\xEF\xBB\xBF<?xml"));
    assert_plain(xml_with("<map ", "<!DOCTYPE map SYSTEM 'map.dtd'><map "));
}

TEST(entities_are_refused_before_any_is_expanded)
{
    assert_map_refused(
        xml_with("<map ", "<!DOCTYPE map [<!ENTITY a 'b'><!ENTITY c '&a;&a;'>]><map "),
        "a DOCTYPE with declarations");
    assert_map_refused(xml_with("<map ", "<!DOCTYPE map [<!ENTITY a SYSTEM 'plain.tmj'>]><map "),
                       "a DOCTYPE with declarations");
}

TEST(a_fault_has_its_place)
{
    assert_map_refused(xml_with("</layer>", "</lair>"), "line 5, column");
    assert_map_refused(xml_with("x=\"48.0\"", "x='left'"), "object 1: expected numbers");
    assert_map_refused(map_fixture("things.tsx"), "a Tiled tileset, not a map");
    assert_map_refused(text_duplicate("\n"), "the file is empty");
    assert_map_refused(text_duplicate("<html/>"), "not a Tiled map");
}

static void assert_refused_with_many(const char *part, int times, const char *message)
{
    char *many = map_repeat(part, times);
    assert_map_refused(map_edit(xml_with("</map>", "MANY</map>"), "MANY", many), message);
    free(many);
}

TEST(what_would_take_too_much_memory_is_refused)
{
    assert_refused_with_many("<group>", 300, "limit of 256 elements");
    assert_refused_with_many("a='' ", 10001, "limit of 10000 attributes");
    assert_refused_with_many("<group/>", 600000, "limit of 96 MiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_form_gives_the_same_digest_as_xml_and_as_json),
        cmocka_unit_test(tiles_may_be_elements),
        cmocka_unit_test(a_value_may_be_a_list_or_several_lines),
        cmocka_unit_test(a_byte_order_mark_and_an_old_doctype_change_nothing),
        cmocka_unit_test(entities_are_refused_before_any_is_expanded),
        cmocka_unit_test(a_fault_has_its_place),
        cmocka_unit_test(what_would_take_too_much_memory_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
