#include "protocol/snapshot/delta.h"

#include <assert.h>
#include <stdlib.h>

enum { ENTRY_BYTES_MAX = 36 };

void delta_free(Delta *delta)
{
    free(delta->extents);
    free(delta->codec.out);
}

void delta_begin(Delta *delta, const Framing *framing, const View *moment, int32_t baseline)
{
    if (!delta->extents) {
        delta->extents = NEW_ARRAY(Extent, framing->slot_limit);
    }
    uint8_t *bytes = delta->codec.out;
    if (delta->figure_capacity < moment->figure_count) {
        delta->figure_capacity = moment->figure_capacity;
        bytes = memory_resize(bytes, delta->figure_capacity * ENTRY_BYTES_MAX + CODEC_SLACK, 1);
    }
    delta->codec = codec_writer(bytes, (size_t)delta->figure_capacity * ENTRY_BYTES_MAX);
    delta->baseline = baseline;
    memset(delta->slots, 0, BIT_WORDS(framing->slot_limit) * sizeof *delta->slots);
}

void delta_add(Delta *delta, const Figure *base, int ticks, const Figure *figure)
{
    uint32_t start = (uint32_t)delta->codec.bit_count;
    Figure written = *figure;
    figure_codec(&delta->codec, base, ticks, &written);
    assert(codec_ok(&delta->codec));
    delta->extents[figure->slot] = (Extent){start, (uint32_t)delta->codec.bit_count};
    bits_add(delta->slots, figure->slot);
}

void delta_add_changes(Delta *delta, const View *base, const View *moment)
{
    int ticks = moment->tick - base->tick;
    int cursor = 0;
    int previous = NO_SLOT;
    FOR_EACH_FIGURE (figure, moment) {
        const Figure *earlier = view_seek(base, &cursor, figure->slot);
        if (!earlier) {
            continue;
        }
        Figure expected = figure_extrapolate(earlier, ticks);
        if (memcmp(&expected, figure, sizeof expected) != 0) {
            previous = slot_codec(&delta->codec, previous, figure->slot);
            delta_add(delta, earlier, ticks, figure);
        }
    }
}
