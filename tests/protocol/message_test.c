// Every message survives the wire whole, and anything less than whole is refused.
#include "common/base/text.h"
#include "protocol/messages/level_transfer.h"
#include "tests/protocol/samples.h"
#include "tests/support/test.h"

static bool is_read(const Packet *packet, size_t size, Sender sender, Error *error)
{
    Message read;
    return message_read(packet->bytes, size, sender, &read, error);
}

TEST(every_message_round_trips)
{
    Rng rng = {1};
    for (int i = 0; i < 300 * MESSAGE_TYPE_COUNT; i++) {
        Message sent;
        Message read;
        Packet packet;
        Error error;
        sample_message(&rng, i % MESSAGE_TYPE_COUNT, &sent);
        message_write(&sent, &packet);
        assert_true(
            message_read(packet.bytes, packet.size, message_sender(sent.type), &read, &error));
        assert_memory_equal(&read, &sent, sizeof sent);
    }
}

TEST(every_truncation_and_any_extra_byte_is_refused)
{
    Rng rng = {2};
    for (int i = 0; i < 8 * MESSAGE_TYPE_COUNT; i++) {
        Message sent;
        Packet packet;
        Error error;
        sample_message(&rng, i % MESSAGE_TYPE_COUNT, &sent);
        message_write(&sent, &packet);
        packet.bytes[packet.size] = 0;
        for (size_t size = 0; size <= packet.size + 1; size++) {
            assert_int_equal(is_read(&packet, size, message_sender(sent.type), &error),
                             size == packet.size);
        }
    }
}

TEST(a_message_from_the_wrong_side_is_refused)
{
    Rng rng = {3};
    for (MessageType type = 0; type < MESSAGE_TYPE_COUNT; type++) {
        Message sent;
        Packet packet;
        Error error;
        sample_message(&rng, type, &sent);
        message_write(&sent, &packet);
        Sender other = message_sender(type) == FROM_CLIENT ? FROM_SERVER : FROM_CLIENT;
        assert_false(is_read(&packet, packet.size, other, &error));
        assert_string_equal(error.text, "type: unknown");
    }
}

TEST(every_batch_of_commands_round_trips_and_every_truncation_is_refused)
{
    Rng rng = {4};
    for (int i = 0; i < 200; i++) {
        CommandBatch sent;
        CommandBatch read = {0};
        Packet packet;
        Error error;
        sample_batch(&rng, &sent);
        CommandBatch written = sent;
        command_batch_write(&written, &packet);
        assert_true(command_batch_read(packet.bytes, packet.size, &read, &error));
        assert_memory_equal(&read, &sent, sizeof sent);
        for (size_t size = 0; size < packet.size; size++) {
            assert_false(command_batch_read(packet.bytes, size, &read, &error));
        }
    }
}

static void expect_say_refused(const char *text, size_t size)
{
    Packet packet;
    Error error;
    uint8_t bytes[CHAT_SIZE];
    memcpy(bytes, text, size);
    Codec codec = packet_begin(&packet, CHANNEL_CONTROL);
    codec_bits(&codec, "type", MESSAGE_SAY, 8);
    codec_count(&codec, "size", (int64_t)size, CHAT_SIZE);
    codec_bytes(&codec, "text", bytes, size);
    packet_end(&packet, &codec);
    assert_false(is_read(&packet, packet.size, FROM_CLIENT, &error));
    assert_string_equal(error.text, "say: too long, or not clean UTF-8");
}

TEST(text_that_is_not_clean_or_is_too_long_is_refused)
{
    char long_line[CHAT_CHARS_MAX + 1];
    memset(long_line, 'a', sizeof long_line);
    expect_say_refused(long_line, sizeof long_line);
    expect_say_refused("a\0b", 3);
    expect_say_refused("a\nb", 3);
    expect_say_refused("\x1b[2J", 4);
    expect_say_refused("\xC0\xAF", 2);
    expect_say_refused("\xED\xA0\x80", 3);
    expect_say_refused("\xE2\x82", 2);
}

TEST(a_value_out_of_range_fails_on_writing_and_on_reading_and_names_its_field)
{
    uint8_t bytes[1 + CODEC_SLACK] = {0};
    Error error;
    Codec writer = codec_writer(bytes, 1);
    assert_int_equal(codec_range(&writer, "hearts", 9, 1, 3), 1);
    assert_int_equal(codec_finish(&writer, &error), 0);
    assert_string_equal(error.text, "hearts: out of range");

    bytes[0] = 3;
    Codec reader = codec_reader(bytes, 1);
    assert_int_equal(codec_range(&reader, "hearts", 0, 1, 3), 1);
    assert_int_equal(codec_range(&reader, "later", 0, 5, 6), 5);
    assert_int_equal(codec_finish(&reader, &error), 0);
    assert_string_equal(error.text, "hearts: out of range");
}

TEST(counts_of_every_length_round_trip_from_every_bit_of_a_byte)
{
    const int64_t max = (int64_t)2 * UINT32_MAX;
    for (int lead = 0; lead < 8; lead++) {
        for (int64_t value = 0; value <= max; value += value / 3 + 1) {
            uint8_t bytes[16 + CODEC_SLACK];
            memset(bytes, 0xFF, sizeof bytes);
            Error error;
            Codec writer = codec_writer(bytes, 16);
            codec_bits(&writer, "lead", 0, lead);
            codec_count(&writer, "count", value, max);
            assert_int_equal(writer.bit_count, lead + 2 * codec_bits_needed(value + 1) - 1);

            Codec reader = codec_reader(bytes, codec_finish(&writer, &error));
            codec_bits(&reader, "lead", 0, lead);
            assert_int_equal(codec_count(&reader, "count", 0, max), value);
            assert_int_not_equal(codec_finish(&reader, &error), 0);
        }
    }
}

TEST(a_counter_is_restored_from_its_low_bits_on_either_side_of_a_wrap)
{
    assert_int_equal(codec_widen(2, 8, 1020), 1026);
    assert_int_equal(codec_widen(250, 8, 1026), 1018);
    assert_int_equal(codec_widen(255, 8, 0), -1);
}

TEST(the_fullest_card_fits_a_message)
{
    Message message = {MESSAGE_CARD, .card = {.key.index = REQUEST_VALUE_MAX,
                                              .count = INT32_MAX,
                                              .width = PLAN_WIDTH_MAX,
                                              .height = PLAN_HEIGHT_MAX}};
    LevelCard *card = &message.card;
    memset(card->id, 'a', sizeof card->id - 1);
    memset(card->hint, 'a', sizeof card->hint - 1);
    for (int i = 0; i < NAME_CHARS_MAX; i++) {
        text_append(card->name, sizeof card->name, "", "\U0001F56F");
    }
    TEXT_COPY(card->title, card->name);
    Packet packet;
    message_write(&message, &packet);
    assert_in_range(packet.size, sizeof card->cells + 2 * strlen(card->name), MESSAGE_MAX);
}

TEST(a_level_larger_than_announced_is_refused)
{
    Download download = {0};
    Level *level = NULL;
    Error error;
    download_begin(&download, &(RoundStart){.level_size = 32});

    assert_true(download_add(&download, &(LevelChunk){.size = 16}, &level, &error));
    assert_int_equal(download_percent(&download), 50);
    assert_false(download_add(&download, &(LevelChunk){.size = 17}, &level, &error));

    assert_string_equal(error.text, "level: larger than announced");
    assert_null(level);
    download_cancel(&download);
}

TEST(a_bit_set_in_the_padding_of_the_last_byte_is_refused)
{
    for (int bit = 3; bit < 8; bit++) {
        uint8_t byte = (uint8_t)(1 << bit);
        Error error;
        Codec reader = codec_reader(&byte, 1);
        codec_bits(&reader, "all", 0, 3);
        assert_int_equal(codec_finish(&reader, &error), 0);
        assert_string_equal(error.text, "end: followed by stray bits");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_message_round_trips),
        cmocka_unit_test(every_truncation_and_any_extra_byte_is_refused),
        cmocka_unit_test(a_message_from_the_wrong_side_is_refused),
        cmocka_unit_test(every_batch_of_commands_round_trips_and_every_truncation_is_refused),
        cmocka_unit_test(text_that_is_not_clean_or_is_too_long_is_refused),
        cmocka_unit_test(a_value_out_of_range_fails_on_writing_and_on_reading_and_names_its_field),
        cmocka_unit_test(counts_of_every_length_round_trip_from_every_bit_of_a_byte),
        cmocka_unit_test(a_counter_is_restored_from_its_low_bits_on_either_side_of_a_wrap),
        cmocka_unit_test(the_fullest_card_fits_a_message),
        cmocka_unit_test(a_level_larger_than_announced_is_refused),
        cmocka_unit_test(a_bit_set_in_the_padding_of_the_last_byte_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
