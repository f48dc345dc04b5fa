// The plain kinds of option: text, numbers, switches, choices, paths and addresses.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/file.h"
#include "common/base/text.h"
#include "protocol/link/address.h"
#include "server/config/option.h"

#define HIDDEN "(hidden)"

static const char *text_of(const cJSON *item)
{
    return cJSON_IsString(item) ? item->valuestring : "";
}

// Says what was given instead. Not for secrets.
static bool fail_expecting(const char *expected, const cJSON *item, Error *error)
{
    char *given = cJSON_PrintUnformatted(item);
    error_set(error, "expected %s, not %.80s", expected, given);
    cJSON_free(given);
    return false;
}

static bool read_text(const Option *option, const cJSON *item, Origin origin, void *value,
                      Error *error)
{
    (void)origin;
    if (!cJSON_IsString(item)) {
        return error_set(error, "expected text in double quotes");
    }
    const char *text = item->valuestring;
    if (!text_is_clean(text, INT32_MAX)) {
        return error_set(error, "expected one line of UTF-8 text, without control characters");
    }
    if (!text_is_clean(text, option->max)) {
        return error_set(error, "longer than the limit of %d characters", option->max);
    }
    if (option->min > 0 && text_same_name(text, "")) {
        return error_set(error, "cannot be empty");
    }
    text_copy(value, option->size, text);
    return true;
}

static cJSON *write_text(const Option *option, const void *value)
{
    (void)option;
    return cJSON_CreateString(value);
}

static bool read_secret(const Option *option, const cJSON *item, Origin origin, void *value,
                        Error *error)
{
    if (strcmp(text_of(item), HIDDEN) == 0) {
        return error_set(error, "--print-config hid this; put the real one back");
    }
    return read_text(option, item, origin, value, error);
}

static cJSON *write_secret(const Option *option, const void *value)
{
    return write_text(option, *(const char *)value ? HIDDEN : "");
}

static bool to_number(const Option *option, const cJSON *item, int *value)
{
    int64_t number = 0;
    if (json_to_int(item, option->min, option->max, &number)) {
        *value = (int)number;
        return true;
    }
    return text_to_int(text_of(item), option->min, option->max, value);
}

static bool read_number(const Option *option, const cJSON *item, Origin origin, void *value,
                        Error *error)
{
    (void)origin;
    char expected[64];
    snprintf(expected, sizeof expected, "a whole number from %d to %d", option->min, option->max);
    return to_number(option, item, value) || fail_expecting(expected, item, error);
}

// One end of the range or the other.
static bool read_rate(const Option *option, const cJSON *item, Origin origin, void *value,
                      Error *error)
{
    (void)origin;
    int *rate = value;
    char expected[64];
    snprintf(expected, sizeof expected, "%d or %d", option->min, option->max);
    return (to_number(option, item, rate) && (*rate == option->min || *rate == option->max)) ||
           fail_expecting(expected, item, error);
}

static cJSON *write_number(const Option *option, const void *value)
{
    (void)option;
    return cJSON_CreateNumber(*(const int *)value);
}

static bool read_switch(const Option *option, const cJSON *item, Origin origin, void *value,
                        Error *error)
{
    static const char *const WORDS[] = {"false", "true", "off", "on", "no", "yes", "0", "1"};
    (void)option;
    (void)origin;
    char *printed = cJSON_PrintUnformatted(item);
    const char *word = cJSON_IsString(item) ? item->valuestring : printed;
    int found = 0;
    while (found < COUNT_OF(WORDS) && !text_same_name(word, WORDS[found])) {
        found++;
    }
    cJSON_free(printed);
    *(bool *)value = found % 2;
    return found < COUNT_OF(WORDS) || fail_expecting("true or false (or on or off)", item, error);
}

static cJSON *write_switch(const Option *option, const void *value)
{
    (void)option;
    return cJSON_CreateBool(*(const bool *)value);
}

OptionName option_choices(const Option *option)
{
    OptionName list = {""};
    for (int i = 0; i <= option->max; i++) {
        text_append(list.text, sizeof list.text, "|", option->choice_name(i));
    }
    return list;
}

static bool read_choice(const Option *option, const cJSON *item, Origin origin, void *value,
                        Error *error)
{
    (void)origin;
    int choice = text_find_name(text_of(item), option->choice_name, option->max + 1);
    if (choice < 0) {
        return fail_expecting(option_choices(option).text, item, error);
    }
    *(int *)value = choice;
    return true;
}

static cJSON *write_choice(const Option *option, const void *value)
{
    return cJSON_CreateString(option->choice_name(*(const int *)value));
}

static bool read_path(const Option *option, const cJSON *item, Origin origin, void *value,
                      Error *error)
{
    // Leaves room for the names of the files that go inside a folder.
    enum { PATH_BYTES_MAX = sizeof(Path) - 256 };
    (void)option;
    if (!cJSON_IsString(item)) {
        return fail_expecting("a path in double quotes", item, error);
    }
    const char *text = item->valuestring;
    const char *home = getenv("HOME");
    Path *path = value;
    if (home && strncmp(text, "~/", 2) == 0) {
        *path = path_join(home, text + 2);
    } else if (origin.folder && text[0] && text[0] != '/') {
        *path = path_join(origin.folder, text);
    } else {
        *path = path_of(text);
    }
    return strlen(path->text) <= PATH_BYTES_MAX ||
           error_set(error, "longer than the limit of %d bytes", PATH_BYTES_MAX);
}

static bool read_address(const Option *option, const cJSON *item, Origin origin, void *value,
                         Error *error)
{
    (void)option;
    (void)origin;
    const char *text = text_same_name(text_of(item), "localhost") ? "127.0.0.1" : text_of(item);
    return address_host_from_text(text, value) ||
           fail_expecting("an IPv4 address such as 127.0.0.1, without a port", item, error);
}

static cJSON *write_address(const Option *option, const void *value)
{
    return write_text(option, address_host_text((Address){.host = *(const uint32_t *)value}).text);
}

const OptionKind TEXT_KIND = {"TEXT", read_text, write_text};
const OptionKind SECRET_KIND = {"TEXT", read_secret, write_secret};
const OptionKind NUMBER_KIND = {"N", read_number, write_number};
const OptionKind RATE_KIND = {"30|60", read_rate, write_number};
const OptionKind SWITCH_KIND = {"on|off", read_switch, write_switch};
const OptionKind CHOICE_KIND = {NULL, read_choice, write_choice};
const OptionKind PATH_KIND = {"PATH", read_path, write_text};
const OptionKind ADDRESS_KIND = {"ADDRESS", read_address, write_address};
