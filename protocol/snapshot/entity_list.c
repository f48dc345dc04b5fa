#include "protocol/snapshot/entity_list.h"

#include <stdlib.h>

// The most that an entry's gap and departure, or the count, can take.
enum { ENTRY_BITS_MAX = 27, SLOT_BITS = 12 };
_Static_assert(SLOTS_MAX < 1 << SLOT_BITS, "a slot and its gap must fit");

static uint64_t changed_in(const EntityList *list, int word)
{
    return list->delta ? list->delta->slots[word] : 0;
}

// Finds the slots that need an entry, and counts them.
static int find_entries(const EntityList *list, const uint64_t *slots, uint64_t *entries)
{
    int count = 0;
    for (int word = 0; word < list->words; word++) {
        entries[word] = (slots[word] ^ list->held[word]) | (slots[word] & changed_in(list, word));
        count += entries[word] ? __builtin_popcountll(entries[word]) : 0;
    }
    return count;
}

// Where this viewer's entries depart from the delta's: an entity comes, goes, or changes unseen.
static void find_breaks(const EntityList *list, const uint64_t *slots, uint64_t *breaks)
{
    for (int word = 0; word < list->words; word++) {
        breaks[word] = (slots[word] ^ list->held[word]) | (~slots[word] & changed_in(list, word));
    }
}

static Chunk chunk_of(const EntityList *list, int slot)
{
    return bits_has(list->held, slot) ? delta_chunk(list->delta, slot, slot)
                                      : history_whole(list->history, slot);
}

static void write_entries(Codec *codec, const EntityList *list, const uint64_t *slots)
{
    uint64_t entries[SLOT_WORDS];
    uint64_t breaks[SLOT_WORDS];
    int words = list->words;
    codec_count(codec, "entities", find_entries(list, slots, entries), SLOTS_MAX);
    find_breaks(list, slots, breaks);
    int last = NO_SLOT;
    for (int slot; codec_ok(codec) && (slot = bits_next(entries, words, last + 1)) >= 0;) {
        last = slot_codec(codec, last, slot);
        if (!bits_has(breaks, slot)) {
            int end = bits_next(breaks, words, slot);
            last = bits_last_before(entries, end < 0 ? words * 64 : end);
            codec_append(codec, "entity", delta_chunk(list->delta, slot, last));
        } else if (!departure_codec(codec, !bits_has(slots, slot))) {
            codec_append(codec, "entity", history_whole(list->history, slot));
        }
    }
}

static int compare_keys(const void *a, const void *b)
{
    return *(const int32_t *)a - *(const int32_t *)b;
}

// Takes every entity that costs anything out of `slots`, then puts back the nearest that fit.
static void keep_nearest(const EntityList *list, uint64_t *slots, int64_t bits_left)
{
    uint64_t entries[SLOT_WORDS];
    int32_t keys[SLOTS_MAX];
    int count = 0;
    find_entries(list, slots, entries);
    FOR_EACH_ENTITY(entity, history_at(list->history, history_newest(list->history)))
    {
        if (bits_has(entries, entity->slot) && bits_has(slots, entity->slot)) {
            int distance = abs(entity->at.x - list->centre.x) + abs(entity->at.y - list->centre.y);
            keys[count++] = distance << SLOT_BITS | entity->slot;
            bits_remove(slots, entity->slot);
        }
    }
    qsort(keys, count, sizeof *keys, compare_keys);

    bits_left -= (int64_t)ENTRY_BITS_MAX * (find_entries(list, slots, entries) + 1);
    for (int i = 0; i < count; i++) {
        int slot = keys[i] & ((1 << SLOT_BITS) - 1);
        Chunk chunk = chunk_of(list, slot);
        bits_left -= (int64_t)(chunk.end - chunk.start);
        bits_left -= bits_has(list->held, slot) ? 0 : ENTRY_BITS_MAX;
        if (bits_left < 0) {
            if (i == 0) {
                bits_add(slots, slot); // Better to fail than to lose the viewer's own entity.
            }
            return;
        }
        bits_add(slots, slot);
    }
}

void entity_list_write(Codec *codec, const EntityList *list, uint64_t *slots)
{
    Codec start = *codec;
    write_entries(codec, list, slots);
    if (!codec_ok(codec) && codec_ok(&start)) {
        *codec = start;
        keep_nearest(list, slots, (int64_t)(codec->bit_limit - codec->bit_count));
        write_entries(codec, list, slots);
    }
}
