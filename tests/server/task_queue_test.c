// Tasks passed between threads.
#include "server/thread/task_queue.h"

#include "common/platform/thread.h"
#include "tests/support/test.h"

typedef struct {
    TaskQueue *tasks;
    int runs;
} Counter;

static void count(void *context)
{
    ((Counter *)context)->runs++;
}

static void count_and_post_again(void *context)
{
    count(context);
    task_queue_post(((Counter *)context)->tasks, count, context);
}

TEST(a_task_posted_during_a_run_waits_for_the_next)
{
    Counter counter = {.tasks = task_queue_new()};
    task_queue_post(counter.tasks, count_and_post_again, &counter);
    task_queue_run(counter.tasks);
    assert_int_equal(counter.runs, 1);
    assert_true(wakeup_wait(task_queue_wakeup(counter.tasks), 0));

    task_queue_run(counter.tasks);
    assert_int_equal(counter.runs, 2);
    assert_false(wakeup_wait(task_queue_wakeup(counter.tasks), 0));
    task_queue_free(counter.tasks);
}

TEST(a_call_that_nobody_answers_is_withdrawn)
{
    Counter counter = {.tasks = task_queue_new()};
    assert_false(task_queue_call(counter.tasks, count, &counter, 1));
    task_queue_run(counter.tasks);
    assert_int_equal(counter.runs, 0);
    task_queue_free(counter.tasks);
}

enum { CALLS = 200 };

static void serve(void *context)
{
    Counter *counter = context;
    while (counter->runs < CALLS) {
        wakeup_wait(task_queue_wakeup(counter->tasks), WAIT_FOR_EVER);
        task_queue_run(counter->tasks);
    }
}

TEST(a_call_returns_true_exactly_when_its_task_has_run)
{
    Counter counter = {.tasks = task_queue_new()};
    Thread *owner = thread_start("owner", serve, &counter);
    for (int answered = 0, tries = 0; answered < CALLS; tries++) {
        answered += task_queue_call(counter.tasks, count, &counter, tries % 2 ? 0 : WAIT_FOR_EVER);
        assert_int_equal(counter.runs, answered);
    }
    thread_join(owner);
    task_queue_free(counter.tasks);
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
