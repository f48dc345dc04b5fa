// The parts of a snapshot, each described once for the writer and the reader.
//
//   header | self | avatar, if playing | status | ember blocks | cues | figures
//
// Everything is coded against a baseline: the last snapshot that the client acknowledged.
#pragma once

#include "common/view/view.h"
#include "protocol/codec/codec.h"
#include "protocol/messages/stream_tag.h"

enum {
    SNAPSHOT_HISTORY = 32,
    SNAPSHOT_NUMBER_MAX = (1 << 28) - 1,
    NO_SNAPSHOT = -1,
    SNAPSHOT_CUES_MAX = 32,
    SNAPSHOT_BLOCKS_MAX = 6,
    SLACK_MAX = 63,
};

// What both ends know of a round before its first snapshot.
typedef struct {
    const Level *level;
    int32_t mode;
    int32_t slot_limit;
    int32_t interval; // Ticks between snapshots. Snapshot N shows tick N × interval.
} Framing;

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
} Self;

// The small records that open a snapshot.
typedef struct {
    Self self;
    Avatar avatar; // Zeroed without `self.has_avatar`.
    Status status;
} Summary;

// The rows of one block of embers that are being sent.
typedef struct {
    int32_t block;
    uint16_t row_mask;
    uint16_t rows[EMBER_BLOCK_SIDE];
} EmberPatch;

// A reader passes its newest snapshot's number as `near`.
void header_codec(Codec *codec, SnapshotHeader *header, int32_t near);
// `base` is NULL without a baseline; `ticks` have passed since it.
void summary_codec(Codec *codec, const Summary *base, int ticks, Summary *summary);
void ember_patch_codec(Codec *codec, EmberPatch *patch);
void cue_codec(Codec *codec, const Framing *framing, Event *cue);

// Rounds a figure to what the wire carries: its place to 1/16 tile, its velocity to 1/32 tile a
// tick, and its aim to 1/64 turn.
void figure_quantise(Figure *figure);
// Where a baseline's figure would be after `ticks`, had it kept going. One that is just there is
// not sent at all.
Figure figure_extrapolate(const Figure *base, int ticks);
// What a figure that the client does not hold is coded against.
Figure figure_blank(const Framing *framing, int slot);
// Against `base`, which is `ticks` older; 0 for a blank.
void figure_codec(Codec *codec, const Figure *base, int ticks, Figure *figure);
// The slot of a figure's entry, as the slots passed over since `previous`, which starts as NO_SLOT.
int slot_codec(Codec *codec, int previous, int slot);
// Stands in place of a figure that the client holds, if it is gone. Otherwise it takes no bits.
bool departure_codec(Codec *codec, bool is_gone);
