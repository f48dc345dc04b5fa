#include "tests/support/page.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/platform/file.h"
#include "tests/support/test.h"

Vector page_vector(const char *page, const char *name)
{
    Error error;
    size_t size;
    char *text = file_read(path_join(SOURCE_DIR "/docs", page).text, 1 << 20, &size, &error);
    assert_non_null(text);
    char label[64];
    snprintf(label, sizeof label, "\n# %s\n", name);
    const char *found = strstr(text, label);
    assert_non_null(found);
    found += strlen(label);
    Vector read;
    const char *end;
    assert_int_equal(sodium_hex2bin(read.bytes, sizeof read.bytes, found, strlen(found), " \n",
                                    &read.size, &end),
                     0);
    free(text);
    return read;
}

void page_assert_vector(const char *page, const char *name, const uint8_t *bytes, size_t size)
{
    Vector expected = page_vector(page, name);
    assert_int_equal(size, expected.size);
    assert_memory_equal(bytes, expected.bytes, size);
}
