// The kinds of option that any program may use.
#include <string.h>

#include "common/base/text.h"
#include "common/config/duration.h"
#include "common/config/option.h"
#include "common/platform/file.h"

#define HIDDEN "(hidden)"

bool option_expected(const OptionInput *input, Error *error, const char *format, ...)
{
    char expected[128];
    TEXT_FORMAT_ARGUMENTS(expected, format);
    char *given = cJSON_PrintUnformatted(input->item);
    error_set(error, "expected %s, not %.80s", expected, given);
    cJSON_free(given);
    return false;
}

// The size of the invisible character at `text`, such as pasting leaves; 0 for any other.
static size_t blank_size(const char *text)
{
    static const char *const BLANKS[] = {" ", "\t", "\r", "\n", "\u00A0", "\u200B", "\uFEFF"};
    for (int i = 0; i < COUNT_OF(BLANKS); i++) {
        if (strncmp(text, BLANKS[i], strlen(BLANKS[i])) == 0) {
            return strlen(BLANKS[i]);
        }
    }
    return 0;
}

// A Path, as the longest of values.
static Path trim(const char *text)
{
    while (blank_size(text)) {
        text += blank_size(text);
    }
    Path trimmed = path_of(text);
    char *end = trimmed.text;
    for (char *at = end; *at;) {
        size_t blank = blank_size(at);
        at += blank ? blank : 1;
        end = blank ? end : at;
    }
    *end = '\0';
    return trimmed;
}

static bool take_text(const Option *option, const cJSON *item, const char *text, char *value,
                      size_t size, Error *error)
{
    if (!cJSON_IsString(item)) {
        return error_set(error, "expected text in double quotes");
    }
    if (!text_is_clean(text, INT32_MAX)) {
        return error_set(error, "expected one line of UTF-8 text, without control characters");
    }
    if (!text_is_clean(text, option->max)) {
        return error_set(error, "longer than the limit of %d characters", option->max);
    }
    if (option->min > 0 && !trim(text).text[0]) {
        return error_set(error, "cannot be empty");
    }
    text_copy(value, size, text);
    return strlen(text) < size || error_set(error, "longer than the limit of %zu bytes", size - 1);
}

static bool read_text(const OptionInput *input, void *value, Error *error)
{
    return take_text(input->option, input->item, input->text, value, input->option->size, error);
}

static cJSON *write_text(const Option *option, const void *value)
{
    (void)option;
    return cJSON_CreateString(value);
}

// Nobody could guess a blank at either end, and blanks alone must not come to mean no password.
static bool read_secret(const OptionInput *input, void *value, Error *error)
{
    Path secret = trim(input->text);
    if (strcmp(secret.text, HIDDEN) == 0) {
        return error_set(error, "--print-config hid this; put the real one back");
    }
    if (input->text[0] && !secret.text[0]) {
        return error_set(error, "holds nothing but spaces");
    }
    return take_text(input->option, input->item, secret.text, value, input->option->size, error);
}

static cJSON *write_secret(const Option *option, const void *value)
{
    return write_text(option, *(const char *)value ? HIDDEN : "");
}

// One text stands for a list of one.
static bool read_text_list(const OptionInput *input, void *value, Error *error)
{
    const Option *option = input->option;
    bool is_list = cJSON_IsArray(input->item);
    int count = is_list ? cJSON_GetArraySize(input->item) : 1;
    if ((size_t)count * option->item_size > option->size) {
        return error_set(error, "more than the limit of %zu", option->size / option->item_size);
    }
    memcpy((char *)value - option->offset + option->count_offset, &count, sizeof count);
    for (int i = 0; i < count; i++) {
        const cJSON *item = is_list ? cJSON_GetArrayItem(input->item, i) : input->item;
        char *text = (char *)value + (size_t)i * option->item_size;
        if (!take_text(option, item, item->valuestring, text, option->item_size, error)) {
            return false;
        }
    }
    return true;
}

static cJSON *write_text_list(const Option *option, const void *value)
{
    int count = 0;
    memcpy(&count, (const char *)value - option->offset + option->count_offset, sizeof count);
    cJSON *list = cJSON_CreateArray();
    for (size_t i = 0; i < (size_t)count; i++) {
        cJSON_AddItemToArray(list, cJSON_CreateString((const char *)value + i * option->item_size));
    }
    return list;
}

static bool read_number(const OptionInput *input, void *value, Error *error)
{
    const Option *option = input->option;
    int64_t number = 0;
    if (json_to_int(input->item, option->min, option->max, &number)) {
        *(int *)value = (int)number;
        return true;
    }
    return text_to_int(trim(input->text).text, option->min, option->max, value) ||
           option_expected(input, error, "a whole number from %d to %d", option->min, option->max);
}

static bool read_real(const OptionInput *input, void *value, Error *error)
{
    const Option *option = input->option;
    cJSON *quoted = cJSON_ParseWithOpts(input->text, NULL, true);
    float number = (float)cJSON_GetNumberValue(quoted ? quoted : input->item);
    cJSON_Delete(quoted);
    *(float *)value = number;
    return (number >= option->least && number <= option->most) ||
           option_expected(input, error, "a number from %g to %g", option->least, option->most);
}

static bool read_seconds(const OptionInput *input, void *value, Error *error)
{
    const Option *option = input->option;
    int64_t seconds = 0;
    if (!input->text[strspn(input->text, "-0123456789. ")]) {
        return read_number(input, value, error);
    }
    if (!duration_read(input->text, &seconds, error)) {
        return false;
    }
    *(int *)value = (int)seconds;
    return (seconds >= option->min && seconds <= option->max) ||
           option_expected(input, error, "%d to %d seconds", option->min, option->max);
}

static cJSON *write_number(const Option *option, const void *value)
{
    (void)option;
    return cJSON_CreateNumber(*(const int *)value);
}

static bool read_switch(const OptionInput *input, void *value, Error *error)
{
    static const char *const WORDS[] = {"false", "true", "off", "on", "no", "yes", "0", "1"};
    char *printed = cJSON_PrintUnformatted(input->item);
    const char *word = cJSON_IsString(input->item) ? input->text : printed;
    int found = 0;
    while (found < COUNT_OF(WORDS) && !text_same_name(word, WORDS[found])) {
        found++;
    }
    cJSON_free(printed);
    *(bool *)value = found % 2;
    return found < COUNT_OF(WORDS) || option_expected(input, error, "true or false (or on or off)");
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

static bool read_choice(const OptionInput *input, void *value, Error *error)
{
    for (int i = 0; i <= input->option->max; i++) {
        if (option_slips(trim(input->text).text, input->option->choice_name(i)) == 0) {
            *(int *)value = i;
            return true;
        }
    }
    return option_expected(input, error, "%s", option_choices(input->option).text);
}

static cJSON *write_choice(const Option *option, const void *value)
{
    return cJSON_CreateString(option->choice_name(*(const int *)value));
}

// No shell has seen a path in a file, or one after "--flag=".
static bool expand_home(Path *path, Error *error)
{
    size_t length = strcspn(path->text, "/\\");
    ShortText first = short_text("%.*s", (int)length, path->text);
    if (strcmp(first.text, "~") != 0 && strcmp(first.text, "$HOME") != 0 &&
        strcmp(first.text, "${HOME}") != 0) {
        return error_set(error, "%s: only ~ and $HOME are understood; give the full path",
                         first.text);
    }
    Path home = path_of_home();
    text_append(home.text, sizeof home.text, "", home.text[0] ? path->text + length : "");
    *path = home;
    return home.text[0] || error_set(error, NO_HOME);
}

static bool read_path(const OptionInput *input, void *value, Error *error)
{
    // Leaves room for the names of the files that go inside a folder.
    enum { PATH_BYTES_MAX = sizeof(Path) - 256 };
    if (!cJSON_IsString(input->item)) {
        return option_expected(input, error, "a path in double quotes");
    }
    Path *path = value;
    *path = path_of(input->text);
    if ((path->text[0] == '~' || path->text[0] == '$') && !expand_home(path, error)) {
        return false;
    }
    if (input->folder && path->text[0] && !path_is_absolute(path->text)) {
        *path = path_join(input->folder, input->text);
    }
    return strlen(path->text) <= PATH_BYTES_MAX ||
           error_set(error, "longer than the limit of %d bytes", PATH_BYTES_MAX);
}

// With a limit, the word must be good text too.
static bool read_word(const OptionInput *input, void *value, Error *error)
{
    Path unused;
    *(const char **)value = input->text;
    return input->option->max == 0 ||
           take_text(input->option, input->item, input->text, unused.text, sizeof unused, error);
}

static bool read_nothing(const OptionInput *input, void *value, Error *error)
{
    (void)input, (void)value, (void)error;
    return true;
}

const OptionKind TEXT_KIND = {"TEXT", read_text, write_text};
const OptionKind SECRET_KIND = {"TEXT", read_secret, write_secret};
const OptionKind TEXT_LIST_KIND = {"LIST", read_text_list, write_text_list};
const OptionKind NUMBER_KIND = {"N", read_number, write_number};
const OptionKind REAL_KIND = {"X", read_real, NULL};
const OptionKind SECONDS_KIND = {"TIME", read_seconds, write_number};
const OptionKind CHOICE_KIND = {NULL, read_choice, write_choice};
const OptionKind SWITCH_KIND = {"on|off", read_switch, write_switch};
const OptionKind PATH_KIND = {"PATH", read_path, write_text};
const OptionKind CALLERS_KIND = {"JSON", read_nothing, NULL};
const OptionKind FLAG_KIND = {"", read_switch, NULL};
const OptionKind WORD_KIND = {"TEXT", read_word, NULL};
