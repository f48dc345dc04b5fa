// The commands that steer the server as a whole.
#include <stdlib.h>

#include "common/base/text.h"
#include "server/admin/order.h"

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

bool operate_say(Order *order)
{
    Visit visit = {.order = order};
    if (!order_text(order, 0, "", &visit.text)) {
        return false;
    }
    if (!visit.text.text[0]) {
        return error_set(&order->error, "there is nothing to say");
    }
    host_call(order->host, say, &visit);
    return order_done(order, "said: %s", visit.text.text);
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

static bool reload(Order *order, char *fixed_keys, size_t size)
{
    Config *config = config_load(order->admin->sources, &order->error);
    if (!config) {
        return false;
    }
    config_keep_fixed(config, &order->host->config, fixed_keys, size);
    int dropped = 0;
    bool is_reloaded = host_load_bans(order->host, &dropped, &order->error) &&
                       host_reconfigure(order->host, config, &order->error);
    free(config);
    return is_reloaded;
}

bool operate_reload(Order *order)
{
    char fixed_keys[256];
    if (!reload(order, fixed_keys, sizeof fixed_keys)) {
        error_wrap(&order->error, "the old settings stay");
        log_write(order->host->log, LOG_ERROR, "reload: %s", order->error.text);
        return false;
    }
    return order_done(order, "reloaded%s%s", fixed_keys[0] ? "; restart to change " : "",
                      fixed_keys);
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
    return order_done(order, "draining; the server stops when its last player has left");
}

bool operate_stop(Order *order)
{
    Phrase reason;
    if (!order_text(order, 0, "The server is shutting down.", &reason)) {
        return false;
    }
    TEXT_COPY(order->admin->stop_reason, reason.text);
    return order_done(order, "stopping: %s", reason.text);
}
