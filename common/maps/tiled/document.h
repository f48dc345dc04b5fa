// The values in Tiled's JSON, and the words that every part of the reader shares.
#pragma once

#include "common/config/json.h"
#include "common/level/warnings.h"

// The top four bits of a tile's number say how it is flipped.
enum { TILED_GID_MASK = 0x0FFFFFFF };

// Tile coordinates stay within this, so that their sums and differences fit an int.
enum { TILED_COORDINATE_MAX = 1 << 28 };

typedef struct {
    double x, y;
} Pixels;

// The map being read, for finding the files beside it and for warning about it.
typedef struct {
    const char *path;
    Warnings warnings;
} TiledSource;

void tiled_warn(const TiledSource *source, const char *format, ...) PRINTF_LIKE(2);

bool tiled_is_xml(const char *text);

// The member if it is an array, or NULL.
const cJSON *tiled_array(const cJSON *owner, const char *key);
// "" and 0 for a member that is missing or of another type.
const char *tiled_text(const cJSON *owner, const char *key);
double tiled_number(const cJSON *item);
Pixels tiled_pixels(const cJSON *owner, const char *x_key, const char *y_key);
// A member that must be there.
bool tiled_int(const cJSON *owner, const char *key, int min, int max, int *value, Error *error);

// The value of a custom property, or NULL.
const cJSON *tiled_property(const cJSON *owner, const char *name);
// A property's value, whichever type it was given in Tiled. A missing one is "" or false.
bool tiled_value_text(const cJSON *value, const char *name, char *text, size_t size, Error *error);
bool tiled_value_flag(const cJSON *value, const char *name, bool *flag, Error *error);
