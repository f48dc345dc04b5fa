// A map, in JSON or XML, as a host might download it.
// Run from the root, it finds the fixtures' templates.
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/maps/tiled/advice.h"
#include "tests/fuzz/fuzz.h"

static void require_clean(void *context __attribute__((unused)), const char *message)
{
    if (!message[0] || !text_is_clean(message, INT32_MAX)) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = NEW_ARRAY(char, size + 1);
    memcpy(text, data, size);
    TiledMap *map = tiled_open_text(text, size, "tests/fixtures/tiled/fuzz.tmj",
                                    (Warnings){.warn = require_clean});
    if (map->level) {
        tiled_advise(map);
    } else {
        require_clean(NULL, map->source.fault.error.text);
    }
    tiled_close(map);
    return 0;
}
