// Tells the host of senders that are turned away before the game hears of them, at a rate that
// strangers cannot turn into a flood.
#pragma once

#include "protocol/transport/limiter.h"
#include "protocol/transport/transport.h"

// Is given one line for the log, inside a call on the transport.
typedef void RefusalWriter(void *context, const char *line);

typedef struct {
    RefusalWriter *write; // May be NULL.
    void *context;
    Limiter *senders;
    // Each reason has its own allowance, so that a flood of one kind hides no other.
    Bucket allowances[CLOSE_REASON_COUNT];
    uint64_t unwritten[CLOSE_REASON_COUNT];
} RefusalLog;

RefusalLog refusal_log_new(RefusalWriter *write, void *context);
void refusal_log_free(RefusalLog *log);

// `version` is the protocol that the sender speaks, or 0 if that is unknown.
void refusal_log_add(RefusalLog *log, Address sender, CloseReason reason, int version, Micros now);
