#include "server/config/config.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/config/jsonc.h"
#include "server/config/option_table.h"

enum { PASSWORD_FILE_BYTES_MAX = 4096 };

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

// `lead` is its name and an equals sign.
static const char *find_variable(ConfigSources sources, const char *lead)
{
    const char *const *variable = sources.environment;
    while (*variable && !starts_with(*variable, lead)) {
        variable++;
    }
    return *variable ? *variable + strlen(lead) : NULL;
}

static bool differs(const Option *option, const Config *a, const Config *b)
{
    if (option->kind == &SECRET_KIND) {
        return strcmp((const char *)a + option->offset, (const char *)b + option->offset) != 0;
    }
    cJSON *first = option_write(option, a);
    cJSON *second = option_write(option, b);
    bool is_different = first && !cJSON_Compare(first, second, true);
    cJSON_Delete(first);
    cJSON_Delete(second);
    return is_different;
}

static bool read_overrides(ConfigSources sources, Config *config, Error *error)
{
    return options_read_variables(SERVER_OPTIONS, sources.environment, config, error) &&
           options_read_flags(SERVER_OPTIONS, sources.flags, NULL, config, error);
}

// The overrides have named the file, and have the last word over it.
static bool read_file(ConfigSources sources, Config *config, Error *error)
{
    cJSON *root = jsonc_load(config->file.text, error);
    Path folder = path_parent(config->file.text);
    bool is_read = root && (options_read_json(SERVER_OPTIONS, root, folder.text, config, error) ||
                            error_wrap(error, "%s", config->file.text));
    cJSON_Delete(root);
    Config *filed = NEW(Config);
    *filed = *config;
    is_read = is_read && read_overrides(sources, config, error);
    for (int i = 0; is_read && i < SERVER_OPTIONS.count; i++) {
        const Option *option = &SERVER_OPTIONS.options[i];
        if (differs(option, filed, config)) {
            text_append(config->overridden, sizeof config->overridden, ", ", option->key);
        }
    }
    free(filed);
    return is_read;
}

static bool read_password_file(ConfigSources sources, Config *config, Error *error)
{
    static const Option LINE = {"", &SECRET_KIND, MEMBER(Config, settings.password), 1,
                                PASSWORD_CHARS_MAX};
    const char *path = config->password_file.text;
    if (config->settings.password[0]) {
        return error_set(error, "password and password_file are both given; keep one");
    }
    const char *credentials = find_variable(sources, "CREDENTIALS_DIRECTORY=");
    config->has_credential_password = credentials && starts_with(path, credentials);
    size_t size = 0;
    char *text = file_read(path, PASSWORD_FILE_BYTES_MAX, &size, error);
    if (!text) {
        return error_wrap(error, "password_file");
    }
    bool is_text = strlen(text) == size;
    text[strcspn(text, "\r\n")] = '\0';
    bool is_good = is_text && option_read_text(&LINE, text, NULL, config, error);
    free(text);
    return is_good ||
           error_set(error, "password_file: %s: expected a first line of 1 to %d UTF-8 characters",
                     path, PASSWORD_CHARS_MAX);
}

// Under the systemd unit, "Permission denied" would send the host to chmod in vain.
static bool check_sandbox(ConfigSources sources, const Config *config, Error *error)
{
    for (int i = 0; find_variable(sources, "STATE_DIRECTORY=") && i < SERVER_OPTIONS.count; i++) {
        const Option *option = &SERVER_OPTIONS.options[i];
        const char *path = (const char *)config + option->offset;
        if (option->kind == &PATH_KIND &&
            (starts_with(path, "/home/") || starts_with(path, "/root/")) &&
            !file_exists(path_parent(path).text)) {
            return error_set(error, "%s: %s: the service cannot see home folders; use /etc/gloam",
                             option->key, path);
        }
    }
    return true;
}

static bool read_sources(ConfigSources sources, Config *config, Error *error)
{
    if (!options_read_flags(SERVER_OPTIONS, sources.flags, NULL, config, error)) {
        return false;
    }
    if (config->wants_help || config->wants_version) {
        return true;
    }
    if (!read_overrides(sources, config, error) ||
        (config->file.text[0] && !read_file(sources, config, error)) ||
        !check_sandbox(sources, config, error) ||
        (config->password_file.text[0] && !read_password_file(sources, config, error))) {
        return false;
    }
    if (!config->data_dir.text[0]) {
        config->data_dir = config_usual_data_dir();
    }
    if (config->settings.has_only_standing_rooms && config->settings.room_count == 0) {
        return error_set(error, "standing_rooms_only: there are none; list some in rooms");
    }
    return config_check_data_dir(&config->data_dir, error);
}

Config *config_new(void)
{
    Config *config = NEW(Config);
    options_preset(SERVER_OPTIONS, config);
    return config;
}

static bool check_listing(const InternetOptions *options, Error *error)
{
    return !options->is_listed || options->meet[0] ||
           error_set(error, "listed: the list is a meeting point's; name one with --meet");
}

Config *config_load(ConfigSources sources, Error *error)
{
    Config *config = config_new();
    if (!read_sources(sources, config, error) || !check_listing(&config->internet, error)) {
        free(config);
        return NULL;
    }
    return config;
}

Path config_usual_data_dir(void)
{
    return path_join(path_of_user_data().text, "server");
}

bool config_check_data_dir(const Path *folder, Error *error)
{
    return folder->text[0] || error_set(error, NO_HOME " or give --data-dir");
}

void config_keep_fixed(Config *next, const Config *current, char *keys, size_t size)
{
    snprintf(keys, size, "%s",
             next->has_credential_password ? "a password from LoadCredential" : "");
    for (int i = 0; i < SERVER_OPTIONS.count; i++) {
        const Option *option = &SERVER_OPTIONS.options[i];
        if (option->is_fixed && differs(option, next, current)) {
            text_append(keys, size, ", ", option->key);
            memcpy((char *)next + option->offset, (const char *)current + option->offset,
                   option->size);
        }
    }
}
