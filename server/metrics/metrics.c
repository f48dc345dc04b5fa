#include "server/metrics/metrics.h"

#include <inttypes.h>

static bool add_peer(void *context, const PlayerReport *player)
{
    Metrics *metrics = context;
    // Bots, and people whose place is held, have no round trip.
    if (player->peer.round_trip_ms > 0) {
        metrics->peers++;
        metrics->round_trip_ms_sum += player->peer.round_trip_ms;
        metrics->loss_per_mille_sum += player->peer.loss_per_mille;
        metrics->round_trip_ms_max =
            max_int(metrics->round_trip_ms_max, player->peer.round_trip_ms);
    }
    return true;
}

void metrics_sample(const Host *host, Metrics *metrics)
{
    *metrics = (Metrics){
        .counters = host->counters,
        .status = server_status(host->server),
        .transport = transport_stats(host->transport),
        .internet = internet_status(host->internet),
        .meeting_limits = host->config.internet.limits,
        .max_players = host->config.settings.max_players,
    };
    server_each_player(host->server, add_peer, metrics);
}

static void describe(FILE *out, const char *name, const char *type, const char *help)
{
    fprintf(out, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void gauge(FILE *out, const char *name, double value, const char *help)
{
    describe(out, name, "gauge", help);
    fprintf(out, "%s %g\n", name, value);
}

static void counter(FILE *out, const char *name, uint64_t value, const char *help)
{
    describe(out, name, "counter", help);
    fprintf(out, "%s %" PRIu64 "\n", name, value);
}

static void histogram(FILE *out, const char *name, const Histogram *value, const char *help)
{
    describe(out, name, "histogram", help);
    histogram_write(value, name, out);
}

static void refusal(FILE *out, const char *layer, const char *reason, uint64_t count)
{
    fprintf(out, "gloam_refusals_total{layer=\"%s\",reason=\"%s\"} %" PRIu64 "\n", layer, reason,
            count);
}

static void write_refusals(const Metrics *metrics, FILE *out)
{
    describe(out, "gloam_refusals_total", "counter", "Senders turned away or dropped.");
    for (int i = 0; i < REFUSAL_COUNT; i++) {
        refusal(out, "game", refusal_name(i), metrics->status.refusals[i]);
    }
    // The reasons before these are ordinary endings, and those after are a meeting point's.
    for (int i = CLOSE_VERSION; i < CLOSE_HOST_GONE; i++) {
        refusal(out, "link", close_reason_name(i), metrics->transport.refusals[i]);
    }
    refusal(out, "link", "bad_seal", metrics->transport.bad_seals);
    refusal(out, "link", "bad_cookie", metrics->transport.bad_cookies);
    static const char *const MEET_NAMES[MEET_REFUSAL_COUNT] = {
        [MEET_REFUSAL_HOSTS] = "hosts",
        [MEET_REFUSAL_RELAYED] = "relayed",
        [MEET_REFUSAL_RATE] = "rate",
        [MEET_REFUSAL_SIGNATURE] = "signature",
        [MEET_REFUSAL_HOST_GONE] = "host_gone"};
    for (int i = 0; i < MEET_REFUSAL_COUNT && metrics->internet.is_meeting_point; i++) {
        refusal(out, "meeting", MEET_NAMES[i], metrics->internet.meeting.refusals[i]);
    }
}

static void write_network(const Metrics *metrics, FILE *out)
{
    const TransportStats *transport = &metrics->transport;
    counter(out, "gloam_received_bytes_total", transport->bytes_in,
            "UDP and WebSocket payload received.");
    counter(out, "gloam_sent_bytes_total", transport->bytes_out, "UDP and WebSocket payload sent.");
    counter(out, "gloam_received_datagrams_total", transport->datagrams_in, "Datagrams received.");
    counter(out, "gloam_sent_datagrams_total", transport->datagrams_out, "Datagrams sent.");

    double thousands = max_int(metrics->peers, 1) * 1000.0;
    gauge(out, "gloam_round_trip_mean_seconds", (double)metrics->round_trip_ms_sum / thousands,
          "Round trip, averaged over connected players.");
    gauge(out, "gloam_round_trip_max_seconds", metrics->round_trip_ms_max / 1000.0,
          "The longest round trip of any connected player.");
    gauge(out, "gloam_packet_loss_ratio", (double)metrics->loss_per_mille_sum / thousands,
          "Packet loss, averaged over connected players.");
}

static void write_meeting_point(const Metrics *metrics, FILE *out)
{
    const MeetingStats *stats = &metrics->internet.meeting;
    const MeetingLimits *limits = &metrics->meeting_limits;
    gauge(out, "gloam_meeting_hosts", stats->hosts, "Registrations; IPv4 and IPv6 count apart.");
    gauge(out, "gloam_meeting_hosts_max", limits->hosts_max, "The most registrations allowed.");
    gauge(out, "gloam_meeting_listed_hosts", stats->listed, "Registrations on the public list.");
    counter(out, "gloam_meeting_introductions_total", stats->introductions, "Calls made to hosts.");
    gauge(out, "gloam_relay_players", stats->relayed, "Players with a channel on the relay.");
    gauge(out, "gloam_relay_players_max", limits->relayed_max, "The most channels allowed.");
    counter(out, "gloam_relay_bytes_total", stats->relayed_bytes, "Payload relayed.");
    counter(out, "gloam_relay_dropped_bytes_total", stats->dropped_bytes, "Payload over a cap.");
}

void metrics_write(const Metrics *metrics, FILE *out)
{
    describe(out, "gloam_build_info", "gauge", "The server's version.");
    fputs("gloam_build_info{version=\"" GLOAM_VERSION "\"} 1\n", out);

    const HostCounters *counters = &metrics->counters;
    histogram(out, "gloam_tick_duration_seconds", &counters->tick_time, "How long ticks took.");
    histogram(out, "gloam_tick_lateness_seconds", &counters->lateness, "How late ticks began.");
    counter(out, "gloam_stalls_total", counters->stalls, "Times that the server skipped ahead.");

    const ServerStatus *status = &metrics->status;
    gauge(out, "gloam_players", status->people, "People connected, or with a place held.");
    gauge(out, "gloam_players_max", metrics->max_players, "The most people allowed.");
    gauge(out, "gloam_bots", status->bots, "Bots in rooms.");
    gauge(out, "gloam_rooms", status->rooms, "Rooms, sleeping ones included.");
    gauge(out, "gloam_rooms_running", status->rooms_running, "Rooms with a round in play.");
    gauge(out, "gloam_draining", status->is_draining, "1 while the server drains.");

    write_network(metrics, out);
    gauge(out, "gloam_registered", metrics->internet.is_registered,
          "1 while a meeting point knows this server.");
    if (metrics->internet.is_meeting_point) {
        write_meeting_point(metrics, out);
    }
    write_refusals(metrics, out);
    counter(out, "gloam_score_failures_total", counters->score_failures,
            "Scores that could not be saved or read.");
    counter(out, "gloam_dropped_log_lines_total", metrics->dropped_log_lines,
            "Lines dropped because nothing was reading the log.");
}
