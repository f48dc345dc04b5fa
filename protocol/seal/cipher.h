// ChaCha20-Poly1305 on the messages of one connection, with a counter for each channel.
#pragma once

#include "protocol/transport/transport.h"

enum {
    CIPHER_KEY_SIZE = 32,
    TAG_SIZE = 16,
    COUNTER_SIZE = 2, // Only state messages carry their counter, and only its low bits.
    SEALED_MAX = COUNTER_SIZE + MESSAGE_MAX + TAG_SIZE,
};

// Zeroed but for its keys, it is ready.
typedef struct {
    uint8_t send_key[CIPHER_KEY_SIZE], receive_key[CIPHER_KEY_SIZE];
    ChannelBinding binding;
    uint64_t sent[CHANNEL_COUNT];
    uint64_t expected[CHANNEL_COUNT]; // One more than the highest counter opened.
    uint64_t window;                  // Bit N: state message `expected` - 1 - N has been opened.
    int lately_sent, lately_opened;   // Of the peer's state messages.
} Cipher;

typedef enum {
    OPENED,
    OPEN_REPLAYED, // A state message seen before or too old to tell, as networks also produce.
    OPEN_FORGED,
} OpenResult;

// `sealed` has room for SEALED_MAX bytes. Returns how many were written.
size_t cipher_seal(Cipher *cipher, Channel channel, const uint8_t *plain, size_t size,
                   uint8_t *sealed);
// `plain` has room for MESSAGE_MAX bytes. The cipher changes only if the message is opened.
OpenResult cipher_open(Cipher *cipher, Channel channel, const uint8_t *sealed, size_t size,
                       uint8_t *plain, size_t *plain_size);

int cipher_loss_per_mille(const Cipher *cipher);
