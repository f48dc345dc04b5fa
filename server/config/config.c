#include "server/config/config.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "server/config/option.h"

#define VARIABLE_PREFIX "GLOAM_"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

enum { PASSWORD_FILE_BYTES_MAX = 4096 };

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

// Splits KEY=VALUE. Returns the value, or NULL if there is none.
static const char *split_pair(const char *pair, OptionName *key)
{
    const char *equals = strchrnul(pair, '=');
    snprintf(key->text, sizeof key->text, "%.*s", (int)(equals - pair), pair);
    return *equals ? equals + 1 : NULL;
}

// Other programs' variables may share our prefix, so only a near miss counts as a misspelling.
static void collect_variables(const char *const *environment, cJSON *variables)
{
    for (; *environment; environment++) {
        if (starts_with(*environment, VARIABLE_PREFIX)) {
            OptionName key;
            const char *value = split_pair(*environment + strlen(VARIABLE_PREFIX), &key);
            int slips = 0;
            const Option *option = option_nearest(SERVER_OPTIONS, key.text, &slips);
            if (value && *value && slips <= (int)strlen(option->key) / 4) {
                cJSON_AddStringToObject(variables, key.text, value);
            }
        }
    }
}

static bool collect_flags(const char *const *words, cJSON *flags, Error *error)
{
    for (; *words; words++) {
        if (words[0][0] != '-') {
            return error_set(error, "%s: expected an option, such as --port 27415; see --help",
                             *words);
        }
        OptionName key;
        const char *value = split_pair(*words, &key);
        if (!value && words[1] && !starts_with(words[1], "--")) {
            value = *++words;
        }
        int slips = 0;
        const Option *option = option_nearest(SERVER_OPTIONS, key.text, &slips);
        if (!value && slips == 0 && option->kind != &SWITCH_KIND) {
            return error_set(error, "%s: needs a value", key.text);
        }
        cJSON_AddStringToObject(flags, key.text, value ? value : "on");
    }
    return true;
}

static bool read_overrides(const cJSON *variables, const cJSON *flags, Config *config, Error *error)
{
    return options_read(SERVER_OPTIONS, variables, (Origin){SPELL_VARIABLE, NULL}, config, error) &&
           options_read(SERVER_OPTIONS, flags, (Origin){SPELL_FLAG, NULL}, config, error);
}

static bool read_file(Config *config, Error *error)
{
    cJSON *root = json_load(config->file.text, error);
    if (!root) {
        return false;
    }
    Path path = config->file;
    Origin origin = {SPELL_KEY, dirname(path.text)};
    bool is_read = options_read(SERVER_OPTIONS, root, origin, config, error);
    cJSON_Delete(root);
    return is_read || error_wrap(error, "%s", config->file.text);
}

static bool read_password_file(Config *config, Error *error)
{
    const char *path = config->password_file.text;
    if (config->settings.password[0]) {
        return error_set(error, "password and password_file are both given; keep one");
    }
    size_t size = 0;
    char *text = file_read(path, PASSWORD_FILE_BYTES_MAX, &size, error);
    if (!text) {
        return error_wrap(error, "password_file");
    }
    char *line = text + (starts_with(text, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0);
    line[strcspn(line, "\r\n")] = '\0';
    bool is_good = line[0] && text_is_clean(line, PASSWORD_CHARS_MAX);
    TEXT_COPY(config->settings.password, line);
    free(text);
    return is_good ||
           error_set(error, "password_file: %s: expected a first line of 1 to %d UTF-8 characters",
                     path, PASSWORD_CHARS_MAX);
}

static bool read_sources(ConfigSources sources, Config *config, Error *error)
{
    cJSON *variables = cJSON_CreateObject();
    cJSON *flags = cJSON_CreateObject();
    collect_variables(sources.environment, variables);
    bool is_read = collect_flags(sources.flags, flags, error) &&
                   read_overrides(variables, flags, config, error);
    // The overrides name the file, and then have the last word over it.
    if (is_read && config->file.text[0]) {
        is_read = read_file(config, error) && read_overrides(variables, flags, config, error);
    }
    cJSON_Delete(variables);
    cJSON_Delete(flags);
    return is_read;
}

Config *config_new(void)
{
    Config *config = NEW(Config);
    options_preset(SERVER_OPTIONS, config);
    return config;
}

Config *config_load(ConfigSources sources, Error *error)
{
    Config *config = config_new();
    if (!read_sources(sources, config, error) ||
        (config->password_file.text[0] && !read_password_file(config, error))) {
        free(config);
        return NULL;
    }
    if (!config->data_dir.text[0]) {
        config->data_dir = path_join(path_of_user_data().text, "server");
    }
    return config;
}

void config_keep_fixed(Config *next, const Config *current, char *keys, size_t size)
{
    keys[0] = '\0';
    for (int i = 0; i < SERVER_OPTIONS.count; i++) {
        const Option *option = &SERVER_OPTIONS.options[i];
        if (!option->is_fixed) {
            continue;
        }
        void *value = (char *)next + option->offset;
        const void *kept = (const char *)current + option->offset;
        cJSON *before = option->kind->write(option, kept);
        cJSON *after = option->kind->write(option, value);
        if (!cJSON_Compare(before, after, true)) {
            text_append(keys, size, ", ", option->key);
            memcpy(value, kept, option->size);
        }
        cJSON_Delete(before);
        cJSON_Delete(after);
    }
}
