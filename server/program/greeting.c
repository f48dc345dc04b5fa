#include "server/program/greeting.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include "protocol/link/address.h"

enum { ADDRESSES_SHOWN_MAX = 3 };

static void log_join(const Host *host, uint32_t address)
{
    Address place = {address, host->port};
    log_write(host->log, LOG_INFO, "to join from %s: gloam %s",
              address_is_loopback(place) ? "this machine" : "this network",
              address_text(place).text);
}

static void log_network_addresses(const Host *host)
{
    struct ifaddrs *list = NULL;
    if (getifaddrs(&list) != 0) {
        return;
    }
    int shown = 0;
    for (const struct ifaddrs *at = list; at && shown < ADDRESSES_SHOWN_MAX; at = at->ifa_next) {
        bool is_live = (at->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        if (is_live && at->ifa_addr && at->ifa_addr->sa_family == AF_INET) {
            log_join(host, ntohl(((const struct sockaddr_in *)at->ifa_addr)->sin_addr.s_addr));
            shown++;
        }
    }
    freeifaddrs(list);
}

void greeting_log(const Host *host, const ServerKey *key)
{
    const Config *config = &host->config;
    const Log *log = host->log;
    log_write(log, LOG_INFO, "gloam-server " GLOAM_VERSION " is listening on UDP port %d",
              host->port);
    if (config->bind == INADDR_ANY) {
        log_join(host, LOOPBACK_HOST);
        log_network_addresses(host);
    } else {
        log_join(host, config->bind);
    }
    if (!address_is_loopback((Address){.host = config->bind})) {
        log_write(log, LOG_INFO, "for players on the internet, forward UDP port %d and no other",
                  host->port);
    }
    log_write(log, LOG_INFO, "the server's key is %s", key_fingerprint(key).text);
    log_write(log, LOG_INFO, "its data is in %s", config->data_dir.text);
    if (config->metrics_port) {
        Address metrics = {config->metrics_bind, (uint16_t)config->metrics_port};
        log_write(log, LOG_INFO, "metrics are at http://%s/metrics", address_text(metrics).text);
    }
    log_write(log, LOG_INFO, "type help here, or run gloam-server ctl help, for commands");
}
