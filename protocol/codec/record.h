// Codes a struct, through its field table, as its differences from what the reader expects.
#pragma once

#include "common/base/field.h"
#include "protocol/codec/codec.h"

enum { RECORD_TUNED_MAX = 5 };

typedef struct {
    uint8_t shift;    // The value is a multiple of 2 to this power.
    bool is_restless; // It nearly always changes, so its difference is sent without announcement.
    bool is_circular; // Its range is a power of two, from 0, and wraps round.
} FieldTuning;

typedef struct {
    const FieldTable *table;
    FieldTuning tuning[RECORD_TUNED_MAX]; // For the first fields.
} RecordShape;

// Rounds each field to its precision, within its range.
void record_quantise(const RecordShape *shape, void *record);

// The fields that are not restless. On the wire: for each that differs, a 1, the number of such
// fields passed over and the difference; then a 0.
// When reading, `record` must start as a copy of `expected`.
void record_codec(Codec *codec, const RecordShape *shape, const void *expected, void *record);
// Each restless field's difference. They come second, so the others can improve what is expected.
void record_restless_codec(Codec *codec, const RecordShape *shape, const void *expected,
                           void *record);
