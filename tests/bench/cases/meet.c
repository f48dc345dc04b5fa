// What a meeting point costs its host with many registrations. The cost of relaying is measured by
// tests/nat/run, which has routers that force it.
#include <stdlib.h>

#include "common/platform/clock.h"
#include "server/meet/registration.h"
#include "tests/bench/cases/cases.h"
#include "tests/bench/subject.h"

enum { HOSTS = 10000, NEW_HOSTS_A_STEP = 20 };
#define STEP (20 * MILLISECOND)

// The hosts share one socket, and each has a loopback address of its own.
typedef struct {
    int socket;
    uint32_t ipv4;
    HostClaims claims;
    Registration registration;
} FakeHost;

static void send_from(void *context, const PeerRoute *to, const uint8_t *bytes, size_t size)
{
    const FakeHost *host = context;
    Datagram datagram = {to->udp, .size = size};
    memcpy(datagram.route.local_ip, address_ipv4(host->ipv4, 0).ip, IP_SIZE);
    memcpy(datagram.bytes, bytes, size);
    udp_send_batch(host->socket, &datagram, 1);
}

// A host's token is its index. Returns how many are registered.
static int step_hosts(FakeHost *hosts, int count)
{
    clock_sleep_until(clock_now() + STEP);
    Micros now = clock_now();
    MeetMessage message;
    for (Datagram datagram; udp_receive(hosts->socket, &datagram);) {
        if (meet_read(datagram.bytes, datagram.size, &message) && message.token < HOSTS) {
            registration_take(&hosts[message.token].registration, &datagram, now);
        }
    }
    int registered = 0;
    for (int i = 0; i < count; i++) {
        registration_update(&hosts[i].registration, now);
        registered += hosts[i].registration.is_registered;
    }
    return registered;
}

void case_meet(Bench *bench)
{
    Path data = bench_folder(bench);
    BenchServer point = {0};
    point.process = process_start_server(&data, WORDS("--meeting-point=on"), &point.port);
    Destination place = destination_at(address_loopback((uint16_t)point.port));
    Error error;
    int socket = udp_open(address_ipv4(0, 0), &error);
    bench_require(socket >= 0, &error);
    FakeHost *hosts = NEW_ARRAY(FakeHost, HOSTS);
    for (uint32_t i = 0; i < HOSTS; i++) {
        FakeHost *host = &hosts[i];
        *host = (FakeHost){socket,
                           LOOPBACK_IPV4 + 1 + i,
                           {.identity = identity_new()},
                           {&host->claims, {send_from, host}, .token = i}};
        registration_aim(&host->registration, &place, true);
    }
    Micros end = clock_now() + 60 * SECOND;
    for (int count = 0; step_hosts(hosts, count) < HOSTS;
         count = min_int(count + NEW_HOSTS_A_STEP, HOSTS)) {
        bench_require(clock_now() < end, &(Error){"not every host could register"});
    }
    // One whole round of renewals.
    Micros start = clock_now();
    Micros before = process_cpu_time(point.process);
    int registered = 0;
    while (clock_now() < start + 14 * SECOND) {
        registered = step_hosts(hosts, HOSTS);
    }
    bench_section(bench, "meeting point");
    bench_report(bench, "registered_hosts", registered);
    bench_report(bench, "server_core_percent",
                 100 * (double)(process_cpu_time(point.process) - before) /
                     (double)(clock_now() - start));
    bench_report(bench, "peak_memory_mib", subject_peak_mib(&point));
    udp_close(socket);
    free(hosts);
    subject_stop(&point);
}
