// The text of Tiled maps, for tests to make, spoil and read. Whatever takes a `text` frees it.
#pragma once

#include "common/maps/tiled/tiled.h"

#define MAP_FIXTURES SOURCE_DIR "/tests/fixtures/tiled"

char *map_fixture(const char *name);
// Replaces every `from`, of which there must be one.
char *map_edit(char *text, const char *from, const char *to);
// The plain fixture, edited.
char *map_plain_with(const char *from, const char *to);
// A map of one-pixel tiles with a spawn and a lantern. Each argument is spliced in as JSON.
char *map_sketch(const char *map, const char *walls, const char *objects);
char *map_sketch_infinite(const char *walls, const char *objects);
char *map_repeat(const char *part, int times);

// Fails unless the map is a level, with just that warning, or with none for NULL.
Level *map_read(char *text, const char *warning);
void assert_map_refused(char *text, const char *message);
