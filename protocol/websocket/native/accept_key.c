#include "protocol/websocket/native/accept_key.h"

#include <nettle/sha1.h>
#include <sodium.h>
#include <string.h>

#include "common/platform/entropy.h"

static WebSocketKey encode(const uint8_t *bytes, size_t size)
{
    WebSocketKey key;
    sodium_bin2base64(key.text, sizeof key.text, bytes, size, sodium_base64_VARIANT_ORIGINAL);
    return key;
}

WebSocketKey websocket_key_new(void)
{
    uint8_t bytes[16];
    entropy_fill(bytes, sizeof bytes);
    return encode(bytes, sizeof bytes);
}

WebSocketKey websocket_key_answer(const WebSocketKey *key)
{
    static const uint8_t GUID[] = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    struct sha1_ctx sha1;
    uint8_t digest[SHA1_DIGEST_SIZE];
    sha1_init(&sha1);
    sha1_update(&sha1, strlen(key->text), (const uint8_t *)key->text);
    sha1_update(&sha1, sizeof GUID - 1, GUID);
    sha1_digest(&sha1, sizeof digest, digest);
    return encode(digest, sizeof digest);
}
