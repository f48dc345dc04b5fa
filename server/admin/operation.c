// The commands that steer the server as a whole.
#include <stdlib.h>

#include "common/base/text.h"
#include "common/config/duration.h"
#include "common/platform/clock.h"
#include "protocol/transport/destination.h"
#include "server/admin/order.h"
#include "server/handlers/restart.h"
#include "server/host/community.h"
#include "server/host/levels.h"

typedef struct {
    Order *order;
    Phrase text;
    bool is_done;
} Visit;

static void say(void *context)
{
    const Visit *visit = context;
    server_say(visit->order->host->server, visit->text.text);
}

// Unsigned, a moderator's words could pass for the server's own.
static bool sign(Order *order, Phrase *phrase)
{
    if (order->moderator->is_muted) {
        return error_set(&order->error, "you are muted");
    }
    char line[COMMAND_BYTES_MAX];
    snprintf(line, sizeof line, "Moderator %s: %s", order->moderator->name, phrase->text);
    if (!text_is_clean(line, CHAT_CHARS_MAX)) {
        return error_set(&order->error, "with your name, that is too long for one line");
    }
    TEXT_COPY(phrase->text, line);
    return true;
}

bool operate_say(Order *order)
{
    Visit visit = {.order = order};
    if (!order_text(order, 0, "", &visit.text)) {
        return false;
    }
    if (!visit.text.text[0]) {
        return error_set(&order->error, "there is nothing to say");
    }
    if (order->moderator && !sign(order, &visit.text)) {
        return false;
    }
    host_call(order->host, say, &visit);
    return order_done(order, "said: %s", visit.text.text);
}

// Only its host knows the public name of a server behind a forwarded port.
bool operate_invite(Order *order)
{
    HostAndPort parts = {0};
    if (order->count > 0 && order->host->config.internet.meet[0]) {
        return error_set(&order->error, "with --meet, the link leads to the meeting point");
    }
    if (order->count > 0 && !address_split(order->operands[0], &parts, &order->error)) {
        return false;
    }
    parts.port = parts.has_port ? parts.port : internet_public_port(order->host->internet);
    PlaceText place = host_and_port_text(&parts);
    fprintf(order->out, "%s\n",
            host_reach(order->host, order->count ? place.text : NULL).invite.text);
    return true;
}

static void change_level(void *context)
{
    Visit *visit = context;
    Order *order = visit->order;
    visit->is_done = server_change_level(order->host->server, order_name(order, 0).text,
                                         order_name(order, 1).text, &order->error);
}

bool operate_level(Order *order)
{
    Visit visit = {.order = order};
    host_call(order->host, change_level, &visit);
    return visit.is_done && order_done(order, "%s changes to %s", order_name(order, 0).text,
                                       order_name(order, 1).text);
}

static void warn(void *context, const char *message)
{
    const Order *order = context;
    const Log *log = order->host->log;
    log_write(log, LOG_WARNING, "%s", message);
    if (!order->admin->is_at_console || log->least > LOG_WARNING) {
        fprintf(order->out, "%s\n", message);
    }
}

// A bad level does not hold back the rest, which may be an urgent new password, but it does make
// the command fail.
static bool apply(Order *order, Config *config, Catalogue *catalogue)
{
    char fixed_keys[320];
    config_keep_fixed(config, &order->host->config, fixed_keys, sizeof fixed_keys);
    int skipped = catalogue_skipped(catalogue);
    host_reconfigure(order->host, config, catalogue);
    order_done(order, "reloaded%s%s%s%s", fixed_keys[0] ? "; restart to change " : "", fixed_keys,
               config->overridden[0] ? "; flags or variables override the file's " : "",
               config->overridden);
    return skipped == 0 || error_set(&order->error, "levels left out for a fault: %d", skipped);
}

bool operate_reload(Order *order)
{
    Error *error = &order->error;
    Config *config = config_load(order->admin->sources, error);
    Catalogue *catalogue = config ? levels_open(config, (Warnings){warn, order}, error) : NULL;
    bool is_done = catalogue && host_load_community(order->host, error);
    if (is_done) {
        is_done = apply(order, config, catalogue);
    } else {
        catalogue_close(catalogue);
        error_wrap(error, "the old settings stay");
        log_write(order->host->log, LOG_ERROR, "reload: %s", error->text);
    }
    free(config);
    return is_done;
}

static void drain(void *context)
{
    Host *host = context;
    server_drain(host->server);
    host->is_draining = true;
}

bool operate_drain(Order *order)
{
    host_call(order->host, drain, order->host);
    if (order->host->config.settings.restarts_after_drain) {
        order->admin->ending = ENDING_RESTART;
    }
    return order_done(order, "draining; the server %s when its games have ended",
                      order->admin->ending == ENDING_RESTART ? "restarts" : "stops");
}

typedef struct {
    Host *host;
    int64_t seconds;
    Phrase note;
} RestartPlan;

static void plan_restart(void *context)
{
    const RestartPlan *plan = context;
    server_plan_restart(plan->host->server, clock_now() + plan->seconds * SECOND, plan->note.text);
    plan->host->is_draining = true;
}

bool operate_restart(Order *order)
{
    enum { USUAL_SECONDS = 30, SECONDS_MAX = 24 * 3600 };
    RestartPlan plan = {order->host, USUAL_SECONDS, {""}};
    bool is_now = order->count > 0 && text_same_name(order->operands[0], "now");
    if (!order_text(order, 1, "", &plan.note) ||
        (order->count > 0 && !is_now &&
         !duration_read(order->operands[0], &plan.seconds, &order->error))) {
        return false;
    }
    if (plan.seconds > SECONDS_MAX) {
        return error_set(&order->error, "the longest warning is a day");
    }
    order->admin->ending = ENDING_RESTART;
    if (is_now) {
        TEXT_COPY(order->admin->stop_reason, plan.note.text[0] ? plan.note.text : RESTART_REASON);
        return order_done(order, "restarting now");
    }
    host_call(order->host, plan_restart, &plan);
    return order_done(order, "restarting in %d s, or as soon as nobody is here", (int)plan.seconds);
}

bool operate_stop(Order *order)
{
    Phrase reason;
    if (!order_text(order, 0, "The server is shutting down.", &reason)) {
        return false;
    }
    TEXT_COPY(order->admin->stop_reason, reason.text);
    order->admin->ending = ENDING_STOP;
    return order_done(order, "stopping: %s", reason.text);
}
