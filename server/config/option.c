#include "server/config/option.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { LETTERS_MAX = 32 };

OptionName option_name(const Option *option, Spelling spelling)
{
    static const char *const PREFIXES[] = {
        [SPELL_KEY] = "", [SPELL_VARIABLE] = "GLOAM_", [SPELL_FLAG] = "--"};
    OptionName name;
    snprintf(name.text, sizeof name.text, "%s%s", PREFIXES[spelling], option->key);
    for (char *at = name.text; *at; at++) {
        if (spelling == SPELL_VARIABLE) {
            *at = (char)toupper(*at);
        } else if (spelling == SPELL_FLAG && *at == '_') {
            *at = '-';
        }
    }
    return name;
}

static int letters_of(const char *key, char *letters)
{
    int count = 0;
    for (; *key && count < LETTERS_MAX; key++) {
        if (!strchr("_- \t", *key)) {
            letters[count++] = (char)tolower((unsigned char)*key);
        }
    }
    return count;
}

// A slip adds, drops or changes a letter, or swaps two neighbours.
static int count_slips(const char *typed, const char *key)
{
    char a[LETTERS_MAX];
    char b[LETTERS_MAX];
    int rows = letters_of(typed, a);
    int columns = letters_of(key, b);
    int slips[LETTERS_MAX + 1][LETTERS_MAX + 1] = {{0}};
    for (int i = 0; i <= LETTERS_MAX; i++) {
        slips[i][0] = slips[0][i] = i;
    }
    for (int i = 1; i <= rows; i++) {
        for (int j = 1; j <= columns; j++) {
            int fewest = min_int(min_int(slips[i - 1][j], slips[i][j - 1]) + 1,
                                 slips[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            bool is_swap = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            slips[i][j] = is_swap ? min_int(fewest, slips[i - 2][j - 2] + 1) : fewest;
        }
    }
    return slips[rows][columns];
}

const Option *option_nearest(OptionTable table, const char *key, int *slips)
{
    const Option *nearest = &table.options[0];
    *slips = count_slips(key, nearest->key);
    for (int i = 1; i < table.count; i++) {
        int count = count_slips(key, table.options[i].key);
        if (count < *slips) {
            *slips = count;
            nearest = &table.options[i];
        }
    }
    return nearest;
}

static bool read_value(const Option *option, const cJSON *item, Origin origin, void *record,
                       Error *error)
{
    return option->kind->read(option, item, origin, (char *)record + option->offset, error) ||
           error_wrap(error, "%s", option_name(option, origin.spelling).text);
}

void options_preset(OptionTable table, void *record)
{
    for (int i = 0; i < table.count; i++) {
        const Option *option = &table.options[i];
        if (option->preset) {
            Error error;
            cJSON *item = cJSON_CreateString(option->preset);
            bool is_read = read_value(option, item, (Origin){0}, record, &error);
            assert(is_read);
            cJSON_Delete(item);
        }
    }
}

static const Option *find_option(OptionTable table, const char *key, Spelling spelling,
                                 Error *error)
{
    int slips = 0;
    const Option *option = option_nearest(table, key, &slips);
    if (slips > 0) {
        error_set(error, "%s%.80s: no such option; the nearest is %s",
                  spelling == SPELL_VARIABLE ? "GLOAM_" : "", key,
                  option_name(option, spelling).text);
        return NULL;
    }
    if (option->is_not_a_key && spelling == SPELL_KEY) {
        error_set(error, "%s: can be given only as a flag or a variable", option->key);
        return NULL;
    }
    return option;
}

bool options_read(OptionTable table, const cJSON *object, Origin origin, void *record, Error *error)
{
    if (!cJSON_IsObject(object)) {
        return error_set(error, "expected keys and values between { and }");
    }
    uint64_t given = 0;
    for (const cJSON *item = object->child; item; item = item->next) {
        const Option *option = find_option(table, item->string, origin.spelling, error);
        if (!option) {
            return false;
        }
        uint64_t bit = (uint64_t)1 << (option - table.options);
        if (given & bit) {
            return error_set(error, "%s: given twice; keep one",
                             option_name(option, origin.spelling).text);
        }
        given |= bit;
        if (!cJSON_IsNull(item) && !read_value(option, item, origin, record, error)) {
            return false;
        }
    }
    return true;
}

cJSON *options_write(OptionTable table, const void *record)
{
    cJSON *object = cJSON_CreateObject();
    for (int i = 0; i < table.count; i++) {
        const Option *option = &table.options[i];
        if (!option->is_not_a_key) {
            const void *value = (const char *)record + option->offset;
            cJSON_AddItemToObject(object, option->key, option->kind->write(option, value));
        }
    }
    return object;
}
