// The SVG text of the files in data/art, each read once.
#pragma once

#include "common/base/error.h"

typedef struct Art Art;

Art *art_new(void);
void art_free(Art *art);

// "ghost/chaser" is data/art/ghost/chaser.svg. A file that will not load gives "", and fills
// `error` the first time only.
const char *art_source(Art *art, const char *name, Error *error);
