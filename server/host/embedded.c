#include "server/host/embedded.h"

#include <stdlib.h>

#include "common/base/text.h"
#include "protocol/transport/address.h"
#include "server/host/host.h"
#include "server/host/levels.h"

struct Embedded {
    Log log;
    Host *host;
    Link invite; // A copy, so that no frame waits for the tick thread.
};

static Config *config_for(const EmbeddedOptions *options)
{
    Config *config = config_new();
    if (options->name[0]) {
        TEXT_COPY(config->settings.name, options->name);
    }
    config->data_dir = path_of(options->data_folder);
    config->settings.max_players = ROOM_PLAYERS_MAX;
    config->settings.is_casual = true;
    config->records_replays = true;
    config->internet.is_invite_only = true;
    TEXT_COPY(config->internet.meet, options->meeting_point ? options->meeting_point : "");
    return config;
}

// Prefers the ports that a LAN search covers.
static Host *open_on_any_port(Config *config, const Log *log, Error *error)
{
    Catalogue *catalogue = levels_open(config, (Warnings){0}, error);
    if (!catalogue) {
        return NULL;
    }
    Identity identity = identity_new();
    Host *host = host_open(config, catalogue, &identity, log, error);
    while (!host && config->port != 0) {
        config->port = config->port + 1 < DEFAULT_PORT + LAN_PORT_COUNT ? config->port + 1 : 0;
        host = host_open(config, catalogue, &identity, log, error);
    }
    if (!host) {
        catalogue_close(catalogue);
    }
    return host;
}

// The key lasts for this game only, and the database is not opened until a score needs it, so
// nothing on the disk can keep the game from starting.
Embedded *embedded_start(const EmbeddedOptions *options, Error *error)
{
    Embedded *embedded = NEW(Embedded);
    embedded->log = (Log){.file = stderr, .least = LOG_ERROR};
    Config *config = config_for(options);
    embedded->host = open_on_any_port(config, &embedded->log, error);
    free(config);
    if (!embedded->host) {
        free(embedded);
        return NULL;
    }
    embedded->invite = host_reach(embedded->host, NULL).invite;
    host_start(embedded->host);
    return embedded;
}

uint16_t embedded_port(const Embedded *embedded)
{
    return embedded->host->port;
}

const WebLinks *embedded_web_links(const Embedded *embedded)
{
    return &embedded->host->web_links;
}

Link embedded_invite(const Embedded *embedded)
{
    return embedded->invite;
}

void embedded_revoke_invite(Embedded *embedded)
{
    host_revoke_invite(embedded->host);
    embedded->invite = host_reach(embedded->host, NULL).invite;
}

void embedded_stop(Embedded *embedded)
{
    if (embedded) {
        host_close(embedded->host, "The host has ended the game.");
        free(embedded);
    }
}
