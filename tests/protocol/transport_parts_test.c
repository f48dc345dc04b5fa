// Close reasons, the limiter and the inbox.
#include "protocol/transport/inbox.h"
#include "protocol/transport/limiter.h"
#include "tests/support/test.h"

TEST(every_close_reason_has_its_own_words)
{
    for (CloseReason a = 0; a < CLOSE_REASON_COUNT; a++) {
        for (CloseReason b = 0; b < a; b++) {
            assert_string_not_equal(close_reason_name(a), close_reason_name(b));
            assert_string_not_equal(close_reason_text(a), close_reason_text(b));
        }
    }
}

TEST(a_sender_spends_only_its_own_tries_and_earns_them_back)
{
    Limiter *limiter = limiter_new((Rate){2, SECOND});

    assert_true(limiter_take(limiter, 1, 0));
    assert_true(limiter_allows(limiter, 1, 0));
    assert_true(limiter_take(limiter, 1, 0));
    assert_false(limiter_allows(limiter, 1, 0));
    assert_false(limiter_take(limiter, 1, 0));
    assert_true(limiter_take(limiter, 2, 0));
    assert_true(limiter_take(limiter, 1, SECOND));
    limiter_free(limiter);
}

TEST(a_crowd_is_neither_refused_nor_a_way_to_clear_a_debt)
{
    Limiter *limiter = limiter_new((Rate){2, SECOND});
    limiter_take(limiter, 1, 0);
    limiter_take(limiter, 1, 0);

    for (uint32_t host = 2; host < 100000; host++) {
        assert_true(limiter_take(limiter, host, 0));
    }

    assert_false(limiter_take(limiter, 1, 0));
    limiter_free(limiter);
}

TEST(closing_a_peer_that_has_gone_spares_the_newcomer_with_its_number)
{
    static const TransportEventType TYPES[] = {TRANSPORT_CONNECTED, TRANSPORT_MESSAGE,
                                               TRANSPORT_CLOSED, TRANSPORT_CONNECTED};
    Inbox inbox = inbox_new(1);
    for (int i = 0; i < COUNT_OF(TYPES); i++) {
        inbox_put(&inbox, (TransportEvent){.type = TYPES[i]});
    }
    TransportEvent event;

    assert_true(inbox_next(&inbox, &event));
    assert_false(inbox_is_current(&inbox, 0));
    inbox_forget(&inbox, 0);

    assert_true(inbox_next(&inbox, &event));
    assert_int_equal(event.type, TRANSPORT_CONNECTED);
    assert_true(inbox_is_current(&inbox, 0));
    assert_false(inbox_next(&inbox, &event));
    inbox_free(&inbox);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_close_reason_has_its_own_words),
        cmocka_unit_test(a_sender_spends_only_its_own_tries_and_earns_them_back),
        cmocka_unit_test(a_crowd_is_neither_refused_nor_a_way_to_clear_a_debt),
        cmocka_unit_test(closing_a_peer_that_has_gone_spares_the_newcomer_with_its_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
