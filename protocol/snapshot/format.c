#include "protocol/snapshot/format.h"

#include "protocol/codec/record.h"

enum { NUMBER_LOW_BITS = 7, UNRELIABLE_EVENT_STEP = TILE / 4, PLACE_FIELDS = 2 };

static const Field ACK_FIELD_LIST[] = {
    FIELD(CommandAck, applied, 0, COMMAND_NUMBER_MAX),
    FIELD(CommandAck, slack, -SLACK_MAX, SLACK_MAX),
    FIELD(CommandAck, skipped, 0, COMMAND_NUMBER_MAX),
    FIELD(CommandAck, viewer, NO_PLAYER, ROOM_PLAYERS_MAX - 1),
    FIELD(CommandAck, has_avatar, 0, 1),
};
static const FieldTable ACK_FIELDS = {ACK_FIELD_LIST, COUNT_OF(ACK_FIELD_LIST)};

static const RecordShape ACK_SHAPE = {.table = &ACK_FIELDS};
static const RecordShape STATUS_SHAPE = {.table = &STATUS_FIELDS};
static const RecordShape AVATAR_SHAPE = {
    &AVATAR_FIELDS,
    {
        {.is_restless = true},                      // at.x
        {.is_restless = true},                      // at.y
        {0},                                        // velocity.x
        {0},                                        // velocity.y
        {.is_restless = true, .is_circular = true}, // aim
    },
};
static const RecordShape ENTITY_SHAPE = {
    &ENTITY_FIELDS,
    {
        {.shift = 4, .is_restless = true},                      // at.x
        {.shift = 4, .is_restless = true},                      // at.y
        {.shift = 3},                                           // velocity.x
        {.shift = 3},                                           // velocity.y
        {.shift = 2, .is_restless = true, .is_circular = true}, // aim
    },
};

void header_codec(Codec *codec, SnapshotHeader *header, int32_t near)
{
    header->stream = codec_range(codec, "stream", header->stream, 0, STREAM_TAGS - 1);
    int32_t age = header->baseline == NO_SNAPSHOT ? 0 : header->number - header->baseline;
    age = (int32_t)codec_count(codec, "baseline", age, SNAPSHOT_HISTORY - 1);
    if (age == 0) {
        header->number = codec_range(codec, "number", header->number, 0, SNAPSHOT_NUMBER_MAX);
        header->baseline = NO_SNAPSHOT;
        return;
    }
    int64_t low = (int64_t)codec_bits(codec, "number", header->number, NUMBER_LOW_BITS);
    header->number = (int32_t)codec_widen(low, NUMBER_LOW_BITS, near);
    header->baseline = header->number - age;
}

// Nothing says when the velocity changed, so the guess is half way.
static Vec carried_on(Vec at, Vec velocity_then, Vec velocity_now, int ticks)
{
    return vec_add(at, vec_scale(vec_add(velocity_then, velocity_now), ticks, 2));
}

static void part_codec(Codec *codec, const RecordShape *shape, const void *expected, void *part,
                       size_t size)
{
    if (codec_is_reading(codec)) {
        memcpy(part, expected, size);
    }
    record_codec(codec, shape, expected, part);
}

static void avatar_codec(Codec *codec, Avatar expected, int steps, Avatar *avatar)
{
    expected.dash_wait = max_int(expected.dash_wait - steps, 0);
    expected.flash_wait = max_int(expected.flash_wait - steps, 0);
    if (expected.shutter && !expected.flash_wait) {
        expected.shutter = min_int(expected.shutter + steps, SHUTTER_CHARGE_TICKS);
    }
    // The other states soon stop counting.
    if (expected.action.state >= AVATAR_STRIKE && expected.action.state != AVATAR_DOWN) {
        expected.action.age += steps;
    }
    part_codec(codec, &AVATAR_SHAPE, &expected, avatar, sizeof(Avatar));
    expected.at = carried_on(expected.at, expected.velocity, avatar->velocity, steps);
    record_restless_codec(codec, &AVATAR_SHAPE, &expected, avatar);
}

void summary_codec(Codec *codec, const PlayerSnapshot *base, int ticks, PlayerSnapshot *summary)
{
    PlayerSnapshot expected = base ? *base : (PlayerSnapshot){0};
    int32_t applied_before = expected.ack.applied;
    if (expected.ack.has_avatar) {
        expected.ack.applied = min_int(applied_before + ticks, COMMAND_NUMBER_MAX);
    }
    part_codec(codec, &ACK_SHAPE, &expected.ack, &summary->ack, sizeof(CommandAck));

    if (summary->ack.has_avatar) {
        // An avatar moves by commands, not by ticks.
        int steps = clamp_int(summary->ack.applied - applied_before, 0, TICK_RATE);
        avatar_codec(codec, expected.avatar, steps, &summary->avatar);
    }
    part_codec(codec, &STATUS_SHAPE, &expected.status, &summary->status, sizeof(Status));
}

void mask_patch_codec(Codec *codec, MaskPatch *patch)
{
    patch->mask = (int32_t)codec_count(codec, "mask", patch->mask, MASK_COUNT - 1);
    patch->block = codec_range(codec, "block", patch->block, 0, MASK_BLOCKS - 1);
    patch->row_mask = (uint16_t)codec_bits(codec, "rows", patch->row_mask, MASK_BLOCK_SIDE);
    for (int row = 0; row < MASK_BLOCK_SIDE; row++) {
        if (patch->row_mask >> row & 1) {
            patch->rows[row] =
                (uint16_t)codec_bits(codec, "row", patch->rows[row], MASK_BLOCK_SIDE);
        }
    }
}

static int32_t unreliable_event_axis_codec(Codec *codec, int32_t at, int tiles)
{
    int last = tiles * TILE / UNRELIABLE_EVENT_STEP - 1;
    int step = codec_range(codec, "place", clamp_int(at / UNRELIABLE_EVENT_STEP, 0, last), 0, last);
    return step * UNRELIABLE_EVENT_STEP + UNRELIABLE_EVENT_STEP / 2;
}

// As its place among the unreliable types, so that the others cost no bits.
static int32_t unreliable_type_codec(Codec *codec, int32_t type)
{
#define IF_DERIVED(id)
#define IF_RELIABLE(id)
#define IF_UNRELIABLE(id) EVENT_##id,
#define UNRELIABLE_ROW(id, name, delivery) IF_##delivery(id)
    static const uint8_t TYPES[] = {EVENT_TYPES(UNRELIABLE_ROW)};
    int place = 0;
    while (place < COUNT_OF(TYPES) && TYPES[place] != type) {
        place++;
    }
    return TYPES[codec_range(codec, "event", place, 0, COUNT_OF(TYPES) - 1)];
}

void unreliable_event_codec(Codec *codec, const RoundParams *params, Event *event)
{
    event->type = unreliable_type_codec(codec, event->type);
    event->actor = (int32_t)codec_count(codec, "actor", event->actor + 1, params->slot_limit) - 1;
    event->target =
        (int32_t)codec_count(codec, "target", event->target + 1, params->slot_limit) - 1;
    event->at.x = unreliable_event_axis_codec(codec, event->at.x, params->level->width);
    event->at.y = unreliable_event_axis_codec(codec, event->at.y, params->level->height);
    event->value = (int32_t)codec_count(codec, "value", event->value, EVENT_VALUE_MAX);
}

void entity_quantise(EntityState *entity)
{
    record_quantise(&ENTITY_SHAPE, RECORD_TUNED_MAX, entity);
}

static EntityState entity_carried_on(const EntityState *base, Vec velocity_now, int ticks)
{
    EntityState entity = *base;
    entity.at = carried_on(base->at, base->velocity, velocity_now, ticks);
    if (!vec_equal(entity.at, base->at)) {
        record_quantise(&ENTITY_SHAPE, PLACE_FIELDS, &entity);
    }
    return entity;
}

EntityState entity_extrapolate(const EntityState *base, int ticks)
{
    return entity_carried_on(base, base->velocity, ticks);
}

EntityState entity_blank(const RoundParams *params, int slot)
{
    const Level *level = params->level;
    return (EntityState){.slot = slot, .at = {level->width * TILE / 2, level->height * TILE / 2}};
}

void entity_codec(Codec *codec, const EntityState *base, int ticks, EntityState *entity)
{
    part_codec(codec, &ENTITY_SHAPE, base, entity, sizeof(EntityState));
    EntityState expected = entity_carried_on(base, entity->velocity, ticks);
    record_restless_codec(codec, &ENTITY_SHAPE, &expected, entity);
    if (codec_is_reading(codec) && !entity_is_possible(entity)) {
        codec_fail(codec, "entity", "no such thing");
    }
}

int slot_codec(Codec *codec, int previous, int slot)
{
    return previous + 1 + (int)codec_count(codec, "gap", slot - previous - 1, SLOTS_MAX);
}

// An entity with no change needs no entry, so those bits are free to mean something else: no field
// announced, then a difference of 0 in each of the three restless ones.
bool departure_codec(Codec *codec, bool is_gone)
{
    enum { NO_CHANGE = 0xE, NO_CHANGE_BITS = 4 };
    if (codec_is_reading(codec)) {
        is_gone = codec_peek(codec) % (1 << NO_CHANGE_BITS) == NO_CHANGE;
    }
    if (is_gone) {
        codec_bits(codec, "gone", NO_CHANGE, NO_CHANGE_BITS);
    }
    return is_gone;
}
