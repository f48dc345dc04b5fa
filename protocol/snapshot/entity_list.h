// Writes the entities of one snapshot: only those that differ from what the client would assume.
//
//   count | for each, in order of slot: slots passed over, then
//             if the client holds it: its changes, where none at all means that it is gone
//             otherwise: the whole entity
#pragma once

#include "protocol/snapshot/history.h"

typedef struct {
    History *history;
    const Delta *delta;   // NULL without a baseline.
    const uint64_t *held; // What the baseline delivered.
    int words;            // In each set of slots.
    Vec centre;           // When not everything fits, the entities nearest to this go first.
} EntityList;

// `slots` comes in as what is wanted, and goes out as what the client will hold. Fails the codec
// only if even leaving everything out would not fit.
void entity_list_write(Codec *codec, const EntityList *list, uint64_t *slots);
