#include "common/maps/tiled/document.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "common/base/text.h"

// A template's values are read for each of its objects, so a huge one must be refused unread.
enum { ITEMS_MAX = 64, TYPED_BYTES_MAX = 4096 };

const cJSON *tiled_array(const cJSON *owner, const char *key)
{
    const cJSON *item = cJSON_GetObjectItem(owner, key);
    return cJSON_IsArray(item) ? item : NULL;
}

const char *tiled_text(const cJSON *owner, const char *key)
{
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(owner, key));
    return text ? text : "";
}

double tiled_number(const cJSON *item)
{
    return cJSON_IsNumber(item) ? item->valuedouble : 0;
}

Pixels tiled_pixels(const cJSON *owner, const char *x_key, const char *y_key)
{
    return (Pixels){tiled_number(cJSON_GetObjectItem(owner, x_key)),
                    tiled_number(cJSON_GetObjectItem(owner, y_key))};
}

bool tiled_int(const cJSON *owner, const char *key, int min, int max, int *value, Error *error)
{
    int64_t number = 0;
    if (!json_to_int(cJSON_GetObjectItem(owner, key), min, max, &number)) {
        return error_set(error, "%s: expected a whole number from %d to %d", key, min, max);
    }
    *value = (int)number;
    return true;
}

// Before Tiled 1.2, properties were the members of an object.
const char *tiled_property_name(const cJSON *property)
{
    return property->string ? property->string : tiled_text(property, "name");
}

const cJSON *tiled_property(const cJSON *owner, const char *name)
{
    const cJSON *properties = cJSON_GetObjectItem(owner, "properties");
    const cJSON *property = NULL;
    cJSON_ArrayForEach (property, properties) {
        if (text_same_name(tiled_property_name(property), name)) {
            return property->string ? property : cJSON_GetObjectItem(property, "value");
        }
    }
    return NULL;
}

// Tiled's text boxes take line breaks, which a level's text cannot hold.
static bool copy_as_one_line(char *to, size_t size, const char *from)
{
    size_t used = 0;
    bool has_gap = false;
    for (; *from; from++) {
        if (isspace((unsigned char)*from)) {
            has_gap = used > 0;
            continue;
        }
        if (used + has_gap + 1 >= size) {
            return false;
        }
        if (has_gap) {
            to[used++] = ' ';
        }
        to[used++] = *from;
        has_gap = false;
    }
    to[used] = '\0';
    return true;
}

static bool spell_scalar(const cJSON *value, char *text, size_t size, Error *error)
{
    char spelt[32] = "";
    const char *typed = cJSON_GetStringValue(value);
    if (cJSON_IsNumber(value)) {
        snprintf(spelt, sizeof spelt, "%.15g", tiled_number(value));
    } else if (cJSON_IsBool(value)) {
        TEXT_COPY(spelt, cJSON_IsTrue(value) ? "true" : "false");
    } else if (value && !typed) {
        return error_set(error, "expected text, a number, a bool or a list of those");
    }
    typed = typed ? typed : spelt;
    return (text_length_within(typed, TYPED_BYTES_MAX) < TYPED_BYTES_MAX &&
            copy_as_one_line(text, size, typed)) ||
           error_set(error, "longer than the limit of %zu bytes", size - 1);
}

static bool spell_list(const cJSON *list, char *text, size_t size, Error *error)
{
    int count = 0;
    text[0] = '\0';
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, list) {
        char word[TYPED_BYTES_MAX] = "";
        const cJSON *value = cJSON_IsObject(item) ? cJSON_GetObjectItem(item, "value") : item;
        if (!spell_scalar(value, word, size, error)) {
            return false;
        }
        size_t used = strlen(text);
        const char *comma = used > 0 && word[0] ? "," : "";
        if (++count > ITEMS_MAX ||
            (size_t)snprintf(text + used, size - used, "%s%s", comma, word) >= size - used) {
            return error_set(error, "longer than the limit of %zu bytes", size - 1);
        }
    }
    return true;
}

bool tiled_value_text(const cJSON *value, const char *name, char *text, size_t size, Error *error)
{
    bool is_spelt = (cJSON_IsArray(value) ? spell_list : spell_scalar)(value, text, size, error);
    return (is_spelt && (text_is_clean(text, (int)size) ||
                         error_set(error, "holds a control character or is not UTF-8"))) ||
           error_wrap(error, "property \"%s\"", name);
}

bool tiled_value_flag(const cJSON *value, const char *name, bool *flag, Error *error)
{
    static const struct {
        const char *word;
        bool flag;
    } WORDS[] = {{"", false},    {"false", false}, {"no", false}, {"0", false},
                 {"true", true}, {"yes", true},    {"1", true}};
    char text[64];
    if (!tiled_value_text(value, name, text, sizeof text, error)) {
        return false;
    }
    for (int i = 0; i < COUNT_OF(WORDS); i++) {
        if (text_same_name(text, WORDS[i].word)) {
            *flag = WORDS[i].flag;
            return true;
        }
    }
    return error_set(error, "property \"%s\": expected true or false, not \"%s\"", name, text);
}
