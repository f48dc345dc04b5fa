// One setting, described once for every place where it can be given or shown.
#pragma once

#include "common/base/json.h"

typedef struct Option Option;

// How the place that a value came from writes its keys.
typedef enum { SPELL_KEY, SPELL_VARIABLE, SPELL_FLAG } Spelling;

typedef struct {
    Spelling spelling;
    const char *folder; // Relative paths start here; NULL for the working directory.
} Origin;

// A type of value, as a strategy. Flags and variables arrive as JSON strings, so every kind reads
// its value from a string too.
typedef struct {
    const char *placeholder; // For the help; NULL to list the choices.
    bool (*read)(const Option *option, const cJSON *item, Origin origin, void *value, Error *error);
    cJSON *(*write)(const Option *option, const void *value);
} OptionKind;

struct Option {
    const char *key;
    const OptionKind *kind;
    size_t offset, size;
    const char *preset; // NULL for zero or empty.
    int min, max;       // Of a number, of a text's length, or of a choice's index.
    const char *(*choice_name)(int index);
    bool is_fixed;     // Only a restart changes it.
    bool is_not_a_key; // It makes no sense in the file.
    const char *help;
};

typedef struct {
    const Option *options;
    int count;
} OptionTable;

extern const OptionTable SERVER_OPTIONS;
extern const OptionTable ROOM_OPTIONS;

extern const OptionKind TEXT_KIND, SECRET_KIND, NUMBER_KIND, RATE_KIND, SWITCH_KIND, CHOICE_KIND,
    PATH_KIND, ADDRESS_KIND, ROOMS_KIND, LEVELS_KIND;

typedef struct {
    char text[64];
} OptionName;

OptionName option_name(const Option *option, Spelling spelling);
// As "text|json".
OptionName option_choices(const Option *option);
// The option whose key is most like `key`, and how many typing slips apart they are. Letter case
// and separators do not count.
const Option *option_nearest(OptionTable table, const char *key, int *slips);

void options_preset(OptionTable table, void *record);
// Reads each member of a JSON object into `record`.
bool options_read(OptionTable table, const cJSON *object, Origin origin, void *record,
                  Error *error);
cJSON *options_write(OptionTable table, const void *record);
