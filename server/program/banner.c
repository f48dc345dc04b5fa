#include "server/program/banner.h"

#include "protocol/transport/address.h"
#include "server/host/queries.h"

static const char *where(bool is_local)
{
    return is_local ? "this machine" : "this network";
}

static void log_addresses(const Host *host)
{
    Address addresses[OWN_ADDRESSES_MAX];
    int count = links_own_addresses(address_at_port(host->config.bind, host->port), addresses);
    for (int i = 0; i < count; i++) {
        log_write(host->log, LOG_INFO, "to join from %s: gloam %s",
                  where(address_is_loopback(addresses[i])), address_text(addresses[i]).text);
    }
}

static void log_links(const Host *host)
{
    const WebLinks *web = &host->web_links;
    for (const WebLink *link = web->links; link < web->links + web->count; link++) {
        log_write(host->log, LOG_INFO, "to play in a browser on %s: %s", where(link->is_local),
                  link->text);
    }
    if (web->count > 0 && queries_show_status(&host->config)) {
        log_write(host->log, LOG_INFO, "anyone can see who is playing, and the scores, at %sstatus",
                  web->links[0].text);
    }
    if (web->why_not.text[0]) {
        log_write(host->log, LOG_INFO, "browsers cannot join: %s", web->why_not.text);
    }
}

void banner_log(const Host *host, const ServerKey *key)
{
    const Config *config = &host->config;
    const Log *log = host->log;
    log_write(log, LOG_INFO, "gloam-server " GLOAM_VERSION " is listening on UDP port %d",
              host->port);
    if (config->internet.public_port) {
        log_write(log, LOG_INFO, "players beyond its port mapping use port %d",
                  config->internet.public_port);
    }
    log_addresses(host);
    log_links(host);
    if (!address_is_loopback(config->bind) && !config->internet.meet[0] &&
        !config->internet.maps_port && !config->internet.public_port) {
        log_write(log, LOG_INFO, "for players on the internet, forward %s port %d and no other",
                  host->web ? "UDP and TCP" : "UDP", host->port);
    }
    log_write(log, LOG_INFO, "the server's key is %s", key_fingerprint(key).text);
    if (config->internet.meet[0] || config->internet.maps_port) {
        log_write(log, LOG_INFO, "gloam-server ctl invite prints a link for players");
    }
    if (config->internet.is_meeting_point) {
        log_write(log, LOG_INFO, "it is a meeting point: hosts may give its address to --meet");
    }
    log_write(log, LOG_INFO, "its data is in %s", config->data_dir.text);
    if (config->overridden[0]) {
        log_write(log, LOG_WARNING, "%s: flags or variables override the file's %s",
                  config->file.text, config->overridden);
    }
    if (config->metrics_port) {
        Address metrics = address_at_port(config->metrics_bind, (uint16_t)config->metrics_port);
        log_write(log, LOG_INFO, "metrics are at http://%s/metrics", address_text(metrics).text);
    }
    log_write(log, LOG_INFO, "type help here, or run gloam-server ctl help, for commands");
}
