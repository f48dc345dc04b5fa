// The input is a client's file of known servers, a server's key file, a player's, and a key as
// they type it.
#include <assert.h>
#include <stdlib.h>

#include "client/net/key_code.h"
#include "client/net/key_ring.h"
#include "client/net/known_servers.h"
#include "protocol/seal/seal.h"
#include "tests/fuzz/fuzz.h"

static void read_code(const uint8_t *data, size_t size)
{
    char *text = memcpy(NEW_ARRAY(char, size + 1), data, size);
    PlayerSecret secret;
    PlayerSecret again;
    Error error;
    if (key_code_read(text, &secret, &error)) {
        assert(key_code_read(key_code_of(&secret).text, &again, &error));
        assert(memcmp(&secret, &again, sizeof secret) == 0);
    }
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FuzzFile file = fuzz_file_open(data, size);
    Error error;
    Identity identity = {0};
    known_servers_check(file.path.text, "mill.example", &identity.key, &error);
    identity_load(file.path.text, &identity, &error);
    key_ring_load(file.path.text, &(KeyRing){0}, &error);
    read_code(data, size);
    fuzz_file_close(&file);
    return 0;
}
