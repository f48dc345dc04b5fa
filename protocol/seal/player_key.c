#include "protocol/seal/player_key.h"

#include <sodium.h>

#include "common/platform/entropy.h"

#define CONTEXT "gloam player"

// What is hashed to derive a key, or signed to prove one.
typedef struct {
    uint8_t context[sizeof CONTEXT - 1];
    uint8_t subject[32];
} Statement;

static Statement statement_of(const uint8_t subject[32])
{
    Statement statement;
    memcpy(statement.context, CONTEXT, sizeof statement.context);
    memcpy(statement.subject, subject, sizeof statement.subject);
    return statement;
}

PlayerSecret player_secret_new(void)
{
    PlayerSecret secret;
    entropy_fill(secret.bytes, sizeof secret.bytes);
    return secret;
}

bool player_secret_is_set(const PlayerSecret *secret)
{
    return !sodium_is_zero(secret->bytes, sizeof secret->bytes);
}

static PlayerKey derive(const PlayerSecret *secret, const ServerKey *key,
                        uint8_t signer[crypto_sign_SECRETKEYBYTES])
{
    Statement server = statement_of(key->bytes);
    uint8_t seed[crypto_sign_SEEDBYTES];
    crypto_generichash(seed, sizeof seed, (const uint8_t *)&server, sizeof server, secret->bytes,
                       sizeof secret->bytes);
    PlayerKey derived;
    crypto_sign_seed_keypair(derived.bytes, signer, seed);
    sodium_memzero(seed, sizeof seed);
    return derived;
}

PlayerKey player_key_at(const PlayerSecret *secret, const ServerKey *server)
{
    uint8_t signer[crypto_sign_SECRETKEYBYTES];
    PlayerKey key = derive(secret, server, signer);
    sodium_memzero(signer, sizeof signer);
    return key;
}

KeyProof key_proof_make(const PlayerSecret *secret, const PeerInfo *peer)
{
    uint8_t signer[crypto_sign_SECRETKEYBYTES];
    KeyProof proof = {.key = derive(secret, &peer->key, signer)};
    Statement connection = statement_of(peer->binding.bytes);
    crypto_sign_detached(proof.signature, NULL, (const uint8_t *)&connection, sizeof connection,
                         signer);
    sodium_memzero(signer, sizeof signer);
    return proof;
}

bool key_proof_holds(const KeyProof *proof, const PeerInfo *peer)
{
    Statement connection = statement_of(peer->binding.bytes);
    return crypto_sign_verify_detached(proof->signature, (const uint8_t *)&connection,
                                       sizeof connection, proof->key.bytes) == 0;
}

KeyTag player_key_tag(const PlayerKey *key)
{
    KeyTag tag;
    sodium_bin2hex(tag.text, sizeof tag.text, key->bytes, KEY_TAG_DIGITS / 2);
    return tag;
}
