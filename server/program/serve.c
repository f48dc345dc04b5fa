// The dedicated server's life: configure, open, attend, close.
#include <stdlib.h>
#include <unistd.h>

#include "server/metrics/exporter.h"
#include "server/program/banner.h"
#include "server/program/desk.h"
#include "server/program/program.h"

typedef struct {
    int signals;
    Outlet *outlet;
    Log log;
    Identity identity;
    Admin admin;
    Exporter *exporter;
    AdminSocket socket;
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
static bool open_all(Dedicated *dedicated, const Config *config, Error *error)
{
    dedicated->outlet = outlet_open(STDOUT_FILENO, error);
    if (!dedicated->outlet || !load_identity(config, &dedicated->identity, error)) {
        return false;
    }
    dedicated->log = (Log){.file = outlet_file(dedicated->outlet),
                           .least = config->log_level,
                           .is_json = config->log_format == FORMAT_JSON};
    Host *host = host_open(config, &dedicated->identity, &dedicated->log, error);
    dedicated->admin.host = host;
    int dropped = 0;
    if (!host || !host_load_bans(host, &dropped, error)) {
        return false;
    }
    if (config->metrics_port) {
        dedicated->exporter = exporter_open(host, dedicated->outlet, error);
        return dedicated->exporter;
    }
    return true;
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
    host_start(host);
    desk_attend(&dedicated->admin, dedicated->signals, &dedicated->socket, dedicated->log.file);
    admin_socket_close(&dedicated->socket);
}

static void close_all(Dedicated *dedicated)
{
    exporter_close(dedicated->exporter);
    if (dedicated->admin.host) {
        host_close(dedicated->admin.host, dedicated->admin.stop_reason);
    }
    if (dedicated->outlet) {
        outlet_close(dedicated->outlet);
    }
    close(dedicated->signals);
}

static int serve(Config *config, ConfigSources sources)
{
    Dedicated dedicated = {.signals = desk_prepare_process(), .admin.sources = sources};
    Error error;
    bool is_open = open_all(&dedicated, config, &error);
    free(config);
    if (is_open) {
        attend(&dedicated);
    }
    close_all(&dedicated);
    return is_open ? EXIT_SUCCESS : program_fail(&error, EXIT_FAILURE);
}

int serve_main(const char **words)
{
    if (program_take_flag(words, "--help") || program_take_flag(words, "-h")) {
        program_print_help(stdout);
        return EXIT_SUCCESS;
    }
    if (program_take_flag(words, "--version")) {
        puts("gloam-server " GLOAM_VERSION);
        return EXIT_SUCCESS;
    }
    bool only_prints = program_take_flag(words, "--print-config");
    ConfigSources sources = program_sources(words);
    Error error;
    Config *config = config_load(sources, &error);
    if (!config) {
        return program_fail(&error, EXIT_BAD_USAGE);
    }
    if (only_prints) {
        config_print(config, stdout);
        free(config);
        return EXIT_SUCCESS;
    }
    return serve(config, sources);
}
