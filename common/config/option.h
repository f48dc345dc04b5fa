// The one reader of settings. A row of a table describes a member of a struct, once for every
// place where it can be given: a key of a JSON object, a flag, or a GLOAM_* variable.
#pragma once

#include "common/config/json.h"

typedef struct Option Option;

// A value on its way in. Flags and variables arrive as JSON strings, so every kind reads a string.
typedef struct {
    const Option *option;
    const cJSON *item;
    const char *text;   // The item's text; empty unless it is a string.
    const char *folder; // Relative paths start here; NULL for the working directory.
} OptionInput;

// A type of value, as a strategy.
typedef struct {
    const char *placeholder; // For the help; NULL to list the choices.
    bool (*read)(const OptionInput *input, void *value, Error *error);
    cJSON *(*write)(const Option *option, const void *value); // NULL if it is never written.
} OptionKind;

struct Option {
    const char *key;
    const OptionKind *kind;
    size_t offset, size;
    int min, max;       // Of a number, of a text's length, or of a choice's index.
    const char *preset; // NULL for zero or empty.
    float least, most;  // Of a real number.
    const char *(*choice_name)(int index);
    size_t item_size, count_offset; // Of a list.
    bool is_fixed;                  // Only a restart changes it.
    bool is_not_a_key;              // It makes no sense in a file.
    const char *help;
};

// Where a row's value lives. `min` and `max` may follow it without their names.
#define MEMBER(Type, member) .offset = offsetof(Type, member), .size = sizeof(((Type *)0)->member)
#define LIST_MEMBER(Type, array, count)                                                \
    .item_size = sizeof(((Type *)0)->array[0]), .count_offset = offsetof(Type, count), \
    MEMBER(Type, array)
// A whole row, for a float whose key is its name.
#define REAL_ROW(Type, member, low, high, usual)                                                 \
    {                                                                                            \
#member, &REAL_KIND, MEMBER(Type, member), .least = (float)(low), .most = (float)(high), \
                                                   .preset = #usual                              \
    }

typedef struct {
    const Option *options;
    int count;       // At most 64.
    bool takes_text; // After the first operand, a word unlike every flag is one too.
} OptionTable;

#define OPTION_TABLE(rows) ((OptionTable){.options = (rows), .count = COUNT_OF(rows)})

extern const OptionKind TEXT_KIND, // char[]
    SECRET_KIND,                   // char[]; hidden when written.
    TEXT_LIST_KIND,                // char[][], and an int for the count.
    NUMBER_KIND,                   // int
    REAL_KIND,                     // float
    SECONDS_KIND,                  // int; also as "1h30m".
    CHOICE_KIND,                   // int
    SWITCH_KIND,                   // bool; on or off.
    PATH_KIND,                     // Path
    CALLERS_KIND,                  // Nothing: the caller reads this key itself.
    FLAG_KIND,                     // bool; a flag that takes no value.
    WORD_KIND;                     // const char *, left pointing into the command line.

// For kinds: fails, saying what was given instead. Not for secrets.
bool option_expected(const OptionInput *input, Error *error, const char *format, ...)
    PRINTF_LIKE(3);

typedef enum { SPELL_KEY, SPELL_VARIABLE, SPELL_FLAG } Spelling;

typedef struct {
    char text[64];
} OptionName;

OptionName option_name(const Option *option, Spelling spelling);
// As "text|json".
OptionName option_choices(const Option *option);
// How many typing slips apart two names are. Letter case and separators do not count.
int option_slips(const char *typed, const char *name);
// Whether `typed` is the option's key, or near enough to have been meant for it.
bool option_is_meant(const Option *option, const char *typed);
// How many dashes lead a word that has the shape of a flag; 0 for "-1" or "--- back soon".
size_t option_flag_dashes(const char *word);

bool option_read_text(const Option *option, const char *text, const char *folder, void *record,
                      Error *error);
cJSON *option_write(const Option *option, const void *record);

// Each changes only what its source gives.
void options_preset(OptionTable table, void *record);
bool options_read_json(OptionTable table, const cJSON *object, const char *folder, void *record,
                       Error *error);
// The presets, and then the object.
bool options_fill(OptionTable table, const cJSON *object, void *record, Error *error);
// `environment` ends with NULL. An empty variable is ignored.
bool options_read_variables(OptionTable table, const char *const *environment, void *record,
                            Error *error);
// `--flag`, `--name VALUE` and `--name=VALUE`, in any order, until `--`. The other words go to
// `operands`, which may be `words` itself, or NULL to refuse any. Both lists end with NULL.
bool options_read_flags(OptionTable table, const char *const *words, const char **operands,
                        void *record, Error *error);

cJSON *options_write(OptionTable table, const void *record);
