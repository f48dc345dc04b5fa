#include "protocol/codec/record.h"

static FieldTuning tuning_of(const RecordShape *shape, int index)
{
    return index < RECORD_TUNED_MAX ? shape->tuning[index] : (FieldTuning){0};
}

void record_quantise(const RecordShape *shape, void *record)
{
    for (int i = 0; i < min_int(shape->table->count, RECORD_TUNED_MAX); i++) {
        const Field *field = &shape->table->fields[i];
        FieldTuning tuning = shape->tuning[i];
        int32_t step = 1 << tuning.shift;
        int32_t value = field_get(field, record) + step / 2;
        value = tuning.is_circular ? value & field->max
                                   : clamp_int(value, (field->min + step - 1) & -step, field->max);
        field_set(field, record, value & -step);
    }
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

// The index of the `skip`-th announced field at or after `from`; the table's count if none.
static int announced_field(const RecordShape *shape, int from, int64_t skip)
{
    int index = from;
    while (index < shape->table->count && (tuning_of(shape, index).is_restless || skip-- > 0)) {
        index++;
    }
    return index;
}

// How many announced fields from `from` are unchanged before one that differs; -1 if all are.
static int count_unchanged(const RecordShape *shape, int from, const void *expected,
                           const void *record)
{
    int count = 0;
    for (int i = from; i < shape->table->count; i++) {
        const Field *field = &shape->table->fields[i];
        if (!tuning_of(shape, i).is_restless) {
            if (field_get(field, record) != field_get(field, expected)) {
                return count;
            }
            count++;
        }
    }
    return -1;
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
    for (int next = 0;;) {
        int skip = codec_is_reading(codec) ? 0 : count_unchanged(shape, next, expected, record);
        if (!codec_bool(codec, "has change", skip >= 0)) {
            return;
        }
        int index = announced_field(shape, next, codec_count(codec, "field", skip, table->count));
        if (index == table->count) {
            codec_fail(codec, "field", "out of range");
            return;
        }
        difference_codec(codec, &table->fields[index], tuning_of(shape, index), expected, record);
        next = index + 1;
    }
}
