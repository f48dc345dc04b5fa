// The dedicated server's life: configure, open, attend, close.
#include <stdlib.h>

#include "common/platform/process.h"
#include "server/host/community.h"
#include "server/host/levels.h"
#include "server/host/restart.h"
#include "server/metrics/exporter.h"
#include "server/program/banner.h"
#include "server/program/main_loop.h"
#include "server/program/program.h"

typedef struct {
    Signals *signals;
    AsyncLog *async_log;
    Log log;
    Identity identity;
    Admin admin;
    Exporter *exporter;
    AdminSocket socket;
    bool is_supervised;
} Dedicated;

static bool load_identity(const Config *config, Identity *identity, Error *error)
{
    Path usual = path_join(config->data_dir.text, "server.key");
    if (!folder_make(config->data_dir.text, error)) {
        return error_wrap(error, "cannot make the data folder (see --data-dir)");
    }
    return identity_load(config->key_file.text[0] ? config->key_file.text : usual.text, identity,
                         error);
}

// A server whose bans cannot be read does not start, since it would let the banned back in.
static bool open_host(Dedicated *dedicated, const Config *config, Catalogue *catalogue,
                      Error *error)
{
    if (!load_identity(config, &dedicated->identity, error)) {
        catalogue_close(catalogue);
        return false;
    }
    Host *host = host_open(config, catalogue, &dedicated->identity, &dedicated->log, error);
    if (!host) {
        catalogue_close(catalogue);
        return error_set(error, "%s (see --port and --bind)", error->text);
    }
    dedicated->admin.host = host;
    if (!host_load_community(host, error)) {
        return false;
    }
    if (config->metrics_port) {
        dedicated->exporter = exporter_open(host, dedicated->async_log, error);
        return dedicated->exporter;
    }
    return true;
}

// Returns the exit status. What is wrong with the settings gives 2, which systemd does not retry.
static int open_all(Dedicated *dedicated, const Config *config, Error *error)
{
    dedicated->async_log = async_log_open(STANDARD_OUTPUT);
    dedicated->log = (Log){.async = dedicated->async_log,
                           .least = config->log_level,
                           .is_json = config->log_format == FORMAT_JSON};
    Catalogue *catalogue = levels_open(config, (Warnings){log_warning, &dedicated->log}, error);
    if (!catalogue) {
        return EXIT_BAD_USAGE;
    }
    return open_host(dedicated, config, catalogue, error) ? EXIT_SUCCESS : EXIT_FAILURE;
}

static void attend(Dedicated *dedicated)
{
    Host *host = dedicated->admin.host;
    Error error;
    bool has_socket = admin_socket_open(&dedicated->socket, host->config.data_dir.text, &error);
    banner_log(host, &dedicated->identity.key);
    if (!has_socket) {
        log_write(host->log, LOG_WARNING, "ctl cannot reach this server: %s", error.text);
    }
    if (has_socket && dedicated->socket.slot > 0) {
        log_write(host->log, LOG_WARNING,
                  "another server shares this data folder; reach this one with ctl --port %d",
                  host->port);
    }
    host_restore(host);
    host_start(host);
    main_loop_attend(&dedicated->admin, dedicated->signals, &dedicated->socket);
    admin_socket_close(&dedicated->socket);
    if (dedicated->admin.ending != ENDING_STOP) {
        host_suspend(host, dedicated->admin.stop_reason);
    }
    dedicated->is_supervised = host->config.settings.restarts_after_drain;
}

static void close_all(Dedicated *dedicated)
{
    exporter_close(dedicated->exporter);
    if (dedicated->admin.host) {
        host_close(dedicated->admin.host, dedicated->admin.stop_reason);
    }
    async_log_close(dedicated->async_log);
    signals_close(dedicated->signals);
}

static int serve(Config *config, ConfigSources sources)
{
    Dedicated dedicated = {.signals = signals_open(), .admin.sources = sources};
    Error error;
    int failure = open_all(&dedicated, config, &error);
    free(config);
    bool was_stopped = process_is_asked_to_stop();
    if (!failure) {
        attend(&dedicated);
    }
    close_all(&dedicated);
    if (failure) {
        // Reading the levels gives way to a request to stop, which is no failure.
        return was_stopped ? EXIT_SUCCESS : program_fail(&error, failure);
    }
    if (dedicated.admin.ending != ENDING_RESTART) {
        return EXIT_SUCCESS;
    }
    if (dedicated.is_supervised) {
        return EXIT_RESTART;
    }
    process_relaunch(sources.flags, &error);
    return program_fail(&error, EXIT_RESTART);
}

// It refuses whatever start-up would refuse with 2.
static int print_config(const Config *config)
{
    Error error;
    Catalogue *catalogue =
        levels_open(config, (Warnings){log_warning, &(Log){.file = stderr}}, &error);
    if (!catalogue) {
        return program_fail(&error, EXIT_BAD_USAGE);
    }
    catalogue_close(catalogue);
    config_print(config, stdout);
    return EXIT_SUCCESS;
}

int serve_main(const char **words)
{
    ConfigSources sources = program_sources(words);
    Error error;
    Config *config = config_load(sources, &error);
    if (!config) {
        return program_fail(&error, EXIT_BAD_USAGE);
    }
    int status = EXIT_SUCCESS;
    if (config->wants_help) {
        program_print_help(stdout);
    } else if (config->wants_version) {
        puts("gloam-server " GLOAM_VERSION);
    } else if (config->only_prints) {
        status = print_config(config);
    } else {
        return serve(config, sources);
    }
    free(config);
    return status;
}
