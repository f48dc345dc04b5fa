#include "server/thread/mailbox.h"

#include <assert.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/queue.h>

#include "common/base/basics.h"

typedef struct Letter {
    TAILQ_ENTRY(Letter) place;
    Task *task;
    void *context;
    bool is_awaited; // Then the sender owns it, and `done` is rung after the task.
    bool is_taken;
    Bell done;
} Letter;

typedef TAILQ_HEAD(Letters, Letter) Letters;

struct Mailbox {
    pthread_mutex_t lock;
    Letters letters;
    atomic_int count; // Changed under the lock, but may be read without it.
    Bell bell;
};

Mailbox *mailbox_new(void)
{
    Mailbox *mailbox = NEW(Mailbox);
    pthread_mutex_init(&mailbox->lock, NULL);
    TAILQ_INIT(&mailbox->letters);
    mailbox->bell = bell_new();
    return mailbox;
}

void mailbox_free(Mailbox *mailbox)
{
    assert(TAILQ_EMPTY(&mailbox->letters));
    pthread_mutex_destroy(&mailbox->lock);
    bell_free(mailbox->bell);
    free(mailbox);
}

static void deliver(Mailbox *mailbox, Letter *letter)
{
    pthread_mutex_lock(&mailbox->lock);
    TAILQ_INSERT_TAIL(&mailbox->letters, letter, place);
    mailbox->count++;
    bell_ring(mailbox->bell);
    pthread_mutex_unlock(&mailbox->lock);
}

static void take_out(Mailbox *mailbox, Letter *letter)
{
    TAILQ_REMOVE(&mailbox->letters, letter, place);
    letter->is_taken = true;
    if (--mailbox->count == 0) {
        bell_hush(mailbox->bell);
    }
}

static bool withdraw(Mailbox *mailbox, Letter *letter)
{
    pthread_mutex_lock(&mailbox->lock);
    bool is_waiting = !letter->is_taken;
    if (is_waiting) {
        take_out(mailbox, letter);
    }
    pthread_mutex_unlock(&mailbox->lock);
    return is_waiting;
}

void mailbox_post(Mailbox *mailbox, Task *task, void *context)
{
    Letter *letter = NEW(Letter);
    *letter = (Letter){.task = task, .context = context};
    deliver(mailbox, letter);
}

bool mailbox_call(Mailbox *mailbox, Task *task, void *context, int timeout_ms)
{
    Letter letter = {.task = task, .context = context, .is_awaited = true, .done = bell_new()};
    deliver(mailbox, &letter);
    bool will_run = bell_wait(letter.done, timeout_ms) || !withdraw(mailbox, &letter);
    while (will_run && !bell_wait(letter.done, WAIT_FOR_EVER)) {
    }
    if (will_run) {
        bell_hush(letter.done); // Reading the bell is what orders the task's writes before ours.
    }
    bell_free(letter.done);
    return will_run;
}

static Letter *take(Mailbox *mailbox)
{
    pthread_mutex_lock(&mailbox->lock);
    Letter *letter = TAILQ_FIRST(&mailbox->letters);
    if (letter) {
        take_out(mailbox, letter);
    }
    pthread_mutex_unlock(&mailbox->lock);
    return letter;
}

// Tasks that arrive meanwhile wait for the next run, so no sender can keep the owner from its work.
void mailbox_run(Mailbox *mailbox)
{
    for (int left = mailbox->count; left > 0; left--) {
        Letter *letter = take(mailbox);
        if (!letter) {
            return;
        }
        letter->task(letter->context);
        if (letter->is_awaited) {
            bell_ring(letter->done);
        } else {
            free(letter);
        }
    }
}

Bell mailbox_bell(const Mailbox *mailbox)
{
    return mailbox->bell;
}
