// The notation for a part's notes. Each word is one step: a note ("F#5", "Bb3"), a chord
// ("D4+A4"), "-" to hold what came before or "." to rest. A "|" marks a bar and takes no time.
#pragma once

#include "client/audio/synth/piece.h"

// Adds the steps of `text` to the end of the part.
bool pattern_append(Part *part, const char *text, Error *error);
