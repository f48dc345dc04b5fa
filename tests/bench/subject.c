#include "tests/bench/subject.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "common/base/text.h"
#include "common/platform/clock.h"
#include "common/platform/udp.h"
#include "protocol/query/a2s.h"
#include "protocol/transport/address.h"
#include "tests/support/guest.h"
#include "tests/support/scratch.h"

enum { PATIENCE_MS = 10000 };

BenchServer subject_start(const Path *data, const Path *levels)
{
    BenchServer subject = {.metrics_port = process_free_tcp_port()};
    ShortText players = short_text("--max-players=%d", SERVER_PLAYERS_MAX);
    ShortText metrics = short_text("--metrics-port=%d", subject.metrics_port);
    // The WebSocket needs a page, and the figures must not depend on whether the real one is built.
    Path page = path_join(data->text, "page");
    Error error;
    bench_require(folder_make(page.text, &error), &error);
    scratch_write(&page, "index.html", "");
    subject.process = process_start_server(
        data,
        WORDS(players.text, metrics.text, "--web-loopback=on", "--web-dir", page.text,
              levels ? "--levels-dir" : NULL, levels ? levels->text : NULL),
        &subject.port);
    return subject;
}

void subject_stop(BenchServer *subject)
{
    process_stop_server(subject->process);
}

Micros process_cpu_time(const Process *process)
{
    clockid_t clock;
    struct timespec time = {0};
    bool is_read =
        clock_getcpuclockid(process_id(process), &clock) == 0 && clock_gettime(clock, &time) == 0;
    bench_require(is_read, &(Error){"cannot read a process's CPU clock"});
    return time.tv_sec * SECOND + time.tv_nsec / 1000;
}

double process_number_after(const Process *process, const char *label)
{
    const char *found = strstr(process_output(process), label);
    if (!found) {
        bench_fail("no figure follows \"%s\" in:\n%s", label, process_output(process));
    }
    return strtod(found + strlen(label), NULL);
}

double subject_peak_mib(const BenchServer *subject)
{
    ShortText path = short_text("/proc/%d/status", process_id(subject->process));
    Process *status = process_run(WORDS("cat", path.text), 0);
    double kib = process_number_after(status, "VmHWM:");
    process_free(status);
    return kib / 1024;
}

static Process *fetch_metrics(const BenchServer *subject)
{
    ShortText address = short_text("http://127.0.0.1:%d/metrics", subject->metrics_port);
    return process_run(
        WORDS("curl", "-fsS", "--noproxy", "*", "-w", "took %{time_total}", address.text), 0);
}

TickCounts subject_ticks(const BenchServer *subject)
{
    Process *page = fetch_metrics(subject);
    TickCounts ticks = {
        .count = process_number_after(page, "gloam_tick_duration_seconds_count "),
        .seconds = process_number_after(page, "gloam_tick_duration_seconds_sum "),
        .within_time =
            process_number_after(page, "gloam_tick_duration_seconds_bucket{le=\"0.016667\"} "),
        .on_time =
            process_number_after(page, "gloam_tick_lateness_seconds_bucket{le=\"0.016667\"} "),
    };
    process_free(page);
    return ticks;
}

Micros subject_time_metrics(void *subject)
{
    Process *page = fetch_metrics(subject);
    double seconds = process_number_after(page, "\ntook ");
    process_free(page);
    return (Micros)(seconds * SECOND);
}

static Datagram ask(int socket, const BenchServer *subject, uint32_t challenge)
{
    uint8_t request[A2S_REQUEST_MAX];
    Datagram answer = {0};
    udp_send(socket, address_loopback((uint16_t)subject->port), request,
             a2s_ask_info(challenge, request));
    poll(&(struct pollfd){.fd = socket, .events = POLLIN}, 1, PATIENCE_MS);
    udp_receive(socket, &answer);
    return answer;
}

// Two round trips: one for the challenge, and one for the answer.
Micros subject_time_query(void *subject)
{
    Error error;
    int socket = udp_open(address_loopback(0), &error);
    bench_require(socket >= 0, &error);
    // Straight after another query, this one would be answered in the same tick.
    clock_sleep_until(clock_now() + ticks_to_micros(3) / 2);
    Micros start = clock_now();
    uint32_t challenge = 0;
    Datagram answer = ask(socket, subject, challenge);
    a2s_read_challenge(answer.bytes, answer.size, &challenge);
    answer = ask(socket, subject, challenge);
    Micros time = clock_now() - start;
    close(socket);

    A2sInfo info;
    bench_require(a2s_read_info(answer.bytes, answer.size, &info),
                  &(Error){"the server did not answer a query"});
    return time;
}

Micros subject_time_join(void *trial)
{
    JoinTrial *join = trial;
    JoinRequest request = {.kind = JOIN_CREATE, .mode = ANY_MODE, .starts_at_once = true};
    TEXT_COPY(request.level, join->level);
    Micros start = clock_now();
    Client *client = guest_connect(join->subject->port, "Latecomer", NULL);
    client_join(client, &request);
    while (!client_view(client)) {
        const Error *problem = &client_problem(client)->error;
        bench_require(!problem->text[0], problem);
        bench_require(clock_now() - start < PATIENCE_MS * MILLISECOND, &(Error){"cannot join"});
        guest_step(client);
    }
    Micros time = clock_now() - start;
    join->bytes = client_stats(client).bytes_in;
    client_free(client);
    return time;
}
