#include "client/app/profile.h"

#include <string.h>

#include "client/app/bindings_json.h"
#include "common/base/text.h"

typedef struct Setting Setting;

// How one type of value is read and written.
typedef struct {
    bool (*read)(const Setting *setting, const cJSON *item, void *value, Error *error);
    cJSON *(*write)(const void *value);
} Format;

struct Setting {
    const char *key;
    const Format *format;
    size_t offset;
    int min, max; // Of a number, or of the characters in a text.
};

static bool read_flag(const Setting *setting, const cJSON *item, void *value, Error *error)
{
    (void)setting;
    *(bool *)value = cJSON_IsTrue(item);
    return cJSON_IsBool(item) || error_set(error, "expected true or false");
}

static cJSON *write_flag(const void *value)
{
    return cJSON_CreateBool(*(const bool *)value);
}

static bool read_number(const Setting *setting, const cJSON *item, void *value, Error *error)
{
    int64_t number = 0;
    if (!json_to_int(item, setting->min, setting->max, &number)) {
        return error_set(error, "expected a whole number from %d to %d", setting->min,
                         setting->max);
    }
    *(int *)value = (int)number;
    return true;
}

static cJSON *write_number(const void *value)
{
    return cJSON_CreateNumber(*(const int *)value);
}

static bool read_text(const Setting *setting, const cJSON *item, void *value, Error *error)
{
    const char *text = cJSON_GetStringValue(item);
    if (!text || !text_is_clean(text, setting->max)) {
        return error_set(error, "expected UTF-8 text of at most %d characters", setting->max);
    }
    memcpy(value, text, strlen(text) + 1);
    return true;
}

static cJSON *write_text(const void *value)
{
    return cJSON_CreateString(value);
}

static bool read_addresses(const Setting *setting, const cJSON *item, void *value, Error *error)
{
    if (!cJSON_IsArray(item) || cJSON_GetArraySize(item) > ADDRESSES_MAX) {
        return error_set(error, "expected a list of at most %d addresses", ADDRESSES_MAX);
    }
    AddressList *list = value;
    const cJSON *address = NULL;
    cJSON_ArrayForEach (address, item) {
        if (!read_text(setting, address, list->items[list->count++], error)) {
            return false;
        }
    }
    return true;
}

static cJSON *write_addresses(const void *value)
{
    const AddressList *list = value;
    cJSON *array = cJSON_CreateArray();
    for (int i = 0; i < list->count; i++) {
        cJSON_AddItemToArray(array, write_text(list->items[i]));
    }
    return array;
}

static bool is_repeated(const cJSON *object, const cJSON *member)
{
    const cJSON *first = object->child;
    while (!text_same_name(first->string, member->string)) {
        first = first->next;
    }
    return first != member;
}

static bool read_bindings(const Setting *setting, const cJSON *item, void *value, Error *error)
{
    (void)setting;
    return bindings_from_json(value, item, error);
}

static cJSON *write_bindings(const void *value)
{
    return bindings_to_json(value);
}

static const Format FLAG = {read_flag, write_flag};
static const Format NUMBER = {read_number, write_number};
static const Format TEXT = {read_text, write_text};
static const Format ADDRESSES = {read_addresses, write_addresses};
static const Format BINDINGS = {read_bindings, write_bindings};

#define AT(member) offsetof(Profile, member)

static const Setting SETTINGS[] = {
    {"name", &TEXT, AT(name), 0, NAME_CHARS_MAX},
    {"initials", &TEXT, AT(initials), 0, INITIALS_CHARS},
    {"full_screen", &FLAG, AT(is_full_screen), 0, 0},
    {"frame_cap", &NUMBER, AT(frame_cap), 0, FRAME_CAP_MAX},
    {"reduced_motion", &FLAG, AT(is_motion_reduced), 0, 0},
    {"effects_volume", &NUMBER, AT(effects_volume), 0, 100},
    {"music_volume", &NUMBER, AT(music_volume), 0, 100},
    {"rumble", &FLAG, AT(has_rumble), 0, 0},
    {"dead_zone", &NUMBER, AT(dead_zone), 0, DEAD_ZONE_MAX},
    {"tilt_by_motion", &FLAG, AT(tilts_by_motion), 0, 0},
    {"tilt_sensitivity", &NUMBER, AT(tilt_sensitivity), TILT_SENSITIVITY_MIN, TILT_SENSITIVITY_MAX},
    {"tilt_rest_x", &NUMBER, AT(tilt_rest_x), -180, 180},
    {"tilt_rest_y", &NUMBER, AT(tilt_rest_y), -180, 180},
    {"seen_intro", &FLAG, AT(has_seen_intro), 0, 0},
    {"level_reached", &NUMBER, AT(level_reached), 1, STAGE_MAX},
    {"favourites", &ADDRESSES, AT(favourites), 0, ADDRESS_CHARS_MAX},
    {"recent", &ADDRESSES, AT(recent), 0, ADDRESS_CHARS_MAX},
    {"bindings", &BINDINGS, AT(bindings), 0, 0},
};

Profile profile_default(void)
{
    return (Profile){
        .name = "Lamplighter",
        .frame_cap = FRAME_CAP_VSYNC,
        .effects_volume = 80,
        .music_volume = 60,
        .has_rumble = true,
        .dead_zone = 20,
        .tilt_sensitivity = 100,
        .level_reached = 1,
        .bindings = bindings_default(),
    };
}

static bool read_setting(Profile *profile, const cJSON *item, Error *error)
{
    for (const Setting *setting = SETTINGS; setting < SETTINGS + COUNT_OF(SETTINGS); setting++) {
        if (text_same_name(item->string, setting->key)) {
            return setting->format->read(setting, item, (char *)profile + setting->offset, error);
        }
    }
    return text_same_name(item->string, "version") || error_set(error, "no such setting");
}

bool profile_from_json(Profile *profile, const cJSON *json, Error *error)
{
    if (!cJSON_IsObject(json)) {
        return error_set(error, "expected an object of settings");
    }
    const cJSON *item = cJSON_GetObjectItem(json, "version");
    int64_t version = PROFILE_VERSION;
    if (item && !json_to_int(item, 1, INT32_MAX, &version)) {
        return error_set(error, "version: expected a whole number from 1");
    }
    if (version > PROFILE_VERSION) {
        return error_set(error, "version: written by a newer Gloam");
    }
    Profile read = profile_default();
    cJSON_ArrayForEach (item, json) {
        if (is_repeated(json, item)) {
            return error_set(error, "%s: given twice", item->string);
        }
        if (!read_setting(&read, item, error)) {
            return error_wrap(error, "%s", item->string);
        }
    }
    *profile = read;
    return true;
}

cJSON *profile_to_json(const Profile *profile)
{
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "version", PROFILE_VERSION);
    for (const Setting *setting = SETTINGS; setting < SETTINGS + COUNT_OF(SETTINGS); setting++) {
        cJSON_AddItemToObject(json, setting->key,
                              setting->format->write((const char *)profile + setting->offset));
    }
    return json;
}
