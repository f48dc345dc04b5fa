#include "protocol/transport/destination.h"

#include <ctype.h>
#include <stdlib.h>

#include "common/base/text.h"

enum { PASTE_SIZE = 1024, LOOKED_UP_MAX = 32 };

typedef struct {
    const char *first, *last; // In UTF-8, of one length.
    bool is_seen;
} BlankRange;

static const BlankRange BLANKS[] = {
    {"\t", "\r", true},
    {" ", " ", true},
    {"\xC2\x85", "\xC2\x85", true},
    {"\u00A0", "\u00A0", true},
    {"\u00AD", "\u00AD", false},
    {"\u1680", "\u1680", true},
    {"\u2000", "\u200A", true},
    {"\u200B", "\u200F", false},
    {"\u2028", "\u202F", true},
    {"\u205F", "\u205F", true},
    {"\u2060", "\u206F", false},
    {"\u3000", "\u3000", true},
    {"\uFEFF", "\uFEFF", false},
};

static const BlankRange *blank_at(const char *text)
{
    for (const BlankRange *blank = BLANKS; blank < BLANKS + COUNT_OF(BLANKS); blank++) {
        size_t size = strlen(blank->first);
        if (text_length_within(text, size) == size && memcmp(text, blank->first, size) >= 0 &&
            memcmp(text, blank->last, size) <= 0) {
            return blank;
        }
    }
    return NULL;
}

// Fails at a gap between two words of the address, which is no stray: "10.0.0.1 27415" must not
// become another address. In the rest of a link, it is where a line was broken.
static bool drop_blanks(const char *text, char clean[PASTE_SIZE])
{
    size_t size = 0;
    bool has_gap = false;
    bool is_past_address = false;
    while (*text && size < PASTE_SIZE - 1) {
        const BlankRange *blank = blank_at(text);
        if (blank) {
            has_gap |= blank->is_seen;
            text += strlen(blank->first);
            continue;
        }
        if (has_gap && !is_past_address && size > 0 && isalnum((unsigned char)clean[size - 1]) &&
            isalnum((unsigned char)*text)) {
            return false;
        }
        has_gap = false;
        is_past_address |= *text == '#' || *text == '?';
        clean[size++] = *text++;
    }
    clean[size] = '\0';
    return !*text;
}

// Takes off the quotes or angle brackets that a link arrives in.
static char *unwrap(char *text)
{
    text += strspn(text, "<\"'`");
    text[strcspn(text, ">\"'`")] = '\0';
    return text;
}

static bool skip_scheme(char **text, Error *error)
{
    static const char *const SCHEMES[] = {"gloam", "udp", "http", "https", "ws", "wss"};
    char *end = strstr(*text, "://");
    if (!end || end > *text + strcspn(*text, "/?#")) {
        return true;
    }
    *end = '\0';
    for (int i = 0; i < COUNT_OF(SCHEMES); i++) {
        if (text_same_name(*text, SCHEMES[i])) {
            *text = end + strlen("://");
            return true;
        }
    }
    return error_set(error, "\"%s://\" is not a link to a game", *text);
}

static bool split_port(char *text, HostAndPort *parts, Error *error)
{
    char *host = text;
    char *port = strchr(text, ':');
    if (text[0] == '[') {
        host++;
        port = strchr(text, ']');
        if (!port || (port[1] && port[1] != ':')) {
            return error_set(error, "%s: expected an address such as [2001:db8::1]:27415", text);
        }
        *port++ = '\0';
        port = *port ? port : NULL;
    } else if (port && strchr(port + 1, ':')) {
        port = NULL;
    }
    int number = DEFAULT_PORT;
    if (port && !text_to_int(port + 1, 1, UINT16_MAX, &number)) {
        return error_set(error, "%s: the port must be a number from 1 to 65535", text);
    }
    size_t size = port ? text_length_within(host, (size_t)(port - host)) : strlen(host);
    if (size == 0 || size >= sizeof parts->host) {
        return error_set(error, "expected HOST or HOST:PORT, not \"%s\"", text);
    }
    memcpy(parts->host, host, size);
    parts->port = (uint16_t)number;
    parts->has_port = port != NULL;
    return true;
}

// As a browser reads a query: %XX is a byte, and + is a space.
static bool read_room(const char *link, char room[NAME_SIZE], Error *error)
{
    const char *at = link + strcspn(link, "?#");
    while ((*at == '?' || *at == '&') && !text_starts_with(at + 1, "room=")) {
        at += 1 + strcspn(at + 1, "&#");
    }
    if (*at != '?' && *at != '&') {
        return true;
    }
    int size = 0;
    for (at += strlen("?room="); !strchr("&#", *at) && size < NAME_SIZE - 1; at++) {
        int byte = *at == '+' ? ' ' : (unsigned char)*at;
        if (byte == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            byte = (int)strtol((char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        }
        room[size++] = (char)byte;
    }
    return (strchr("&#", *at) && (int)strlen(room) == size &&
            text_is_clean(room, NAME_CHARS_MAX)) ||
           error_set(error, "the link's room must be a name of at most %d characters",
                     NAME_CHARS_MAX);
}

bool address_split(const char *text, HostAndPort *parts, Error *error)
{
    *parts = (HostAndPort){0};
    char clean[PASTE_SIZE];
    if (!drop_blanks(text, clean)) {
        return error_set(error, "expected HOST or HOST:PORT, not \"%s\"", text);
    }
    char *place = unwrap(clean);
    const char *fragment = strchr(place, '#');
    if (!skip_scheme(&place, error) || !read_room(place, parts->room, error) ||
        (fragment && !invite_read(fragment + 1, &parts->invite, error))) {
        return false;
    }
    place[strcspn(place, "/?#")] = '\0';
    return split_port(place, parts, error);
}

PlaceText host_and_port_text(const HostAndPort *parts)
{
    PlaceText place;
    snprintf(place.text, sizeof place.text, strchr(parts->host, ':') ? "[%s]:%u" : "%s:%u",
             parts->host, parts->port);
    return place;
}

PlaceText address_shown(const char *text)
{
    HostAndPort parts;
    PlaceText shown;
    if (address_split(text, &parts, &(Error){0}) && parts.invite.kind) {
        snprintf(shown.text, sizeof shown.text, "Invite %s %.240s",
                 parts.invite.kind == INVITE_MEETING ? "via" : "to", parts.host);
    } else {
        snprintf(shown.text, sizeof shown.text, "%.*s", (int)strcspn(text, "#"), text);
    }
    return shown;
}

// The two kinds take turns, so that one that is broken here cannot hold up the other.
static void interleave(const Address *found, int count, uint16_t port, Destination *destination)
{
    int next[2] = {0, 0}; // In `found`: the next of IPv6, and of IPv4.
    bool is_ipv4 = address_is_ipv4(found[0]);
    while (destination->count < min_int(count, DESTINATION_ADDRESSES_MAX)) {
        int *at = &next[is_ipv4];
        while (*at < count && address_is_ipv4(found[*at]) != is_ipv4) {
            ++*at;
        }
        if (*at < count) {
            destination->addresses[destination->count++] = address_at_port(found[(*at)++], port);
        }
        is_ipv4 = !is_ipv4;
    }
}

bool destination_resolve(const char *text, Destination *destination, Error *error)
{
    HostAndPort parts;
    if (!address_split(text, &parts, error)) {
        return false;
    }
    const char *name = parts.host;
    Address found[LOOKED_UP_MAX];
    int count = address_host_from_text(name, found);
    // The resolver would read "27415" or "10.1" as an address, which nobody means.
    if (count == 0 && name[strspn(name, "0123456789.")] == '\0') {
        return error_set(error, "\"%s\" is neither a host name nor an address such as 192.0.2.1",
                         name);
    }
    count = count ? count : address_look_up(name, found, COUNT_OF(found), error);
    *destination = (Destination){.invite = parts.invite};
    if (count > 0) {
        interleave(found, count, parts.port, destination);
    }
    return count > 0;
}
