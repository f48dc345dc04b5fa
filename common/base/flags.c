#include "common/base/flags.h"

#include <string.h>

#include "common/base/text.h"

static const Flag *find_flag(const Flag *flags, int count, const char *name, size_t length)
{
    for (int i = 0; i < count; i++) {
        if (strlen(flags[i].name) == length && strncmp(name, flags[i].name, length) == 0) {
            return &flags[i];
        }
    }
    return NULL;
}

static bool set_flag(const Flag *flag, const char *value, Error *error)
{
    if (flag->is_given) {
        *flag->is_given = true;
        return !value || error_set(error, "%s: takes no value", flag->name);
    }
    if (!value) {
        return error_set(error, "%s: needs a value", flag->name);
    }
    if (flag->text) {
        *flag->text = value;
        return true;
    }
    return text_to_int(value, flag->min, flag->max, flag->number) ||
           error_set(error, "%s: expected a whole number from %d to %d, not \"%s\"", flag->name,
                     flag->min, flag->max, value);
}

bool flags_read(const Flag *flags, int count, const char **words, Error *error)
{
    const char **operands = words;
    while (*words) {
        const char *word = *words++;
        if (word[0] != '-') {
            *operands++ = word;
            continue;
        }
        size_t length = strcspn(word, "=");
        const Flag *flag = find_flag(flags, count, word, length);
        if (!flag) {
            return error_set(error, "%s: no such option", word);
        }
        const char *value = word[length] ? word + length + 1 : NULL;
        if (!value && !flag->is_given && *words) {
            value = *words++;
        }
        if (!set_flag(flag, value, error)) {
            return false;
        }
    }
    *operands = NULL;
    return true;
}
