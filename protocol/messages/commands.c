#include "protocol/messages/commands.h"

enum { COUNTER_MASK = (1 << BATCH_COUNTER_BITS) - 1 };

static int32_t counter_codec(Codec *codec, const char *field, int32_t value)
{
    return (int32_t)codec_bits(codec, field, (uint32_t)value, BATCH_COUNTER_BITS);
}

// Each command is coded against the one before it, which it nearly always resembles.
static TimedCommand command_codec(Codec *codec, TimedCommand before, TimedCommand timed)
{
    Command now = timed.command;
    TimedCommand coded = before;
    Command *command = &coded.command;
    bool has_changed = !vec_equal(now.move, command->move) || now.buttons != command->buttons;
    if (codec_bool(codec, "changed", has_changed)) {
        command->move.x = codec_range(codec, "move", now.move.x, -MOVE_MAX, MOVE_MAX);
        command->move.y = codec_range(codec, "move", now.move.y, -MOVE_MAX, MOVE_MAX);
        command->buttons = codec_range(codec, "buttons", now.buttons, 0, BUTTONS_ALL);
    }
    int64_t turn = codec_signed(codec, "aim", angle_turn(command->aim, now.aim), ANGLE_STEPS / 2);
    command->aim = angle_wrap(command->aim + (int)turn);

    int32_t next = before.seen_tick + 1;
    int64_t drift = codec_widen(timed.seen_tick, BATCH_COUNTER_BITS, next) - next;
    drift = codec_signed(codec, "seen tick", drift, COUNTER_MASK);
    coded.seen_tick = (next + (int32_t)drift) & COUNTER_MASK;
    return coded;
}

static void batch_codec(Codec *codec, CommandBatch *batch)
{
    batch->stream = codec_range(codec, "stream", batch->stream, 0, STREAM_TAGS - 1);
    batch->acknowledged = counter_codec(codec, "acknowledged", batch->acknowledged);
    batch->is_link_clean = codec_bool(codec, "clean", batch->is_link_clean);
    batch->count = (int32_t)codec_count(codec, "count", batch->count, BATCH_COMMANDS_MAX);
    if (batch->count == 0) {
        return;
    }
    batch->first = counter_codec(codec, "first", batch->first);
    // The first is coded against standing still.
    TimedCommand before = {0};
    before.seen_tick = counter_codec(codec, "seen tick", batch->commands[0].seen_tick) - 1;
    for (int i = 0; i < batch->count; i++) {
        before =
            command_codec(codec, before, codec_is_reading(codec) ? before : batch->commands[i]);
        batch->commands[i] = before;
    }
}

void command_batch_write(CommandBatch *batch, Packet *packet)
{
    Codec codec = packet_begin(packet, CHANNEL_STATE);
    batch_codec(&codec, batch);
    packet_end(packet, &codec);
}

bool command_batch_read(const uint8_t *bytes, size_t size, CommandBatch *batch, Error *error)
{
    // This runs for every datagram, so the unused commands are not cleared.
    memset(batch, 0, offsetof(CommandBatch, commands) + sizeof(TimedCommand));
    Codec codec = codec_reader(bytes, size);
    batch_codec(&codec, batch);
    return codec_finish(&codec, error) > 0;
}
