#include "protocol/codec/record.h"

#include <assert.h>

static FieldTuning tuning_of(const RecordShape *shape, int index)
{
    return index < RECORD_TUNED_MAX ? shape->tuning[index] : (FieldTuning){0};
}

static void difference_codec(Codec *codec, const Field *field, FieldTuning tuning,
                             const void *expected, void *record)
{
    int64_t base = field_get(field, expected);
    int64_t difference = field_get(field, record) - base;
    if (tuning.is_circular) {
        int64_t half = ((int64_t)field->max + 1) / 2;
        difference = ((difference + half) & field->max) - half;
    }
    // A field that was announced has changed, so its zero is spent on the next value up.
    int64_t steps = difference >> tuning.shift;
    bool skips_zero = !tuning.is_restless;
    steps = codec_signed(codec, field->name, steps - (skips_zero && steps > 0), UINT32_MAX);
    steps += skips_zero && steps >= 0;

    int64_t value = base + steps * (1 << tuning.shift);
    value = tuning.is_circular ? value & field->max : value;
    if (value < field->min || value > field->max) {
        codec_fail(codec, field->name, "out of range");
    }
    if (codec_is_reading(codec) && codec_ok(codec)) {
        field_set(field, record, (int32_t)value);
    }
}

// The fields that are not restless, as a set.
static uint64_t announced_fields(const RecordShape *shape)
{
    assert(shape->table->count < 64);
    uint64_t fields = ((uint64_t)1 << shape->table->count) - 1;
    for (int i = 0; i < RECORD_TUNED_MAX; i++) {
        fields &= ~((uint64_t)shape->tuning[i].is_restless << i);
    }
    return fields;
}

static uint64_t changed_fields(const FieldTable *table, const void *expected, const void *record)
{
    uint64_t fields = 0;
    for (int i = table->count - 1; i >= 0; i--) {
        const Field *field = &table->fields[i];
        fields = fields * 2 + (field_get(field, record) != field_get(field, expected));
    }
    return fields;
}

static uint64_t without_first(uint64_t fields)
{
    return fields & (fields - 1);
}

void record_restless_codec(Codec *codec, const RecordShape *shape, const void *expected,
                           void *record)
{
    for (int i = 0; i < RECORD_TUNED_MAX; i++) {
        if (shape->tuning[i].is_restless) {
            difference_codec(codec, &shape->table->fields[i], shape->tuning[i], expected, record);
        }
    }
}

void record_codec(Codec *codec, const RecordShape *shape, const void *expected, void *record)
{
    const FieldTable *table = shape->table;
    uint64_t left = announced_fields(shape);
    uint64_t changed = codec_is_reading(codec) ? 0 : left & changed_fields(table, expected, record);
    for (; codec_bool(codec, "has change", changed != 0); changed = without_first(changed)) {
        uint64_t passed_over = left & ~changed & (changed - 1);
        int64_t skip = codec_count(codec, "field", __builtin_popcountll(passed_over), table->count);
        for (; skip > 0; skip--) {
            left = without_first(left);
        }
        if (!left) {
            codec_fail(codec, "field", "out of range");
            return;
        }
        int index = __builtin_ctzll(left);
        difference_codec(codec, &table->fields[index], tuning_of(shape, index), expected, record);
        left = without_first(left);
    }
}
