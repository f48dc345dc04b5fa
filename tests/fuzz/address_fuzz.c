// Whatever a player may paste, or an administrator ban. What is read must write and read the same.
#include <assert.h>
#include <stdlib.h>

#include "protocol/transport/address_range.h"
#include "protocol/transport/destination.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = NEW_ARRAY(char, size + 1);
    memcpy(text, data, size);
    HostAndPort parts;
    Address address;
    if (address_split(text, &parts, &(Error){0}) && address_host_from_text(parts.host, &address)) {
        HostAndPort again;
        PlaceText place = host_and_port_text(&parts);
        bool is_read = address_split(parts.invite.kind ? invite_link(&parts.invite, place.text).text
                                                       : place.text,
                                     &again, &(Error){0});
        assert(is_read && again.port == parts.port && strcmp(again.host, parts.host) == 0);
        assert(memcmp(&again.invite, &parts.invite, sizeof(Invite)) == 0);
    }
    AddressRange range;
    AddressRange again;
    Error error;
    if (address_range_read(text, &range, &error) == RANGE_READ) {
        assert(address_range_read(address_range_text(range).text, &again, &error) == RANGE_READ);
        assert(address_range_equal(again, range));
    }
    free(text);
    return 0;
}
