#include "protocol/transport/address.h"

#include <stdio.h>
#include <string.h>

#include "common/base/text.h"

bool address_split(const char *text, HostAndPort *parts, Error *error)
{
    static const char SPACES[] = " \t\r\n";
    text += strspn(text, SPACES);
    size_t size = strcspn(text, SPACES);
    if (size == 0 || (text[0] == ':' && text[1] != ':') || size >= sizeof parts->host ||
        text[size + strspn(text + size, SPACES)]) {
        return error_set(error, "expected HOST or HOST:PORT, not \"%s\"", text);
    }
    *parts = (HostAndPort){0};
    memcpy(parts->host, text, size);

    int port = DEFAULT_PORT;
    char *colon = strchr(parts->host, ':');
    if (colon && strchr(colon + 1, ':')) {
        return error_set(error, "%s: expected HOST or HOST:PORT; IPv6 is not supported",
                         parts->host);
    }
    if (colon && !text_to_int(colon + 1, 1, UINT16_MAX, &port)) {
        return error_set(error, "%s: the port must be a number from 1 to 65535", parts->host);
    }
    if (colon) {
        *colon = '\0';
    }
    parts->port = (uint16_t)port;
    return true;
}

bool address_resolve(const char *text, Address *address, Error *error)
{
    HostAndPort parts = {0};
    if (!address_split(text, &parts, error)) {
        return false;
    }
    address->port = parts.port;
    const char *name = parts.host;
    // The resolver would read "27415" or "10.1" as an address, which nobody means.
    if (name[strspn(name, "0123456789.")] == '\0' &&
        !address_host_from_text(name, &address->host)) {
        return error_set(error, "\"%s\" is neither a host name nor an address such as 192.0.2.1",
                         name);
    }
    return address_look_up(name, &address->host, error);
}

AddressText address_text(Address address)
{
    AddressText whole;
    snprintf(whole.text, sizeof whole.text, "%s:%u", address_host_text(address).text, address.port);
    return whole;
}
