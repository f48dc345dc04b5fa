#include "common/base/json_keys.h"

#include <string.h>
#include <strings.h>

#include "common/base/text.h"

static bool is_listed(const JsonKeys *keys, const char *name)
{
    for (int i = 0; i < keys->number_count; i++) {
        if (strcasecmp(keys->numbers[i].name, name) == 0) {
            return true;
        }
    }
    for (int i = 0; i < COUNT_OF(keys->others) && keys->others[i]; i++) {
        if (strcasecmp(keys->others[i], name) == 0) {
            return true;
        }
    }
    return false;
}

static bool read_number(const cJSON *object, const NumberKey *key, void *record, Error *error)
{
    const cJSON *item = cJSON_GetObjectItem(object, key->name);
    float value = item ? (float)cJSON_GetNumberValue(item) : key->preset;
    if (!(value >= key->min && value <= key->max)) {
        return error_set(error, "%s: expected a number from %g to %g", key->name, key->min,
                         key->max);
    }
    memcpy((char *)record + key->offset, &value, sizeof value);
    return true;
}

bool json_read_keys(const cJSON *object, const JsonKeys *keys, void *record, Error *error)
{
    if (!cJSON_IsObject(object)) {
        return error_set(error, "expected an object");
    }
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, object) {
        if (!is_listed(keys, item->string)) {
            return error_set(error, "%s: not a known key", item->string);
        }
        if (cJSON_GetObjectItem(object, item->string) != item) {
            return error_set(error, "%s: given twice", item->string);
        }
    }
    for (int i = 0; i < keys->number_count; i++) {
        if (!read_number(object, &keys->numbers[i], record, error)) {
            return false;
        }
    }
    return true;
}

bool json_read_choice(const cJSON *object, const char *key, const char *const *names, int count,
                      int *choice, Error *error)
{
    const cJSON *item = cJSON_GetObjectItem(object, key);
    const char *name = item ? cJSON_GetStringValue(item) : names[0];
    for (int i = 0; name && i < count; i++) {
        if (text_same_name(name, names[i])) {
            *choice = i;
            return true;
        }
    }
    return error_set(error, "%s: expected a name such as \"%s\"", key, names[count - 1]);
}

bool json_read_text(const cJSON *object, const char *key, char *text, size_t size, Error *error)
{
    const char *found = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    if (!found || strlen(found) >= size || !text_is_clean(found, (int)size)) {
        return error_set(error, "%s: expected a line of text under %zu bytes", key, size);
    }
    text_copy(text, size, found);
    return true;
}

bool json_read_list(const cJSON *object, const char *key, int count_max, JsonItemReader *read,
                    void *context, Error *error)
{
    const cJSON *list = cJSON_GetObjectItem(object, key);
    if (list && (!cJSON_IsArray(list) || cJSON_GetArraySize(list) > count_max)) {
        return error_set(error, "%s: expected a list of at most %d", key, count_max);
    }
    int index = 0;
    const cJSON *item = NULL;
    cJSON_ArrayForEach (item, list) {
        if (!read(item, context, error)) {
            return error_wrap(error, "%s[%d]", key, index);
        }
        index++;
    }
    return true;
}
