// Stands in for libFuzzer: gives a target the empty input, then each file named.
#include <stdio.h>
#include <stdlib.h>

#include "common/base/limits.h"
#include "tests/fuzz/fuzz.h"

int main(int argc, char **argv)
{
    LLVMFuzzerTestOneInput((const uint8_t *)"", 0);
    for (int i = 1; i < argc; i++) {
        Error error;
        size_t size;
        char *bytes = file_read(argv[i], JSON_BYTES_MAX, &size, &error);
        if (!bytes) {
            fprintf(stderr, "%s\n", error.text);
            return 1;
        }
        LLVMFuzzerTestOneInput((const uint8_t *)bytes, size);
        free(bytes);
    }
    return 0;
}
