// What the cipher makes of traffic that is too large, or that has gaps. Zeroed ciphers share a key.
#include <sodium.h>

#include "protocol/seal/cipher.h"
#include "tests/support/test.h"

static int loss_after(Cipher *sender, Cipher *receiver, int count, int lost_in_ten)
{
    for (int i = 0; i < count; i++) {
        uint8_t plain[MESSAGE_MAX] = {0};
        uint8_t sealed[SEALED_MAX];
        size_t size = cipher_seal(sender, CHANNEL_STATE, plain, 1, sealed);
        if (i % 10 >= lost_in_ten) {
            assert_int_equal(cipher_open(receiver, CHANNEL_STATE, sealed, size, plain, &size),
                             OPENED);
        }
    }
    return cipher_loss_per_mille(receiver);
}

TEST(loss_is_measured_from_gaps_in_the_counter_and_forgotten_in_time)
{
    Cipher sender = {0};
    Cipher receiver = {0};
    assert_in_range(loss_after(&sender, &receiver, 2000, 2), 190, 210);
    assert_int_equal(loss_after(&sender, &receiver, 3000, 0), 0);
}

// Sealed by hand, since `cipher_seal` refuses one that is too long.
static OpenResult open_one_of(size_t size)
{
    static const uint8_t ZEROS[MESSAGE_MAX + 1];
    const uint8_t nonce[crypto_aead_chacha20poly1305_IETF_NPUBBYTES] = {[3] = CHANNEL_CONTROL};
    Cipher cipher = {0};
    uint8_t sealed[sizeof ZEROS + TAG_SIZE];
    uint8_t plain[sizeof ZEROS];
    crypto_aead_chacha20poly1305_ietf_encrypt(sealed, NULL, ZEROS, size, NULL, 0, NULL, nonce,
                                              cipher.receive_key);
    return cipher_open(&cipher, CHANNEL_CONTROL, sealed, size + TAG_SIZE, plain, &size);
}

TEST(a_rightly_sealed_message_that_would_overrun_the_buffer_is_refused)
{
    assert_int_equal(open_one_of(MESSAGE_MAX), OPENED);
    assert_int_equal(open_one_of(MESSAGE_MAX + 1), OPEN_FORGED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loss_is_measured_from_gaps_in_the_counter_and_forgotten_in_time),
        cmocka_unit_test(a_rightly_sealed_message_that_would_overrun_the_buffer_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
