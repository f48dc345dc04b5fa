#include "protocol/snapshot/writer.h"

#include <stdlib.h>

#include "common/level/sight.h"
#include "protocol/snapshot/baselines.h"
#include "protocol/snapshot/entity_list.h"
#include "protocol/snapshot/interest.h"
#include "protocol/snapshot/send_rate.h"

// On a clean link, odd and even snapshots are two chains, so that one loss leaves the other whole.
enum { CHAINS = 2 };

struct SnapshotWriter {
    History *history;
    int stream;
    Interest interest;
    Baselines baselines;
    SendRate rate;
    bool is_link_clean;
    int held_count;
    Event *held; // Those of skipped moments, for the next snapshot. NULL until one is skipped.
};

// One snapshot being written.
typedef struct {
    SnapshotWriter *writer;
    const View *moment;
    const SentSnapshot *base; // NULL without a baseline.
    SentSnapshot *delivery;
    const uint64_t *wanted;
    Vec centre;
} Draft;

SnapshotWriter *snapshot_writer_new(History *history, int stream)
{
    SnapshotWriter *writer = NEW(SnapshotWriter);
    writer->history = history;
    writer->stream = stream;
    interest_init(&writer->interest, history_params(history));
    writer->baselines = baselines_new(history_params(history));
    writer->rate = send_rate_new();
    return writer;
}

void snapshot_writer_free(SnapshotWriter *writer)
{
    if (writer) {
        interest_free(&writer->interest);
        baselines_free(&writer->baselines);
        free(writer->held);
        free(writer);
    }
}

static int ticks_since(const SnapshotWriter *writer, int32_t number)
{
    return (history_newest(writer->history) - number) * history_params(writer->history)->interval;
}

void snapshot_acknowledge(SnapshotWriter *writer, int32_t number)
{
    int32_t before = writer->baselines.acknowledged;
    baselines_acknowledge(&writer->baselines, number);
    if (writer->baselines.acknowledged != before) {
        send_rate_measure(&writer->rate, ticks_since(writer, number), ticks_since(writer, 0));
    }
}

void snapshot_trust_link(SnapshotWriter *writer, bool is_clean)
{
    writer->is_link_clean = is_clean;
}

void snapshot_prefetch(const SnapshotWriter *writer, int32_t baseline)
{
    const Interest *interest = &writer->interest;
    memory_prefetch(interest->recent, sizeof(uint64_t) * interest->words * interest->depth);
    baselines_prefetch(&writer->baselines, baseline);
    baselines_prefetch(&writer->baselines, history_newest(writer->history) + 1);
}

// The older the baseline, the larger the snapshot. On a clean link, one that is still on its way
// will have arrived before it is needed.
static const SentSnapshot *find_baseline(const SnapshotWriter *writer)
{
    int32_t number = writer->baselines.acknowledged;
    int32_t in_flight = history_newest(writer->history) - CHAINS;
    if (writer->is_link_clean && in_flight > number && number != NO_SNAPSHOT &&
        !send_rate_is_overdue(&writer->rate, ticks_since(writer, number)) &&
        baselines_find(&writer->baselines, in_flight)) {
        number = in_flight;
    }
    return history_at(writer->history, number) ? baselines_find(&writer->baselines, number) : NULL;
}

static void write_opening(Codec *codec, const Draft *draft)
{
    const SentSnapshot *base = draft->base;
    SnapshotHeader header = {draft->writer->stream, draft->delivery->number,
                             base ? base->number : NO_SNAPSHOT};
    header_codec(codec, &header, header.number);

    PlayerSnapshot summary = {draft->delivery->ack, draft->delivery->avatar, draft->moment->status};
    if (base) {
        const View *then = history_at(draft->writer->history, base->number);
        PlayerSnapshot before = {base->ack, base->avatar, then->status};
        summary_codec(codec, &before, draft->moment->tick - then->tick, &summary);
    } else {
        summary_codec(codec, NULL, 0, &summary);
    }
}

static Vec block_at(const Level *level, Vec point)
{
    Vec tile = tile_of(point);
    return (Vec){clamp_int(tile.x, 0, level->width - 1) / MASK_BLOCK_SIDE,
                 clamp_int(tile.y, 0, level->height - 1) / MASK_BLOCK_SIDE};
}

// Adds to the `count` patches those of one mask between two corners, and returns their new number.
// Blocks past the limit are not marked as delivered, so a later snapshot takes them up.
static int add_patches(const Draft *draft, MaskId id, Vec low, Vec high, MaskPatch *patches,
                       int count)
{
    if (!view_mask(draft->moment, id)) {
        return count;
    }
    Vec first = block_at(draft->moment->level, low);
    Vec last = block_at(draft->moment->level, high);
    for (int y = first.y; y <= last.y; y++) {
        for (int x = first.x; x <= last.x; x++) {
            int block = y * MASK_BLOCKS_ACROSS + x;
            bool is_held = draft->base && bits_has(draft->base->blocks[id], block);
            int32_t since = is_held ? draft->base->number : NO_SNAPSHOT;
            if (history_has_patch(draft->writer->history, id, block, since)) {
                if (count == SNAPSHOT_BLOCKS_MAX) {
                    continue;
                }
                patches[count++] = history_mask_patch(draft->writer->history, id, block, since);
            }
            bits_add(draft->delivery->blocks[id], block);
        }
    }
    return count;
}

// Embers matter only near the view; the others make the map.
static void write_masks(Codec *codec, const Draft *draft)
{
    static const Vec REACH = {VIEW_WIDTH / 2 + 4 * TILE, VIEW_HEIGHT / 2 + 4 * TILE};
    static const Vec FAR_CORNER = {POSITION_MAX, POSITION_MAX};
    Vec middle = sight_view_centre(draft->moment->level, draft->centre);
    MaskPatch patches[SNAPSHOT_BLOCKS_MAX];
    memset(draft->delivery->blocks, 0, sizeof draft->delivery->blocks);
    int count = add_patches(draft, MASK_CHANGED, (Vec){0}, FAR_CORNER, patches, 0);
    count = add_patches(draft, MASK_EMBERS, vec_sub(middle, REACH), vec_add(middle, REACH), patches,
                        count);
    count = add_patches(draft, MASK_EXPLORED, (Vec){0}, FAR_CORNER, patches, count);
    codec_count(codec, "blocks", count, SNAPSHOT_BLOCKS_MAX);
    for (int i = 0; i < count; i++) {
        mask_patch_codec(codec, &patches[i]);
    }
}

static void write_unreliable_events(Codec *codec, const Draft *draft)
{
    const History *history = draft->writer->history;
    Event unreliable_events[SNAPSHOT_UNRELIABLE_EVENTS_MAX];
    int count = interest_unreliable_events(history, draft->delivery->ack.viewer, draft->wanted,
                                           unreliable_events);
    int held = min_int(draft->writer->held_count, SNAPSHOT_UNRELIABLE_EVENTS_MAX - count);
    codec_count(codec, "events", held + count, SNAPSHOT_UNRELIABLE_EVENTS_MAX);
    for (int i = 0; i < held; i++) {
        unreliable_event_codec(codec, history_params(history), &draft->writer->held[i]);
    }
    for (int i = 0; i < count; i++) {
        unreliable_event_codec(codec, history_params(history), &unreliable_events[i]);
    }
}

static Codec write_draft(const Draft *draft, Packet *packet)
{
    static const uint64_t NOTHING[SLOT_WORDS];
    SnapshotWriter *writer = draft->writer;
    Codec codec = packet_begin(packet, CHANNEL_STATE);
    write_opening(&codec, draft);
    write_masks(&codec, draft);
    write_unreliable_events(&codec, draft);

    EntityList list = {
        .history = writer->history,
        .delta = draft->base ? history_delta(writer->history, draft->base->number) : NULL,
        .held = draft->base ? draft->base->slots : NOTHING,
        .words = writer->interest.words,
        .centre = draft->centre,
    };
    memcpy(draft->delivery->slots, draft->wanted, writer->interest.words * sizeof(uint64_t));
    entity_list_write(&codec, &list, draft->delivery->slots);
    return codec;
}

static void follow_history(SnapshotWriter *writer, int viewer, uint64_t *wanted)
{
    history_keep(writer->history, writer->baselines.acknowledged);
    interest_update(&writer->interest, writer->history, viewer, wanted);
}

bool snapshot_skip(SnapshotWriter *writer, int viewer)
{
    if (send_rate_allows(&writer->rate, history_newest(writer->history))) {
        return false;
    }
    uint64_t wanted[SLOT_WORDS];
    follow_history(writer, viewer, wanted);
    Event events[SNAPSHOT_UNRELIABLE_EVENTS_MAX];
    int count = interest_unreliable_events(writer->history, viewer, wanted, events);
    if (!writer->held) {
        writer->held = NEW_ARRAY(Event, SNAPSHOT_UNRELIABLE_EVENTS_MAX);
    }
    for (int i = 0; i < count && writer->held_count < SNAPSHOT_UNRELIABLE_EVENTS_MAX; i++) {
        writer->held[writer->held_count++] = events[i];
    }
    return true;
}

void snapshot_write(SnapshotWriter *writer, const CommandAck *ack, const Avatar *avatar,
                    Packet *packet)
{
    int32_t number = history_newest(writer->history);
    uint64_t wanted[SLOT_WORDS];
    follow_history(writer, ack->viewer, wanted);

    SentSnapshot *delivery = baselines_add(&writer->baselines, number);
    Draft draft = {
        .writer = writer,
        .moment = history_at(writer->history, number),
        .base = find_baseline(writer),
        .delivery = delivery,
        .wanted = wanted,
    };
    const EntityState *entity = view_find(draft.moment, ack->viewer);
    draft.centre = entity ? entity->at : (Vec){0};
    delivery->ack = *ack;
    delivery->avatar = ack->has_avatar ? *avatar : (Avatar){0};

    Codec codec = write_draft(&draft, packet);
    if (!codec_ok(&codec) && draft.base) {
        // So much has changed that only saying what is gone would overflow: start afresh.
        draft.base = NULL;
        codec = write_draft(&draft, packet);
    }
    packet_end(packet, &codec);
    writer->held_count = 0;
}
