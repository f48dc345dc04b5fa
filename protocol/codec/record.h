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

// Rounds each of the first `count` fields to its precision, within its range. It is inline so that
// the shape's numbers become constants.
static inline void record_quantise(const RecordShape *shape, int count, void *record)
{
#pragma GCC unroll 5
    for (int i = 0; i < count; i++) {
        const Field *field = &shape->table->fields[i];
        FieldTuning tuning = shape->tuning[i];
        int32_t step = 1 << tuning.shift;
        int32_t value = field_get(field, record) + step / 2;
        value = tuning.is_circular ? value & field->max
                                   : clamp_int(value, (field->min + step - 1) & -step, field->max);
        field_set(field, record, value & -step);
    }
}

// The fields that are not restless. On the wire: for each that differs, a 1, the number of such
// fields passed over and the difference; then a 0.
// When reading, `record` must start as a copy of `expected`.
void record_codec(Codec *codec, const RecordShape *shape, const void *expected, void *record);
// Each restless field's difference. They come second, so the others can improve what is expected.
void record_restless_codec(Codec *codec, const RecordShape *shape, const void *expected,
                           void *record);
