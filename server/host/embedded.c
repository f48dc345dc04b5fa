#include "server/host/embedded.h"

#include <stdlib.h>

#include "common/base/text.h"
#include "protocol/transport/address.h"
#include "server/host/host.h"

struct Embedded {
    Log log;
    Host *host;
    HostReach known; // A copy, so that a frame waits for the tick thread only after a change.
    int revision;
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
    return config;
}

// Prefers the ports that a LAN search covers.
static Host *open_on_any_port(Config *config, const PlayerSecret *secret, const Log *log,
                              Error *error)
{
    Catalogue *catalogue = catalogue_open_players(config->data_dir.text, (Warnings){0}, error);
    if (!catalogue) {
        return NULL;
    }
    Identity identity = identity_new();
    if (player_secret_is_set(secret)) {
        config->settings.host_key = player_key_at(secret, &identity.key);
    }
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
    embedded->host = open_on_any_port(config, &options->secret, &embedded->log, error);
    free(config);
    if (!embedded->host) {
        free(embedded);
        return NULL;
    }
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

static const HostReach *latest_reach(Embedded *embedded)
{
    int revision = internet_revision(embedded->host->internet);
    if (revision != embedded->revision) {
        embedded->revision = revision;
        embedded->known = host_reach(embedded->host, NULL);
    }
    return &embedded->known;
}

Link embedded_invite(Embedded *embedded)
{
    return latest_reach(embedded)->invite;
}

void embedded_use_internet(Embedded *embedded, bool is_on, const char *meeting_point)
{
    host_reach_out(embedded->host, is_on ? meeting_point : "", is_on);
}

Reach embedded_reach(Embedded *embedded)
{
    return latest_reach(embedded)->reach;
}

void embedded_revoke_invite(Embedded *embedded)
{
    host_revoke_invite(embedded->host);
}

void embedded_stop(Embedded *embedded)
{
    if (embedded) {
        host_close(embedded->host, "The host has ended the game.");
        free(embedded);
    }
}
