#include "protocol/seal/cipher.h"

#include <assert.h>
#include <sodium.h>

#include "protocol/transport/big_endian.h"

enum { WINDOW_SIZE = 64, LOSS_MEMORY = 512 };

typedef struct {
    uint8_t bytes[crypto_aead_chacha20poly1305_IETF_NPUBBYTES];
} Nonce;

// Each direction has its own key, so a message opens in only one place: not reflected, not on
// another channel and not out of turn.
static Nonce nonce_of(Channel channel, uint64_t counter)
{
    Nonce nonce;
    big_endian_put(nonce.bytes, 4, channel);
    big_endian_put(nonce.bytes + 4, 8, counter);
    return nonce;
}

static int prefix_size(Channel channel)
{
    return channel == CHANNEL_STATE ? COUNTER_SIZE : 0;
}

size_t cipher_seal(Cipher *cipher, Channel channel, const uint8_t *plain, size_t size,
                   uint8_t *sealed)
{
    assert(size <= MESSAGE_MAX);
    uint64_t counter = cipher->sent[channel]++;
    int prefix = prefix_size(channel);
    big_endian_put(sealed, prefix, counter);
    crypto_aead_chacha20poly1305_ietf_encrypt(sealed + prefix, NULL, plain, size, NULL, 0, NULL,
                                              nonce_of(channel, counter).bytes, cipher->send_key);
    return prefix + size + TAG_SIZE;
}

static bool is_replay(const Cipher *cipher, int ahead)
{
    int age = -1 - ahead;
    return age >= WINDOW_SIZE || (age >= 0 && cipher->window >> age & 1);
}

static void mark_opened(Cipher *cipher, int ahead)
{
    if (ahead < 0) {
        cipher->window |= (uint64_t)1 << (-1 - ahead);
    } else {
        int step = ahead + 1;
        cipher->window = (step < WINDOW_SIZE ? cipher->window << step : 0) | 1;
        cipher->expected[CHANNEL_STATE] += step;
        cipher->lately_sent += step;
    }
    cipher->lately_opened++;
    if (cipher->lately_sent >= LOSS_MEMORY) {
        int lost = cipher->lately_sent - cipher->lately_opened;
        cipher->lately_sent /= 2;
        cipher->lately_opened = cipher->lately_sent - lost / 2;
    }
}

OpenResult cipher_open(Cipher *cipher, Channel channel, const uint8_t *sealed, size_t size,
                       uint8_t *plain, size_t *plain_size)
{
    size_t prefix = prefix_size(channel);
    if (size < prefix + TAG_SIZE || size > prefix + MESSAGE_MAX + TAG_SIZE) {
        return OPEN_FORGED;
    }
    // The counter is the nearest with these low bits. A wrong guess only fails the tag.
    bool is_state = channel == CHANNEL_STATE;
    uint64_t expected = cipher->expected[channel];
    int ahead = is_state ? (int16_t)(big_endian_get(sealed, COUNTER_SIZE) - expected) : 0;
    if (crypto_aead_chacha20poly1305_ietf_decrypt(
            plain, NULL, NULL, sealed + prefix, size - prefix, NULL, 0,
            nonce_of(channel, expected + ahead).bytes, cipher->receive_key) != 0) {
        return OPEN_FORGED;
    }
    if (is_replay(cipher, ahead)) {
        return OPEN_REPLAYED;
    }
    if (is_state) {
        mark_opened(cipher, ahead);
    } else {
        cipher->expected[channel]++;
    }
    *plain_size = size - prefix - TAG_SIZE;
    return OPENED;
}

int cipher_loss_per_mille(const Cipher *cipher)
{
    int lost = max_int(cipher->lately_sent - cipher->lately_opened, 0);
    return lost * 1000 / max_int(cipher->lately_sent, 1);
}
