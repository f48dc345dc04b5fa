// How the server's threads share work without sharing state: any thread sends a task, and the one
// that owns the mailbox runs it when it is ready to.
#pragma once

#include "server/thread/bell.h"

typedef struct Mailbox Mailbox;
typedef void Task(void *context);

Mailbox *mailbox_new(void);
// It must be empty.
void mailbox_free(Mailbox *mailbox);

// Returns at once.
void mailbox_post(Mailbox *mailbox, Task *task, void *context);
// Waits until the task has run. One that has not begun in time is withdrawn, and the answer is
// false.
bool mailbox_call(Mailbox *mailbox, Task *task, void *context, int timeout_ms);

// Runs the waiting tasks, in order. With none it makes no system call.
void mailbox_run(Mailbox *mailbox);
// Rung while a task waits.
Bell mailbox_bell(const Mailbox *mailbox);
