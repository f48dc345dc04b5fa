// What one player did in one round, for the results.
#pragma once

#include "common/base/field.h"

enum { TALLY_MAX = 65535 };

// As field.h describes.
#define TALLY_ROWS(NUMBER)                                                           \
    NUMBER(lanterns, "lanterns", 0, TALLY_MAX, 0)                                    \
    NUMBER(captures, "captures", 0, TALLY_MAX, 0) /* Lanterns turned, or snuffed. */ \
    NUMBER(revives, "revives", 0, TALLY_MAX, 0)                                      \
    NUMBER(catches, "catches", 0, TALLY_MAX, 0) /* Ghosts caught or scattered. */    \
    NUMBER(downs, "downs", 0, TALLY_MAX, 0)     /* Foes felled. */                   \
    NUMBER(falls, "falls", 0, TALLY_MAX, 0)                                          \
    NUMBER(hits_taken, "hits_taken", 0, TALLY_MAX, 0)                                \
    NUMBER(flashes, "flashes", 0, TALLY_MAX, 0)                                      \
    NUMBER(embers, "embers", 0, TALLY_MAX, 0)                                        \
    NUMBER(chests, "chests", 0, TALLY_MAX, 0)                                        \
    NUMBER(pings, "pings", 0, TALLY_MAX, 0)

typedef struct {
    TALLY_ROWS(NUMBER_MEMBER)
} Tally;

extern const FieldTable TALLY_FIELDS;
