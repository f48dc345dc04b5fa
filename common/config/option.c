#include "common/config/option.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define VARIABLE_PREFIX "GLOAM_"

enum { LETTERS_MAX = 32 };

OptionName option_name(const Option *option, Spelling spelling)
{
    static const char *const PREFIXES[] = {
        [SPELL_KEY] = "", [SPELL_VARIABLE] = VARIABLE_PREFIX, [SPELL_FLAG] = "--"};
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
int option_slips(const char *typed, const char *name)
{
    char a[LETTERS_MAX];
    char b[LETTERS_MAX];
    int rows = letters_of(typed, a);
    int columns = letters_of(name, b);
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

bool option_is_meant(const Option *option, const char *typed)
{
    return option_slips(typed, option->key) <= (int)strlen(option->key) / 4;
}

static const Option *find_nearest(OptionTable table, const char *key)
{
    const Option *nearest = table.options;
    for (const Option *option = nearest + 1; option < table.options + table.count; option++) {
        if (option_slips(key, option->key) < option_slips(key, nearest->key)) {
            nearest = option;
        }
    }
    return nearest;
}

static bool read_item(const Option *option, const cJSON *item, const char *folder, void *record,
                      Error *error)
{
    OptionInput input = {option, item, cJSON_IsString(item) ? item->valuestring : "", folder};
    return option->kind->read(&input, (char *)record + option->offset, error);
}

bool option_read_text(const Option *option, const char *text, const char *folder, void *record,
                      Error *error)
{
    cJSON *item = cJSON_CreateStringReference(text);
    bool is_read = read_item(option, item, folder, record, error);
    cJSON_Delete(item);
    return is_read;
}

void options_preset(OptionTable table, void *record)
{
    for (const Option *option = table.options; option < table.options + table.count; option++) {
        Error error;
        bool is_read =
            !option->preset || option_read_text(option, option->preset, NULL, record, &error);
        assert(is_read);
    }
}

// One pass over one source.
typedef struct {
    OptionTable table;
    Spelling spelling;
    uint64_t given;
} Source;

static bool fail_in(const Source *source, const Option *option, Error *error)
{
    return error_wrap(error, "%s", option_name(option, source->spelling).text);
}

// Checks that `typed` spells the option, and that the source has not given it before.
static bool claim(Source *source, const Option *option, const char *typed, Error *error)
{
    OptionName name = option_name(option, source->spelling);
    if (option_slips(typed, name.text) > 0) {
        return error_set(error, "%.80s: no such option; the nearest is %s", typed, name.text);
    }
    uint64_t bit = (uint64_t)1 << (option - source->table.options);
    bool is_first = !(source->given & bit);
    source->given |= bit;
    return is_first || error_set(error, "%s: given twice; keep one", name.text);
}

bool options_read_json(OptionTable table, const cJSON *object, const char *folder, void *record,
                       Error *error)
{
    if (!cJSON_IsObject(object)) {
        return error_set(error, "expected keys and values between { and }");
    }
    Source source = {table, SPELL_KEY, 0};
    for (const cJSON *item = object->child; item; item = item->next) {
        const Option *option = find_nearest(table, item->string);
        if (!claim(&source, option, item->string, error)) {
            return false;
        }
        if (option->is_not_a_key || option->kind == &FLAG_KIND) {
            return error_set(error, "%s: can be given only as a flag", option->key);
        }
        if (!cJSON_IsNull(item) && !read_item(option, item, folder, record, error)) {
            return fail_in(&source, option, error);
        }
    }
    return true;
}

bool options_fill(OptionTable table, const cJSON *object, void *record, Error *error)
{
    options_preset(table, record);
    return options_read_json(table, object, NULL, record, error);
}

// Splits KEY=VALUE. Returns the value, or NULL if there is none.
static const char *split_pair(const char *pair, OptionName *key)
{
    size_t length = strcspn(pair, "=");
    snprintf(key->text, sizeof key->text, "%.*s", (int)length, pair);
    return pair[length] ? pair + length + 1 : NULL;
}

// Other programs' variables may share our prefix, so only a near miss counts as a misspelling.
bool options_read_variables(OptionTable table, const char *const *environment, void *record,
                            Error *error)
{
    Source source = {table, SPELL_VARIABLE, 0};
    for (; *environment; environment++) {
        OptionName name;
        const char *value = split_pair(*environment, &name);
        if (!value || !*value || strstr(name.text, VARIABLE_PREFIX) != name.text) {
            continue;
        }
        const char *key = name.text + strlen(VARIABLE_PREFIX);
        const Option *option = find_nearest(table, key);
        if (option->kind == &FLAG_KIND || !option_is_meant(option, key)) {
            continue;
        }
        if (!claim(&source, option, name.text, error)) {
            return false;
        }
        if (!option_read_text(option, value, NULL, record, error)) {
            return fail_in(&source, option, error);
        }
    }
    return true;
}

size_t option_flag_dashes(const char *word)
{
    size_t dashes = strspn(word, "-");
    bool has_spaces = word[strcspn(word, "= ")] == ' ';
    return dashes <= 2 && isalpha((unsigned char)word[dashes]) && !has_spaces ? dashes : 0;
}

// `*rest` is the words that follow the flag. It moves past the value, if that is one of them.
static bool read_flag(const Option *option, const char *value, const char *const **rest,
                      void *record, Error *error)
{
    bool takes_value = option->kind != &FLAG_KIND;
    if (value && !takes_value) {
        return error_set(error, "takes no value");
    }
    if (!value && takes_value && **rest && option_flag_dashes(**rest) != 2) {
        value = *(*rest)++;
    }
    if (!value && takes_value && option->kind != &SWITCH_KIND) {
        return error_set(error, "needs a value");
    }
    return option_read_text(option, value ? value : "on", NULL, record, error);
}

bool options_read_flags(OptionTable table, const char *const *words, const char **operands,
                        void *record, Error *error)
{
    Source source = {table, SPELL_FLAG, 0};
    bool are_flags_over = false;
    int count = 0;
    while (*words) {
        const char *word = *words++;
        OptionName key;
        const char *value = split_pair(strcmp(word, "-h") == 0 ? "--help" : word, &key);
        const Option *option = find_nearest(table, key.text);
        bool is_text = table.takes_text && count > 0 &&
                       (option_flag_dashes(word) != 2 || !option_is_meant(option, key.text));
        bool is_within_text = table.takes_text && count > 1;
        if (!are_flags_over && !is_within_text && strcmp(word, "--") == 0) {
            are_flags_over = true;
        } else if (are_flags_over || is_text || !option_flag_dashes(word)) {
            if (!operands) {
                return error_set(error, "%.80s: expected an option; see --help", word);
            }
            operands[count++] = word;
        } else if (!claim(&source, option, key.text, error)) {
            return false;
        } else if (!read_flag(option, value, &words, record, error)) {
            return fail_in(&source, option, error);
        }
    }
    if (operands) {
        operands[count] = NULL;
    }
    return true;
}

cJSON *option_write(const Option *option, const void *record)
{
    const void *value = (const char *)record + option->offset;
    return option->kind->write && !option->is_not_a_key ? option->kind->write(option, value) : NULL;
}

cJSON *options_write(OptionTable table, const void *record)
{
    cJSON *object = cJSON_CreateObject();
    for (const Option *option = table.options; option < table.options + table.count; option++) {
        cJSON_AddItemToObject(object, option->key, option_write(option, record));
    }
    return object;
}
