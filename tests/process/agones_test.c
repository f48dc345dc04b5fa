// The container's entry script, against a mock of the Agones SDK's REST interface as published at
// https://agones.dev/site/docs/guides/client-sdks/rest/.
#include <microhttpd.h>
#include <netinet/in.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/platform/clock.h"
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
    struct MHD_Daemon *daemon;
    const char *_Atomic state;
    atomic_int calls[CALL_COUNT];
    atomic_int outside_the_spec;
    char body[16];
} Sdk;

static bool take_call(Sdk *sdk, struct MHD_Connection *connection, const char *url)
{
    const char *type = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Content-Type");
    bool is_well_formed = type && !strcmp(type, "application/json") && !strcmp(sdk->body, "{}");
    for (int i = 0; is_well_formed && i < CALL_COUNT; i++) {
        if (strcmp(url, CALLS[i].path) == 0) {
            sdk->state = CALLS[i].leads_to ? CALLS[i].leads_to : sdk->state;
            sdk->calls[i]++;
            return true;
        }
    }
    return false;
}

// Called for the headers, for each piece of the body, and once more for the answer.
static enum MHD_Result answer(void *context, struct MHD_Connection *connection, const char *url,
                              const char *method, const char *version, const char *upload,
                              size_t *upload_size, void **request)
{
    (void)version;
    Sdk *sdk = context;
    if (!*request || *upload_size > 0) {
        snprintf(sdk->body, sizeof sdk->body, "%.*s", (int)*upload_size, upload ? upload : "");
        *request = sdk;
        *upload_size = 0;
        return MHD_YES;
    }
    ShortText page = {"{}"};
    unsigned status = MHD_HTTP_OK;
    if (strcmp(method, "GET") == 0 && strcmp(url, "/gameserver") == 0) {
        page = short_text("{\"status\": {\"state\": \"%s\"}}", sdk->state);
    } else if (strcmp(method, "POST") != 0 || !take_call(sdk, connection, url)) {
        sdk->outside_the_spec++;
        status = MHD_HTTP_BAD_REQUEST;
    }
    struct MHD_Response *response =
        MHD_create_response_from_buffer(strlen(page.text), page.text, MHD_RESPMEM_MUST_COPY);
    enum MHD_Result result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result;
}

static void sdk_listen(Sdk *sdk)
{
    struct sockaddr_in place = {.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)sdk->port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    sdk->state = "Scheduled";
    sdk->daemon = MHD_start_daemon(MHD_USE_POLL_INTERNAL_THREAD, 0, NULL, NULL, answer, sdk,
                                   MHD_OPTION_SOCK_ADDR, &place, MHD_OPTION_END);
    assert_non_null(sdk->daemon);
}

static void sdk_await(const Sdk *sdk, Call call, int count)
{
    for (int tries = 0; sdk->calls[call] < count; tries++) {
        assert_in_range(tries, 0, 3000);
        clock_sleep_until(clock_now() + 10 * MILLISECOND);
    }
}

// The sidecar starts after the server, as it may in a pod.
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
    *port = (int)strtol(process_await(pod, "is listening on UDP port "), NULL, 10);
    clock_sleep_until(clock_now() + 200 * MILLISECOND);
    sdk_listen(sdk);
    sdk_await(sdk, READY, 1);
    return pod;
}

static void expect_shutdown(Sdk *sdk, Process *pod, int allocations)
{
    assert_int_equal(process_wait(pod), 0);
    process_free(pod);
    MHD_stop_daemon(sdk->daemon);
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
        SCRATCH_TEST(sigterm_reaches_the_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
