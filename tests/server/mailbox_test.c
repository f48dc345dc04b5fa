// Tasks passed between threads.
#include "server/thread/mailbox.h"

#include "server/thread/thread.h"
#include "tests/support/test.h"

typedef struct {
    Mailbox *mailbox;
    int runs;
} Counter;

static void count(void *context)
{
    ((Counter *)context)->runs++;
}

static void count_and_post_again(void *context)
{
    count(context);
    mailbox_post(((Counter *)context)->mailbox, count, context);
}

TEST(a_task_posted_during_a_run_waits_for_the_next)
{
    Counter counter = {.mailbox = mailbox_new()};
    mailbox_post(counter.mailbox, count_and_post_again, &counter);
    mailbox_run(counter.mailbox);
    assert_int_equal(counter.runs, 1);
    assert_true(bell_wait(mailbox_bell(counter.mailbox), 0));

    mailbox_run(counter.mailbox);
    assert_int_equal(counter.runs, 2);
    assert_false(bell_wait(mailbox_bell(counter.mailbox), 0));
    mailbox_free(counter.mailbox);
}

TEST(a_call_that_nobody_answers_is_withdrawn)
{
    Counter counter = {.mailbox = mailbox_new()};
    assert_false(mailbox_call(counter.mailbox, count, &counter, 1));
    mailbox_run(counter.mailbox);
    assert_int_equal(counter.runs, 0);
    mailbox_free(counter.mailbox);
}

enum { CALLS = 200 };

static void *serve(void *context)
{
    Counter *counter = context;
    while (counter->runs < CALLS) {
        bell_wait(mailbox_bell(counter->mailbox), WAIT_FOR_EVER);
        mailbox_run(counter->mailbox);
    }
    return NULL;
}

TEST(a_call_returns_true_exactly_when_its_task_has_run)
{
    Counter counter = {.mailbox = mailbox_new()};
    pthread_t owner = thread_start("owner", serve, &counter);
    for (int answered = 0, tries = 0; answered < CALLS; tries++) {
        answered += mailbox_call(counter.mailbox, count, &counter, tries % 2 ? 0 : WAIT_FOR_EVER);
        assert_int_equal(counter.runs, answered);
    }
    pthread_join(owner, NULL);
    mailbox_free(counter.mailbox);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_task_posted_during_a_run_waits_for_the_next),
        cmocka_unit_test(a_call_that_nobody_answers_is_withdrawn),
        cmocka_unit_test(a_call_returns_true_exactly_when_its_task_has_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
