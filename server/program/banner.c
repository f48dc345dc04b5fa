#include "server/program/banner.h"

#include "protocol/transport/address.h"

enum { ADDRESSES_SHOWN_MAX = 3 };

static void log_join(const Host *host, Address address)
{
    Address place = address_at_port(address, host->port);
    log_write(host->log, LOG_INFO, "to join from %s: gloam %s",
              address_is_loopback(place) ? "this machine" : "this network",
              address_text(place).text);
}

static void log_network_addresses(const Host *host)
{
    Network networks[ADDRESSES_SHOWN_MAX];
    int count = address_own_networks(networks, COUNT_OF(networks));
    for (int i = 0; i < count; i++) {
        Address own = networks[i].own;
        // A link-local address names an interface of this machine, which means nothing to another.
        if (!own.zone && (address_is_ipv4(own) || !address_is_ipv4(host->config.bind))) {
            log_join(host, own);
        }
    }
}

void banner_log(const Host *host, const ServerKey *key)
{
    const Config *config = &host->config;
    const Log *log = host->log;
    log_write(log, LOG_INFO, "gloam-server " GLOAM_VERSION " is listening on UDP port %d",
              host->port);
    if (address_is_any(config->bind)) {
        log_join(host, address_loopback(0));
        log_network_addresses(host);
    } else {
        log_join(host, config->bind);
    }
    if (!address_is_loopback(config->bind)) {
        log_write(log, LOG_INFO, "for players on the internet, forward UDP port %d and no other",
                  host->port);
    }
    log_write(log, LOG_INFO, "the server's key is %s", key_fingerprint(key).text);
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
