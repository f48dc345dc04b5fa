#include "protocol/transport/refusal_log.h"

#include <inttypes.h>
#include <stdio.h>

#include "protocol/transport/address.h"

static const Rate SENDER_RATE = {.burst = 4, .interval = 15 * SECOND};
static const Rate REASON_RATE = {.burst = 16, .interval = 5 * SECOND};

RefusalLog refusal_log_new(RefusalWriter *write, void *context)
{
    return (RefusalLog){.write = write, .context = context, .senders = limiter_new(SENDER_RATE)};
}

void refusal_log_free(RefusalLog *log)
{
    limiter_free(log->senders);
}

void refusal_log_add(RefusalLog *log, Address sender, CloseReason reason, int version, Micros now)
{
    if (!log->write || !limiter_take(log->senders, address_origin(sender), now) ||
        !bucket_take(&log->allowances[reason], REASON_RATE, now)) {
        log->unwritten[reason]++;
        return;
    }
    char versions[96] = "";
    if (version != 0 && version != PROTOCOL_VERSION) {
        snprintf(versions, sizeof versions, " (it speaks protocol %d; Gloam %s speaks %d)", version,
                 GLOAM_VERSION, PROTOCOL_VERSION);
    }
    char others[64] = "";
    if (log->unwritten[reason] > 0) {
        snprintf(others, sizeof others, "; %" PRIu64 " more were not logged",
                 log->unwritten[reason]);
    }
    log->unwritten[reason] = 0;
    char line[256];
    snprintf(line, sizeof line, "refused a client at %s: %s%s%s", address_text(sender).text,
             close_reason_name(reason), versions, others);
    log->write(log->context, line);
}
