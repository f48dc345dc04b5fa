#include "tests/logic/map_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/platform/file.h"
#include "common/platform/memory_stream.h"
#include "tests/support/test.h"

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

char *map_fixture(const char *name)
{
    size_t size = 0;
    Path path = path_join(MAP_FIXTURES, name);
    char *text = file_read(path.text, JSON_BYTES_MAX, &size, &(Error){""});
    assert_non_null(text);
    return text;
}

char *map_edit(char *text, const char *from, const char *to)
{
    assert_contains(text, from);
    MemoryStream edited;
    FILE *stream = memory_stream_open(&edited);
    const char *rest = text;
    for (const char *found; (found = strstr(rest, from)); rest = found + strlen(from)) {
        fprintf(stream, "%.*s%s", (int)(found - rest), rest, to);
    }
    fputs(rest, stream);
    free(text);
    return memory_stream_close(&edited);
}

char *map_plain_with(const char *from, const char *to)
{
    return map_edit(map_fixture("plain.tmj"), from, to);
}

char *map_sketch(const char *map, const char *walls, const char *objects)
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

char *map_sketch_infinite(const char *walls, const char *objects)
{
    return map_sketch("\"infinite\":true", walls, objects);
}

char *map_repeat(const char *part, int times)
{
    size_t length = strlen(part);
    char *text = NEW_ARRAY(char, length *times + 1);
    for (int i = 0; i < times; i++) {
        memcpy(text + i * length, part, length + 1);
    }
    return text;
}

static Level *read_text(char *text, Heard *heard)
{
    *heard = (Heard){0};
    return tiled_finish(
        tiled_open_text(text, strlen(text), MAP_FIXTURES "/map.tmj", (Warnings){hear, heard}),
        &heard->fault);
}

Level *map_read(char *text, const char *warning)
{
    Heard heard;
    Level *level = read_text(text, &heard);
    assert_string_equal(heard.fault.text, "");
    assert_contains(heard.warning.text, warning ? warning : "");
    assert_int_equal(heard.warning_count, warning != NULL);
    return level;
}

void assert_map_refused(char *text, const char *message)
{
    Heard heard;
    assert_null(read_text(text, &heard));
    assert_contains(heard.fault.text, "map.tmj: ");
    assert_contains(heard.fault.text, message);
}
