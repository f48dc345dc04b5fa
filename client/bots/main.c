// gloam-bots: load and play for a server, from real headless clients.
#include <cjson/cJSON.h>
#include <math.h>
#include <stdio.h>

#include "client/bots/swarm.h"
#include "common/config/json.h"

static double ratio(uint64_t part, double whole)
{
    return whole > 0 ? round((double)part / whole * 1000) / 1000 : 0;
}

static void report(const SwarmResult *result, bool is_json)
{
    const ClientStats *stats = &result->stats;
    const BotCounts *counts = &result->counts;
    double player_seconds = result->players * result->seconds;
    double watching = (double)result->watchers / result->players;
    const struct {
        const char *name;
        double value;
    } entities[] = {
        {"players", result->players},
        {"seconds", round(result->seconds * 1000) / 1000},
        {"join_seconds", round(result->join_seconds * 1000) / 1000},
        {"snapshots_per_player_second", ratio(stats->snapshots, player_seconds)},
        {"down_bytes_per_player_second", ratio(stats->bytes_in, player_seconds)},
        {"up_bytes_per_player_second", ratio(stats->bytes_out, player_seconds)},
        {"players_visible", ratio(counts->players_visible, (double)counts->samples * watching)},
        {"corrections", (double)stats->corrections},
        {"inputs_sent", (double)stats->commands_sent},
        {"inputs_applied", (double)stats->commands_applied},
        {"running_share", ratio(counts->running, (double)counts->samples)},
        {"alive_share", ratio(counts->alive, (double)counts->samples)},
        {"hits_per_second", ratio(counts->hits, result->seconds * watching)},
    };
    cJSON *object = cJSON_CreateObject();
    for (int i = 0; i < COUNT_OF(entities); i++) {
        cJSON_AddNumberToObject(object, entities[i].name, entities[i].value);
        if (!is_json) {
            printf("%-30s %.10g\n", entities[i].name, entities[i].value);
        }
    }
    const char *route = stats->is_relayed ? "relay" : "direct";
    cJSON_AddStringToObject(object, "route", route);
    if (is_json) {
        json_print_line(object, stdout);
    } else {
        printf("%-30s %s\n", "route", route);
    }
    cJSON_Delete(object);
}

int main(int argc, char **argv)
{
    BotOptions options;
    SwarmResult result;
    Error error;
    if (!bot_options_parse((void *)(argv + (argc > 0)), &options, &error)) {
        fprintf(stderr, "gloam-bots: %s\nTry gloam-bots --help.\n", error.text);
        return 2;
    }
    if (options.wants_help || options.wants_version) {
        fputs(options.wants_help ? BOTS_USAGE : "gloam-bots " GLOAM_VERSION "\n", stdout);
        return 0;
    }
    if (!swarm_run(&options, &result, &error)) {
        fprintf(stderr, "gloam-bots: %s\n", error.text);
        return 1;
    }
    report(&result, options.is_json);
    return 0;
}
