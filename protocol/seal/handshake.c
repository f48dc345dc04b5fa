#include "protocol/seal/handshake.h"

#include <sodium.h>
#include <string.h>

#include "common/platform/entropy.h"
#include "protocol/transport/big_endian.h"

#define CONTEXT "gloam seal"

enum {
    VERSION_SIZE = 2,
    FRESH_KEY_AT = SERVER_KEY_SIZE,
    SIGNATURE_AT = FRESH_KEY_AT + crypto_kx_PUBLICKEYBYTES,
};

// Everything that was said before the signature.
typedef struct {
    uint8_t context[sizeof CONTEXT - 1];
    uint8_t hello[HELLO_SIZE];
    uint8_t welcome[SIGNATURE_AT];
} Transcript;

static Transcript transcript_of(const uint8_t *hello, const uint8_t *welcome)
{
    Transcript transcript;
    memcpy(transcript.context, CONTEXT, sizeof transcript.context);
    memcpy(transcript.hello, hello, sizeof transcript.hello);
    memcpy(transcript.welcome, welcome, sizeof transcript.welcome);
    return transcript;
}

// Without this, a go-between could sign the real server's fresh key and pass as its owner.
static void bind_key(uint8_t key[CIPHER_KEY_SIZE], const Transcript *transcript)
{
    uint8_t bound[CIPHER_KEY_SIZE];
    crypto_generichash(bound, sizeof bound, (const uint8_t *)transcript, sizeof *transcript, key,
                       CIPHER_KEY_SIZE);
    memcpy(key, bound, sizeof bound);
    sodium_memzero(bound, sizeof bound);
}

static void bind_cipher(Cipher *cipher, const Transcript *transcript)
{
    bind_key(cipher->send_key, transcript);
    bind_key(cipher->receive_key, transcript);
    crypto_generichash(cipher->binding.bytes, sizeof cipher->binding.bytes,
                       (const uint8_t *)transcript, sizeof *transcript, NULL, 0);
}

FreshKey fresh_key_new(void)
{
    FreshKey fresh;
    uint8_t seed[crypto_kx_SEEDBYTES];
    entropy_fill(seed, sizeof seed);
    crypto_kx_seed_keypair(fresh.key, fresh.secret, seed);
    sodium_memzero(seed, sizeof seed);
    return fresh;
}

void hello_write(const FreshKey *client, uint8_t hello[HELLO_SIZE])
{
    big_endian_put(hello, VERSION_SIZE, PROTOCOL_VERSION);
    memcpy(hello + VERSION_SIZE, client->key, sizeof client->key);
}

bool hello_is_other_version(const uint8_t *hello, size_t size)
{
    return size >= VERSION_SIZE && big_endian_get(hello, VERSION_SIZE) != PROTOCOL_VERSION;
}

bool hello_answer(const Identity *identity, const FreshKey *server, const uint8_t *hello,
                  size_t size, uint8_t welcome[WELCOME_SIZE], Cipher *cipher)
{
    *cipher = (Cipher){0};
    if (size != HELLO_SIZE || hello_is_other_version(hello, size) ||
        crypto_kx_server_session_keys(cipher->receive_key, cipher->send_key, server->key,
                                      server->secret, hello + VERSION_SIZE) != 0) {
        return false;
    }
    memcpy(welcome, identity->key.bytes, SERVER_KEY_SIZE);
    memcpy(welcome + FRESH_KEY_AT, server->key, sizeof server->key);
    Transcript transcript = transcript_of(hello, welcome);
    crypto_sign_detached(welcome + SIGNATURE_AT, NULL, (const uint8_t *)&transcript,
                         sizeof transcript, identity->secret);
    bind_cipher(cipher, &transcript);
    return true;
}

bool welcome_accept(const FreshKey *client, const uint8_t *welcome, size_t size, ServerKey *key,
                    Cipher *cipher)
{
    if (size != WELCOME_SIZE) {
        return false;
    }
    uint8_t hello[HELLO_SIZE];
    hello_write(client, hello);
    Transcript transcript = transcript_of(hello, welcome);
    *cipher = (Cipher){0};
    if (crypto_sign_verify_detached(welcome + SIGNATURE_AT, (const uint8_t *)&transcript,
                                    sizeof transcript, welcome) != 0 ||
        crypto_kx_client_session_keys(cipher->receive_key, cipher->send_key, client->key,
                                      client->secret, welcome + FRESH_KEY_AT) != 0) {
        return false;
    }
    bind_cipher(cipher, &transcript);
    memcpy(key->bytes, welcome, SERVER_KEY_SIZE);
    return true;
}
