// The parts of a snapshot, each described once for the writer and the reader.
//
//   header | ack | avatar, if playing | status | tile masks | unreliable events | entities
//
// Everything is coded against a baseline: the last snapshot that the client acknowledged.
#pragma once

#include "common/view/view.h"
#include "protocol/codec/codec.h"
#include "protocol/messages/round_params.h"
#include "protocol/messages/stream_tag.h"

enum {
    SNAPSHOT_HISTORY = 32,
    SNAPSHOT_NUMBER_MAX = (1 << 28) - 1,
    NO_SNAPSHOT = -1,
    SNAPSHOT_UNRELIABLE_EVENTS_MAX = 32,
    SNAPSHOT_BLOCKS_MAX = 6,
    SLACK_MAX = 63,
};

typedef struct {
    int32_t stream;
    int32_t number;
    int32_t baseline; // A number, or NO_SNAPSHOT.
} SnapshotHeader;

// What a snapshot says to its one client.
typedef struct {
    int32_t applied; // The number of the last command that the avatar reflects.
    int32_t slack;   // Ticks by which commands have been early; negative when late.
    int32_t skipped; // Commands that came too late to be worth applying.
    int32_t viewer;
    int32_t has_avatar;
} CommandAck;

// The small records that open a snapshot.
typedef struct {
    CommandAck ack;
    Avatar avatar; // Zeroed without `ack.has_avatar`.
    Status status;
} PlayerSnapshot;

// The rows of one block of a tile mask that are being sent.
typedef struct {
    int32_t mask; // A MaskId.
    int32_t block;
    uint16_t row_mask;
    uint16_t rows[MASK_BLOCK_SIDE];
} MaskPatch;

// A reader passes its newest snapshot's number as `near`.
void header_codec(Codec *codec, SnapshotHeader *header, int32_t near);
// `base` is NULL without a baseline; `ticks` have passed since it.
void summary_codec(Codec *codec, const PlayerSnapshot *base, int ticks, PlayerSnapshot *summary);
void mask_patch_codec(Codec *codec, MaskPatch *patch);
void unreliable_event_codec(Codec *codec, const RoundParams *params, Event *event);

// Rounds an entity to what the wire carries: its place to 1/16 tile, its velocity to 1/32 tile a
// tick, and its aim to 1/64 turn.
void entity_quantise(EntityState *entity);
// Where a baseline's entity would be after `ticks`, had it kept going. One that is just there is
// not sent at all.
EntityState entity_extrapolate(const EntityState *base, int ticks);
// What an entity that the client does not hold is coded against.
EntityState entity_blank(const RoundParams *params, int slot);
// Against `base`, which is `ticks` older; 0 for a blank.
void entity_codec(Codec *codec, const EntityState *base, int ticks, EntityState *entity);
// The slot of an entity's entry, as the slots passed over since `previous`, which starts as
// NO_SLOT.
int slot_codec(Codec *codec, int previous, int slot);
// Stands in place of an entity that the client holds, if it is gone. Otherwise it takes no bits.
bool departure_codec(Codec *codec, bool is_gone);
