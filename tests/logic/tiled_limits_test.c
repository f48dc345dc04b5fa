// The Tiled reader at its limits, and past them.
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/platform/memory_stream.h"
#include "tests/logic/map_text.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static uint8_t *put_little_endian(uint8_t *at, uint32_t value, int size)
{
    for (int i = 0; i < size; i++) {
        *at++ = (uint8_t)(value >> 8 * i);
    }
    return at;
}

// A zstd frame of run-length blocks, as in RFC 8878. The cross builds have no zstd encoder.
static size_t pack_zeros(uint8_t *frame, uint32_t count)
{
    enum { ONE_SEGMENT_WITH_SIZE = 0xA0, RUN_BLOCK = 1 << 1, BLOCK_MAX = 128 * 1024 };
    uint8_t *at = put_little_endian(frame, 0xFD2FB528, 4);
    *at++ = ONE_SEGMENT_WITH_SIZE;
    at = put_little_endian(at, count, 4);
    while (count > 0) {
        uint32_t run = count < BLOCK_MAX ? count : BLOCK_MAX;
        count -= run;
        at = put_little_endian(at, run << 3 | RUN_BLOCK | (count == 0), 3);
        *at++ = 0;
    }
    return (size_t)(at - frame);
}

// `before`, then `tiles` empty tiles as zstd data, then `after`.
static char *packed_floor(const char *before, int tiles, const char *after)
{
    uint8_t packed[512];
    size_t size = pack_zeros(packed, tiles * (uint32_t)sizeof(uint32_t));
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
    char *keys = map_repeat("{\"type\":\"key\", \"x\":255, \"y\":255},", LEVEL_OBJECTS_MAX - 1);

    Level *level = map_read(map_sketch(SIZE, floor, strchr(keys + 1, '{')), NULL);
    assert_int_equal(level->placement_count, LEVEL_OBJECTS_MAX);
    assert_map_refused(map_sketch(SIZE, floor, keys), "limit of 2048 objects");
    level_release(level);
    free(keys);
    free(floor);
}

TEST(a_map_past_the_size_limit_is_refused)
{
    assert_map_refused(map_sketch("\"width\":257, \"height\":1e12", "\"data\":[]", ""),
                       "256 x 256");
    assert_map_refused(
        map_sketch_infinite("\"chunks\":[]", "{\"type\":\"key\", \"x\":256, \"y\":0},"),
        "past the limit of 256 x 256");
    assert_map_refused(
        map_sketch_infinite("\"chunks\":[]", "{\"type\":\"key\", \"x\":1e999, \"y\":0},"),
        "far outside");
    assert_map_refused(map_sketch_infinite("\"chunks\":[{\"x\":2147483647, \"y\":0}]", ""),
                       "chunk: x");
    assert_map_refused(
        map_sketch_infinite("\"chunks\":[{\"x\":0, \"y\":0, \"width\":1e8, \"height\":1e8}]", ""),
        "limit of 256 x 256");
}

TEST(a_small_file_cannot_unpack_without_end)
{
    char *bomb = packed_floor("\"compression\":\"zstd\",", 1 << 20, "");
    assert_map_refused(map_sketch("\"width\":2, \"height\":1", bomb, ""), "does not hold 2 tiles");
    free(bomb);

    char *chunk = packed_floor("{\"x\":0,\"y\":0,\"width\":256,\"height\":256,", 256 * 256, "},");
    char *chunks = map_repeat(chunk, 40);
    char *text = map_sketch_infinite("\"compression\":\"zstd\", \"chunks\":[CHUNKS{}]", "");
    assert_map_refused(map_edit(text, "CHUNKS", chunks), "far more tiles than the limit");
    free(chunks);
    free(chunk);
}

TEST(tile_numbers_cost_no_more_than_their_text_and_other_values_are_limited)
{
    char *zeros = map_repeat("0,", 4000000);
    char *padded = map_sketch_infinite("\"chunks\":[]}, {\"data\":[ZEROS0]", "");
    padded = map_edit(padded, "ZEROS", zeros);
    TiledMap *map = tiled_open_text(padded, strlen(padded), "map.tmj", (Warnings){0});
    assert_non_null(map->level);
    assert_in_range(map->source.budget.spent, 8000000, 8100000);
    tiled_close(map);

    padded = map_sketch_infinite("\"chunks\":[], \"other\":[ZEROS0]", "");
    assert_map_refused(map_edit(padded, "ZEROS", zeros), "limit of 96 MiB");
    free(zeros);
}

TEST(groups_nest_as_deep_as_json_allows)
{
    char *opening = map_repeat("\"layers\":[{\"type\":\"group\",", 495);
    char *closing = map_repeat("]}", 495);
    char *text = map_edit(map_sketch_infinite("\"chunks\":[]", ""), "\"layers\"", "OPEN\"layers\"");
    text = map_edit(map_edit(text, "OPEN", opening), "}]}]}", "}]}]}CLOSE");

    level_release(map_read(map_edit(text, "CLOSE", closing), NULL));
    free(opening);
    free(closing);
}

static void a_template_that_is_a_pipe_is_not_opened(void **state)
{
    Path pipe = scratch_special_file(*state, "pipe.tj");

    assert_map_refused(map_edit(map_fixture("templates.tmj"), "templates\\/spawn.tj", pipe.text),
                       "not an ordinary file");
}

TEST(a_map_cannot_name_files_without_end)
{
    MemoryStream written;
    FILE *stream = memory_stream_open(&written);
    for (int i = 1; i <= 257; i++) {
        char *slashes = map_repeat("/", i);
        fprintf(stream, "{\"template\":\"templates%sspawn.tj\", \"x\":0, \"y\":0},", slashes);
        free(slashes);
    }
    char *objects = memory_stream_close(&written);
    assert_map_refused(map_sketch_infinite("\"chunks\":[]", objects),
                       "limit of 256 tileset and template");
    free(objects);

    char *tilesets = map_repeat("{},", 256);
    assert_map_refused(
        map_edit(map_plain_with("\"tilesets\":[", "\"tilesets\":[MORE"), "MORE", tilesets),
        "limit of 256 tilesets");
    free(tilesets);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_largest_level_is_read_and_one_object_more_is_not),
        cmocka_unit_test(a_map_past_the_size_limit_is_refused),
        cmocka_unit_test(a_small_file_cannot_unpack_without_end),
        cmocka_unit_test(tile_numbers_cost_no_more_than_their_text_and_other_values_are_limited),
        cmocka_unit_test(groups_nest_as_deep_as_json_allows),
        SCRATCH_TEST(a_template_that_is_a_pipe_is_not_opened),
        cmocka_unit_test(a_map_cannot_name_files_without_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
