// Reads the objects of the game's own data files by table. Every error names its key.
#pragma once

#include "common/base/json.h"

// A float member that is read from the key of the same name, or preset if the key is left out.
typedef struct {
    const char *name;
    size_t offset;
    float min, max, preset;
} NumberKey;

#define NUMBER_KEY(Type, member, low, high, usual)                                      \
    {                                                                                   \
        .name = #member, .offset = offsetof(Type, member), .min = (low), .max = (high), \
        .preset = (usual)                                                               \
    }

typedef struct {
    const NumberKey *numbers;
    int number_count;
    const char *others[8]; // The keys that the caller reads.
} JsonKeys;

// Fills the numbers of `record`, and refuses a key that is not listed.
bool json_read_keys(const cJSON *object, const JsonKeys *keys, void *record, Error *error);

// The index in `names` of the key's text; 0 if the key is left out.
bool json_read_choice(const cJSON *object, const char *key, const char *const *names, int count,
                      int *choice, Error *error);
// The key's text, which must be there, be clean and fit.
bool json_read_text(const cJSON *object, const char *key, char *text, size_t size, Error *error);

// Calls `read` for each item of a list of at most `count_max`. One that is left out is empty.
typedef bool JsonItemReader(const cJSON *item, void *context, Error *error);
bool json_read_list(const cJSON *object, const char *key, int count_max, JsonItemReader *read,
                    void *context, Error *error);
