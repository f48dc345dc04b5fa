#include <string.h>

#include "protocol/seal/handshake.h"
#include "tests/support/test.h"

typedef struct {
    Cipher client, server;
} Sides;

typedef struct {
    uint8_t bytes[SEALED_MAX];
    size_t size;
} Sealed;

static const uint8_t WORDS[] = "light the lanterns";

static Sides shake_hands(void)
{
    Sides sides;
    Identity identity = identity_new();
    FreshKey client = fresh_key_new();
    FreshKey server = fresh_key_new();
    uint8_t hello[HELLO_SIZE];
    uint8_t welcome[WELCOME_SIZE];
    ServerKey key;
    hello_write(&client, hello);
    assert_true(hello_answer(&identity, &server, hello, sizeof hello, welcome, &sides.server));
    assert_true(welcome_accept(&client, welcome, sizeof welcome, &key, &sides.client));
    return sides;
}

static Sealed seal(Cipher *cipher, Channel channel)
{
    Sealed sealed;
    sealed.size = cipher_seal(cipher, channel, WORDS, sizeof WORDS, sealed.bytes);
    return sealed;
}

static OpenResult try_open(Cipher *cipher, Channel channel, const Sealed *sealed)
{
    uint8_t plain[MESSAGE_MAX];
    size_t size = 0;
    OpenResult result = cipher_open(cipher, channel, sealed->bytes, sealed->size, plain, &size);
    if (result == OPENED) {
        assert_int_equal(size, sizeof WORDS);
        assert_memory_equal(plain, WORDS, size);
    }
    return result;
}

TEST(every_flipped_bit_and_every_truncation_is_refused_and_changes_nothing)
{
    Sides sides = shake_hands();
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        Sealed sealed = seal(&sides.client, channel);
        for (size_t bit = 0; bit < sealed.size * 8; bit++) {
            Sealed altered = sealed;
            altered.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
            assert_int_equal(try_open(&sides.server, channel, &altered), OPEN_FORGED);
            altered = sealed;
            altered.size = bit / 8;
            assert_int_equal(try_open(&sides.server, channel, &altered), OPEN_FORGED);
        }
        assert_int_equal(try_open(&sides.server, channel, &sealed), OPENED);
    }
}

TEST(a_message_opens_once_and_only_where_it_was_sent)
{
    Sides sides = shake_hands();
    Sides strangers = shake_hands();
    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        Sides fresh = sides;
        Sealed sealed = seal(&fresh.client, channel);

        assert_int_equal(try_open(&fresh.client, channel, &sealed), OPEN_FORGED);
        assert_int_equal(try_open(&strangers.server, channel, &sealed), OPEN_FORGED);
        for (int step = 1; step < CHANNEL_COUNT; step++) {
            Channel other = (channel + step) % CHANNEL_COUNT;
            assert_int_equal(try_open(&fresh.server, other, &sealed), OPEN_FORGED);
        }
        assert_int_equal(try_open(&fresh.server, channel, &sealed), OPENED);
        assert_int_not_equal(try_open(&fresh.server, channel, &sealed), OPENED);
    }
}

TEST(a_reliable_message_does_not_become_a_state_one_by_gaining_a_counter)
{
    Sides sides = shake_hands();
    Sealed reliable = seal(&sides.client, CHANNEL_CONTROL);
    Sealed dressed = {.size = COUNTER_SIZE + reliable.size};
    memcpy(dressed.bytes + COUNTER_SIZE, reliable.bytes, reliable.size);

    assert_int_equal(try_open(&sides.server, CHANNEL_STATE, &dressed), OPEN_FORGED);
}

TEST(reliable_messages_open_only_in_order)
{
    Sides sides = shake_hands();
    seal(&sides.client, CHANNEL_CONTROL);
    Sealed second = seal(&sides.client, CHANNEL_CONTROL);

    assert_int_equal(try_open(&sides.server, CHANNEL_CONTROL, &second), OPEN_FORGED);
}

TEST(state_may_be_overtaken_by_63_messages_but_not_by_64)
{
    Sides sides = shake_hands();
    Sealed too_old = seal(&sides.client, CHANNEL_STATE);
    Sealed old = seal(&sides.client, CHANNEL_STATE);
    sides.client.sent[CHANNEL_STATE] = 64;
    Sealed newest = seal(&sides.client, CHANNEL_STATE);

    assert_int_equal(try_open(&sides.server, CHANNEL_STATE, &newest), OPENED);
    assert_int_equal(try_open(&sides.server, CHANNEL_STATE, &too_old), OPEN_REPLAYED);
    assert_int_equal(try_open(&sides.server, CHANNEL_STATE, &old), OPENED);
    assert_int_equal(try_open(&sides.server, CHANNEL_STATE, &old), OPEN_REPLAYED);
}

TEST(the_counter_outgrows_its_16_bits_and_old_messages_stay_dead)
{
    Sides sides = shake_hands();
    Sealed withheld = seal(&sides.client, CHANNEL_STATE);

    for (uint64_t counter = 255; counter < 200000; counter += 256) {
        sides.client.sent[CHANNEL_STATE] = counter;
        Sealed sealed = seal(&sides.client, CHANNEL_STATE);
        assert_int_equal(try_open(&sides.server, CHANNEL_STATE, &sealed), OPENED);
        assert_int_not_equal(try_open(&sides.server, CHANNEL_STATE, &withheld), OPENED);
    }
}

TEST(a_hello_whose_key_would_make_the_secret_guessable_is_refused)
{
    Identity identity = identity_new();
    FreshKey server = fresh_key_new();
    uint8_t hello[HELLO_SIZE];
    uint8_t welcome[WELCOME_SIZE];
    Cipher cipher;
    hello_write(&(FreshKey){0}, hello);

    assert_false(hello_answer(&identity, &server, hello, sizeof hello, welcome, &cipher));
}

TEST(a_welcome_signed_again_by_a_go_between_shares_no_keys_with_the_server)
{
    Identity real = identity_new();
    Identity go_between = identity_new();
    FreshKey client = fresh_key_new();
    FreshKey server = fresh_key_new();
    uint8_t hello[HELLO_SIZE];
    uint8_t welcome[WELCOME_SIZE];
    Sides sides;
    Cipher unused;
    ServerKey key;
    hello_write(&client, hello);
    assert_true(hello_answer(&real, &server, hello, sizeof hello, welcome, &sides.server));
    assert_true(hello_answer(&go_between, &server, hello, sizeof hello, welcome, &unused));

    assert_true(welcome_accept(&client, welcome, sizeof welcome, &key, &sides.client));

    Sealed sealed = seal(&sides.client, CHANNEL_CONTROL);
    assert_int_equal(try_open(&sides.server, CHANNEL_CONTROL, &sealed), OPEN_FORGED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_flipped_bit_and_every_truncation_is_refused_and_changes_nothing),
        cmocka_unit_test(a_message_opens_once_and_only_where_it_was_sent),
        cmocka_unit_test(a_reliable_message_does_not_become_a_state_one_by_gaining_a_counter),
        cmocka_unit_test(reliable_messages_open_only_in_order),
        cmocka_unit_test(state_may_be_overtaken_by_63_messages_but_not_by_64),
        cmocka_unit_test(the_counter_outgrows_its_16_bits_and_old_messages_stay_dead),
        cmocka_unit_test(a_hello_whose_key_would_make_the_secret_guessable_is_refused),
        cmocka_unit_test(a_welcome_signed_again_by_a_go_between_shares_no_keys_with_the_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
