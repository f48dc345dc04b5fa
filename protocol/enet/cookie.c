#include "protocol/enet/cookie.h"

#include <sodium.h>
#include <string.h>

#include "protocol/transport/big_endian.h"

#define COOKIE_PERIOD (16 * SECOND)

static const uint8_t MAGIC[] = {0xFF, 0xFF, 0xFF, 0xFF, 'G', 'L', 'M'};

enum { KIND_AT = 7, VERSION_AT = 8, TOKEN_AT = 10, VALUE_AT = 14, PEER_AT = 18 };

bool is_connectionless(const uint8_t *bytes, size_t size)
{
    return size >= 4 && memcmp(bytes, MAGIC, 4) == 0;
}

static size_t oob_size(OutOfBandType kind)
{
    return kind == OOB_REQUEST || kind == OOB_MOVE ? COOKIE_REQUEST_SIZE : OOB_SIZE;
}

size_t oob_write(OutOfBandPacket oob, uint8_t *bytes)
{
    memset(bytes, 0, COOKIE_REQUEST_SIZE);
    memcpy(bytes, MAGIC, sizeof MAGIC);
    bytes[KIND_AT] = (uint8_t)oob.kind;
    big_endian_put(bytes + VERSION_AT, 2, oob.version);
    big_endian_put(bytes + TOKEN_AT, 4, oob.token);
    big_endian_put(bytes + VALUE_AT, 4, oob.value);
    big_endian_put(bytes + PEER_AT, 2, oob.peer);
    return oob_size(oob.kind);
}

bool oob_read(const uint8_t *bytes, size_t size, OutOfBandPacket *oob)
{
    if (size < OOB_SIZE || memcmp(bytes, MAGIC, sizeof MAGIC) != 0) {
        return false;
    }
    *oob = (OutOfBandPacket){
        .kind = bytes[KIND_AT],
        .version = (uint16_t)big_endian_get(bytes + VERSION_AT, 2),
        .token = big_endian_get(bytes + TOKEN_AT, 4),
        .value = big_endian_get(bytes + VALUE_AT, 4),
        .peer = size >= COOKIE_REQUEST_SIZE ? (uint16_t)big_endian_get(bytes + PEER_AT, 2) : 0,
    };
    return size >= oob_size(oob->kind);
}

uint32_t oob_server_tag(KeyHash server)
{
    return big_endian_get(server.bytes, 4);
}

uint32_t cookie_make(const CookieSecret *secret, Address address, Micros now)
{
    uint8_t subject[IP_SIZE + 2 + 8];
    memcpy(subject, address.ip, IP_SIZE);
    big_endian_put(subject + IP_SIZE, 2, address.port);
    big_endian_put(subject + IP_SIZE + 2, 8, now / COOKIE_PERIOD);
    uint8_t hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, subject, sizeof subject, secret->bytes);
    return big_endian_get(hash, 4) % (UINT32_MAX - 1) + 1;
}

bool cookie_is_good(const CookieSecret *secret, Address address, Micros now, uint32_t cookie)
{
    return cookie == cookie_make(secret, address, now) ||
           cookie == cookie_make(secret, address, now - COOKIE_PERIOD);
}
