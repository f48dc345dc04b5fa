// The input is a client's file of known servers, and a server's key file.
#include "client/net/known_servers.h"
#include "protocol/seal/seal.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FuzzFile file = fuzz_file_open(data, size);
    Error error;
    Identity identity = {0};
    known_servers_check(file.path.text, "mill.example", &identity.key, &error);
    identity_load(file.path.text, &identity, &error);
    fuzz_file_close(&file);
    return 0;
}
