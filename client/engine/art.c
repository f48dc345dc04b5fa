#include "client/engine/art.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/hash.h"
#include "common/platform/file.h"

enum { SVG_BYTES_MAX = 1 << 20 };

typedef struct {
    uint64_t key;
    char *svg;
} Source;

struct Art {
    Source *sources;
    int count;
};

Art *art_new(void)
{
    return NEW(Art);
}

void art_free(Art *art)
{
    for (int i = 0; i < art->count; i++) {
        free(art->sources[i].svg);
    }
    free(art->sources);
    free(art);
}

static char *read_svg(const char *name, Error *error)
{
    char file[256];
    snprintf(file, sizeof file, "art/%s.svg", name);
    Path path = path_of_data(file);
    size_t size = 0;
    char *svg = file_read(path.text, SVG_BYTES_MAX, &size, error);
    if (svg && strstr(svg, "<svg")) {
        return svg;
    }
    if (svg) {
        error_set(error, "%s: not an SVG picture", path.text);
    }
    free(svg);
    return NEW(char);
}

const char *art_source(Art *art, const char *name, Error *error)
{
    uint64_t key = hash_text(HASH_START, name);
    for (int i = 0; i < art->count; i++) {
        if (art->sources[i].key == key) {
            return art->sources[i].svg;
        }
    }
    art->sources = memory_resize(art->sources, art->count + 1, sizeof(Source));
    art->sources[art->count] = (Source){key, read_svg(name, error)};
    return art->sources[art->count++].svg;
}
