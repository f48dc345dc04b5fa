// The container's entry script, against a mock of the Agones SDK's REST interface as published at
// https://agones.dev/site/docs/guides/client-sdks/rest/.
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/platform/clock.h"
#include "server/http/http_server.h"
#include "tests/process/expect.h"
#include "tests/support/guest.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

typedef enum { READY, HEALTH, ALLOCATE, SHUTDOWN, CALL_COUNT } Call;

static const struct {
    const char *path, *leads_to;
} CALLS[CALL_COUNT] = {
    [READY] = {"/ready", "Ready"},
    [HEALTH] = {"/health", NULL},
    [ALLOCATE] = {"/allocate", "Allocated"},
    [SHUTDOWN] = {"/shutdown", "Shutdown"},
};

typedef struct {
    int port;
    HttpServer *http;
    const char *_Atomic state;
    atomic_int calls[CALL_COUNT];
    atomic_int outside_the_spec;
} Sdk;

static bool take_call(Sdk *sdk, const HttpRequest *request)
{
    const char *type = request->headers[HEADER_CONTENT_TYPE];
    bool is_well_formed = type && !strcmp(type, "application/json") && !strcmp(request->body, "{}");
    for (int i = 0; is_well_formed && i < CALL_COUNT; i++) {
        if (strcmp(request->path, CALLS[i].path) == 0) {
            sdk->state = CALLS[i].leads_to ? CALLS[i].leads_to : sdk->state;
            sdk->calls[i]++;
            return true;
        }
    }
    return false;
}

static HttpResponse answer(void *context, const HttpRequest *request)
{
    Sdk *sdk = context;
    if (request->method == HTTP_GET && strcmp(request->path, "/gameserver") == 0) {
        char *page = NEW_ARRAY(char, 128);
        snprintf(page, 128, "{\"status\": {\"state\": \"%s\", \"ports\": [{\"port\": 7042}]}}",
                 sdk->state);
        return (HttpResponse){HTTP_STATUS_OK, "application/json", .body = page,
                              .size = strlen(page), .owned = page};
    }
    bool is_in_spec = request->method == HTTP_POST && take_call(sdk, request);
    sdk->outside_the_spec += !is_in_spec;
    return http_text(is_in_spec ? HTTP_STATUS_OK : HTTP_STATUS_BAD_REQUEST, "{}");
}

static void sdk_listen(Sdk *sdk)
{
    sdk->state = "Scheduled";
    HttpOptions options = {address_loopback((uint16_t)sdk->port), .handler = answer,
                           .context = sdk};
    sdk->http = http_server_open(&options, &(Error){0});
    assert_non_null(sdk->http);
}

static void sdk_await(const Sdk *sdk, Call call, int count)
{
    for (int tries = 0; sdk->calls[call] < count; tries++) {
        assert_in_range(tries, 0, 3000);
        clock_sleep_until(clock_now() + 10 * MILLISECOND);
    }
}

// The sidecar starts after the script, as it may in a pod.
static Process *start_pod(Sdk *sdk, const Path *folder, int *port)
{
    sdk->port = process_free_tcp_port();
    Path search;
    snprintf(search.text, sizeof search.text, "PATH=" BUILD_DIR ":%s", getenv("PATH"));
    Process *pod = process_start(
        WORDS("env", search.text, short_text("AGONES_SDK_HTTP_PORT=%d", sdk->port).text,
              short_text("GLOAM_METRICS_PORT=%d", process_free_tcp_port()).text,
              "GLOAM_AGONES_PERIOD_SECONDS=0.05", "GLOAM_AGONES_IDLE_PERIODS=2",
              (SOURCE_DIR "/server/deploy/gloam-agones"), "--bind=127.0.0.1", "--port=0",
              "--data-dir", folder->text));
    clock_sleep_until(clock_now() + 200 * MILLISECOND);
    sdk_listen(sdk);
    *port = (int)strtol(process_await(pod, "is listening on UDP port "), NULL, 10);
    sdk_await(sdk, READY, 1);
    return pod;
}

static void expect_shutdown(Sdk *sdk, Process *pod, int allocations)
{
    assert_int_equal(process_wait(pod), 0);
    process_free(pod);
    http_server_close(sdk->http);
    assert_int_equal(sdk->calls[READY], 1);
    assert_int_equal(sdk->calls[ALLOCATE], allocations);
    assert_int_equal(sdk->calls[SHUTDOWN], 1);
    assert_int_equal(sdk->outside_the_spec, 0);
}

static void a_server_is_allocated_by_its_first_player_and_ends_after_its_last(void **state)
{
    Sdk sdk = {0};
    int port = 0;
    Process *pod = start_pod(&sdk, *state, &port);
    sdk_await(&sdk, HEALTH, 4);
    assert_string_equal(sdk.state, "Ready");

    Client *guest = guest_enter(port, "Ada", "inn");
    sdk_await(&sdk, ALLOCATE, 1);
    client_free(guest);
    expect_shutdown(&sdk, pod, 1);
}

static void an_allocated_server_that_nobody_joins_gives_its_place_back(void **state)
{
    Sdk sdk = {0};
    int port = 0;
    Process *pod = start_pod(&sdk, *state, &port);
    sdk_await(&sdk, HEALTH, 2);
    sdk.state = "Allocated";
    expect_shutdown(&sdk, pod, 0);
}

static void queries_and_invites_give_the_port_that_agones_chose(void **state)
{
    const Path *folder = *state;
    Sdk sdk = {0};
    int port = 0;
    Process *pod = start_pod(&sdk, folder, &port);
    expect_run(WORDS("quakestat", "-R", "-a2s", short_text("127.0.0.1:%d", port).text), 0,
               "port=7042");
    EXPECT_CTL(folder, 0, "example.org:7042", "invite", "example.org");
    EXPECT_CTL(folder, 0, "stopping", "stop");
    expect_shutdown(&sdk, pod, 0);
}

static void sigterm_reaches_the_server(void **state)
{
    Sdk sdk = {0};
    int port = 0;
    Process *pod = start_pod(&sdk, *state, &port);
    process_signal(pod, SIGTERM);
    process_await(pod, "The server is shutting down.");
    expect_shutdown(&sdk, pod, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_server_is_allocated_by_its_first_player_and_ends_after_its_last),
        SCRATCH_TEST(an_allocated_server_that_nobody_joins_gives_its_place_back),
        SCRATCH_TEST(queries_and_invites_give_the_port_that_agones_chose),
        SCRATCH_TEST(sigterm_reaches_the_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
