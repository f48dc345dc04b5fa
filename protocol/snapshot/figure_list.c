#include "protocol/snapshot/figure_list.h"

#include <stdlib.h>

// The most that an entry's gap and departure, or the count, can take.
enum { ENTRY_BITS_MAX = 27, SLOT_BITS = 12 };
_Static_assert(SLOTS_MAX < 1 << SLOT_BITS, "a slot and its gap must fit");

// Finds the slots that need an entry, and counts them.
static int find_entries(const FigureList *list, const uint64_t *slots, uint64_t *entries)
{
    int count = 0;
    for (int word = 0; word < list->words; word++) {
        uint64_t changed = list->delta ? list->delta->changed[word] : 0;
        entries[word] = (slots[word] ^ list->held[word]) | (slots[word] & changed);
        count += __builtin_popcountll(entries[word]);
    }
    return count;
}

static const Chunk *chunk_of(const FigureList *list, int slot)
{
    return history_chunk(list->history, bits_has(list->held, slot) ? list->delta : NULL, slot);
}

static void write_entries(Codec *codec, const FigureList *list, const uint64_t *slots)
{
    uint64_t entries[SLOT_WORDS];
    codec_count(codec, "figures", find_entries(list, slots, entries), SLOTS_MAX);
    int next = 0;
    FOR_EACH_BIT (slot, entries, list->words) {
        codec_count(codec, "gap", slot - next, SLOTS_MAX);
        next = slot + 1;
        if (!departure_codec(codec, !bits_has(slots, slot))) {
            const Chunk *chunk = chunk_of(list, slot);
            codec_append(codec, "figure", chunk->bytes, chunk->bit_count);
        }
        if (!codec_ok(codec)) {
            return;
        }
    }
}

static int compare_keys(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

// Takes every figure that costs anything out of `slots`, then puts back the nearest that fit.
static void keep_nearest(const FigureList *list, uint64_t *slots, int64_t bits_left)
{
    uint64_t entries[SLOT_WORDS];
    int32_t keys[SLOTS_MAX];
    int count = 0;
    find_entries(list, slots, entries);
    FOR_EACH_FIGURE (figure, history_at(list->history, history_newest(list->history))) {
        if (bits_has(entries, figure->slot) && bits_has(slots, figure->slot)) {
            int distance = abs(figure->at.x - list->centre.x) + abs(figure->at.y - list->centre.y);
            keys[count++] = distance << SLOT_BITS | figure->slot;
            bits_remove(slots, figure->slot);
        }
    }
    qsort(keys, count, sizeof *keys, compare_keys);

    bits_left -= (int64_t)ENTRY_BITS_MAX * (find_entries(list, slots, entries) + 1);
    for (int i = 0; i < count; i++) {
        int slot = keys[i] & ((1 << SLOT_BITS) - 1);
        bits_left -= (int64_t)chunk_of(list, slot)->bit_count;
        bits_left -= bits_has(list->held, slot) ? 0 : ENTRY_BITS_MAX;
        if (bits_left < 0) {
            if (i == 0) {
                bits_add(slots, slot); // Better to fail than to lose the viewer's own figure.
            }
            return;
        }
        bits_add(slots, slot);
    }
}

void figure_list_write(Codec *codec, const FigureList *list, uint64_t *slots)
{
    Codec start = *codec;
    write_entries(codec, list, slots);
    if (!codec_ok(codec) && codec_ok(&start)) {
        *codec = start;
        keep_nearest(list, slots, (int64_t)(codec->bit_limit - codec->bit_count));
        write_entries(codec, list, slots);
    }
}
