#include "server/web/upgrade.h"

#include <stdio.h>

#include "common/base/text.h"
#include "protocol/transport/destination.h"
#include "protocol/websocket/framing.h"

static bool header_is(const HttpRequest *request, HttpHeader header, const char *value)
{
    return request->headers[header] && text_same_name(request->headers[header], value);
}

static bool is_well_formed(const HttpRequest *request)
{
    const char *key = request->headers[HEADER_WEBSOCKET_KEY];
    return request->method == HTTP_GET && header_is(request, HEADER_UPGRADE, "websocket") &&
           header_is(request, HEADER_WEBSOCKET_VERSION, "13") && key &&
           strlen(key) == WEBSOCKET_KEY_LENGTH;
}

// Some proxies add a port, or brackets.
static bool read_last_address(const char *list, Address *address)
{
    const char *comma = strrchr(list, ',');
    HostAndPort parts;
    return address_split(comma ? comma + 1 : list, &parts, &(Error){0}) &&
           address_host_from_text(parts.host, address);
}

// Any other name might be one that a foreign site has pointed at this machine.
static bool names_loopback(const char *origin)
{
    HostAndPort parts;
    Address address;
    return address_split(origin, &parts, &(Error){0}) &&
           (text_same_name(parts.host, "localhost") ||
            (address_host_from_text(parts.host, &address) && address_is_loopback(address)));
}

// A foreign site can point its name at a host, and so borrow the browser of anyone on its LAN.
static bool names_address(const char *origin)
{
    HostAndPort parts;
    return address_split(origin, &parts, &(Error){0}) &&
           address_host_from_text(parts.host, &(Address){0});
}

static bool is_own_page(const HttpRequest *request)
{
    const char *site = strstr(request->headers[HEADER_ORIGIN], "://");
    return site && header_is(request, HEADER_HOST, site + strlen("://"));
}

// A browser always sends Origin, and a page cannot send X-Forwarded-For. So a proxy that leaves
// that out serves no browser, and its host soon hears of it.
static const char *fault_of_origin(const HttpRequest *request, Address player, bool is_forwarded)
{
    const char *origin = request->headers[HEADER_ORIGIN];
    if (origin && address_is_loopback(player) && !names_loopback(origin)) {
        return "on this machine the page must be opened as localhost, and a proxy must set "
               "X-Forwarded-For";
    }
    if (origin && !is_forwarded && !is_own_page(request)) {
        return "the page is another site's, or came through a proxy that --web-proxy does not name";
    }
    return NULL;
}

enum http_status upgrade_judge(const HttpRequest *request, ProxyPolicy policy,
                               WebSocketArrival *arrival, const char **why)
{
    *arrival = (WebSocketArrival){.from = request->from};
    if (!is_well_formed(request)) {
        *why = "this is no request for a WebSocket; a proxy must pass on Upgrade and Connection";
        return HTTP_STATUS_UPGRADE_REQUIRED;
    }
    const char *forwarded = request->headers[HEADER_FORWARDED_FOR];
    const char *origin = request->headers[HEADER_ORIGIN];
    bool may_be_proxy =
        address_is_loopback(request->from) || address_same_host(request->from, policy.proxy);
    bool is_forwarded = forwarded && may_be_proxy;
    arrival->is_indirect = may_be_proxy || (origin && !names_address(origin));
    if (is_forwarded && !read_last_address(forwarded, &arrival->from)) {
        *why = "X-Forwarded-For does not end with an address";
        return HTTP_STATUS_BAD_REQUEST;
    }
    *why = fault_of_origin(request, arrival->from, is_forwarded);
    if (*why) {
        return HTTP_STATUS_FORBIDDEN;
    }
    // Nothing in a request tells a program on this machine from one behind a silent proxy.
    if (address_is_loopback(arrival->from) && (is_forwarded || !policy.trusts_loopback)) {
        arrival->from = address_unknown(0);
    }
    char version[8];
    if (http_query_value(request, WEBSOCKET_VERSION_KEY, version, sizeof version)) {
        text_to_int(version, 1, UINT16_MAX, &arrival->version);
    }
    memcpy(arrival->key.text, request->headers[HEADER_WEBSOCKET_KEY], WEBSOCKET_KEY_LENGTH);
    return HTTP_STATUS_SWITCHING_PROTOCOLS;
}
