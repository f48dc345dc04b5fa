// A server's configuration: presets, then a JSON file, GLOAM_* variables and flags, each
// overriding the last. All are described by the one table in option_table.c.
#pragma once

#include <stdio.h>

#include "common/platform/file.h"
#include "common/platform/network.h"
#include "server/core/settings.h"
#include "server/meet/options.h"

typedef enum { FORMAT_TEXT, FORMAT_JSON, FORMAT_COUNT } LogFormat;

typedef struct {
    Path file;
    ServerSettings settings;
    Path password_file;
    Address bind;
    int port;
    bool answers_queries;
    InternetOptions internet;
    bool serves_web;
    Path web_dir;
    Address web_proxy;
    bool web_trusts_loopback;
    Path data_dir;
    Path levels_dir;
    Path key_file;
    bool records_replays;
    int replays_mib;
    int chat_log_mib;
    Address metrics_bind;
    int metrics_port;
    int log_level;
    int log_format;
    bool only_prints, wants_help, wants_version;

    // What the host might not expect.
    char overridden[256];         // The file's keys that flags or variables have changed.
    bool has_credential_password; // systemd copies the password file only as the service starts.
} Config;

// Both lists end with NULL.
typedef struct {
    const char *const *flags;
    const char *const *environment;
} ConfigSources;

// The presets alone, to be freed.
Config *config_new(void);
// To be freed; NULL if any source is at fault. With --help or --version only the flags are read.
Config *config_load(ConfigSources sources, Error *error);

// Empty if the user has no home, which the check then explains.
Path config_usual_data_dir(void);
bool config_check_data_dir(const Path *folder, Error *error);

// Gives `next` the values of `current` for every option that only a restart can change, and lists
// in `keys` those that differed.
void config_keep_fixed(Config *next, const Config *current, char *keys, size_t size);

// As a config file, with secrets hidden.
void config_print(const Config *config, FILE *out);
void config_print_options(FILE *out);
