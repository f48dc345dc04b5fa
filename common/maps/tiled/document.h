// The values in Tiled's JSON, and the words that every part of the reader shares.
#pragma once

#include "common/config/json.h"

// The top four bits of a tile's number say how it is flipped.
enum { TILED_GID_MASK = 0x0FFFFFFF };

// Tile coordinates stay within this, so that their sums and differences fit an int.
enum { TILED_COORDINATE_MAX = 1 << 28 };

typedef struct {
    double x, y;
} Pixels;

// The member if it is an array, or NULL.
const cJSON *tiled_array(const cJSON *owner, const char *key);
// "" and 0 for a member that is missing or of another type.
const char *tiled_text(const cJSON *owner, const char *key);
double tiled_number(const cJSON *item);
Pixels tiled_pixels(const cJSON *owner, const char *x_key, const char *y_key);
// A member that must be there.
bool tiled_int(const cJSON *owner, const char *key, int min, int max, int *value, Error *error);

const char *tiled_property_name(const cJSON *property);
// The value of a custom property, or NULL.
const cJSON *tiled_property(const cJSON *owner, const char *name);
// A property's value, whichever type it was given in Tiled. A missing one is "" or false. A list's
// items come with commas between them.
bool tiled_value_text(const cJSON *value, const char *name, char *text, size_t size, Error *error);
bool tiled_value_flag(const cJSON *value, const char *name, bool *flag, Error *error);
