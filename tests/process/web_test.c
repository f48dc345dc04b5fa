// The real server as browsers meet it: its page, its limits, and behind the real nginx.
#include <stdio.h>
#include <stdlib.h>

#include <sys/resource.h>

#include "client/net/run.h"
#include "common/platform/clock.h"
#include "common/platform/tcp.h"
#include "server/http/http_server.h"
#include "tests/process/expect.h"
#include "tests/support/guest.h"
#include "tests/support/namespace.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define CURL "curl", "-sSi", "--noproxy", "*", "--max-time", "20", "--path-as-is"
#define ONE_BOT "--players=1", "--seconds=1", "--script"

static Path make_page(const Path *folder)
{
    Path page = path_join(folder->text, "page");
    assert_true(folder_make(page.text, &(Error){0}));
    scratch_write(&page, "index.html", "first page");
    return page;
}

static Process *start_at(const Path *folder, const Path *page, int port, const char *flag)
{
    Process *server =
        process_start(WORDS(GLOAM_SERVER, "--bind=127.0.0.1", short_text("--port=%d", port).text,
                            "--data-dir", folder->text, "--web-dir", page->text, flag));
    process_await(server, "is listening");
    return server;
}

static Process *start(const Path *folder, const Path *page, int *port)
{
    *port = process_free_tcp_port();
    Process *server = start_at(folder, page, *port, NULL);
    process_await(server, short_text("on this machine: http://127.0.0.1:%d/", *port).text);
    return server;
}

static ShortText url(int port, const char *path)
{
    return short_text("http://127.0.0.1:%d%s", port, path);
}

static void compress(const Path *file)
{
    process_free(process_run(WORDS("gzip", "-k", file->text), 0));
}

static void files_are_compressed_typed_and_cached_by_their_names(void **state)
{
    Path page = make_page(*state);
    Path program = scratch_write(&page, "gloam.0123abcd.wasm", "program");
    compress(&program);
    int port;
    Process *server = start(*state, &page, &port);
    ShortText link = url(port, "/gloam.0123abcd.wasm");

    Process *packed = process_run(WORDS(CURL, "--compressed", link.text), 0);
    assert_contains(process_output(packed), "Content-Encoding: gzip");
    assert_contains(process_output(packed), "Content-Type: application/wasm");
    assert_contains(process_output(packed), "immutable");
    assert_contains(process_output(packed), "\r\n\r\nprogram");
    process_free(packed);
    expect_run(WORDS(CURL, link.text), 0, "\r\n\r\nprogram");
    expect_run(WORDS(CURL, "-H", "Accept-Encoding: gzip;q=0", link.text), 0, "\r\n\r\nprogram");
    expect_run(WORDS(CURL, "-I", link.text), 0, "Content-Length: 7");
    expect_run(WORDS(CURL, url(port, "/?room=a").text), 0, "Cache-Control: no-cache");
    process_stop_server(server);
}

static void an_upgraded_page_is_never_stale(void **state)
{
    Path page = make_page(*state);
    Path index = path_join(page.text, "index.html");
    Path tag = path_join(((Path *)*state)->text, "tag");
    compress(&index);
    int port;
    Process *server = start(*state, &page, &port);
    expect_run(WORDS(CURL, "--compressed", "--etag-save", tag.text, url(port, "/").text), 0,
               "first");
    scratch_write(&page, "index.html", "other page");
    expect_run(WORDS(CURL, "--compressed", "--etag-compare", tag.text, url(port, "/").text), 0,
               "304 Not Modified");
    process_stop_server(server);

    server = start(*state, &page, &port);
    expect_run(WORDS(CURL, "--compressed", "--etag-compare", tag.text, url(port, "/").text), 0,
               "other page");
    process_stop_server(server);
}

static void only_the_pages_own_files_are_served(void **state)
{
    static const char *const PATHS[] = {"/../server.key", "/%2e%2e/server.key", "/.hidden",
                                        "/index.html/", "/metrics"};
    Path page = make_page(*state);
    scratch_write(&page, ".hidden", "secret");
    int port;
    Process *server = start(*state, &page, &port);
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        expect_run(WORDS(CURL, url(port, PATHS[i]).text), 0, "404 Not Found");
    }
    expect_run(WORDS(CURL, "-d", "x", url(port, "/").text), 0, "405 Method Not Allowed");
    expect_run(WORDS(CURL, url(port, "/play").text), 0, "426 Upgrade Required");
    process_stop_server(server);
}

static void expect_native_only(const Path *folder, const Path *page, int port, const char *advice)
{
    Process *server = start_at(folder, page, port, NULL);
    assert_contains(process_await(server, "browsers cannot join: "), advice);
    client_free(guest_enter(port, "Ada", "den"));
    process_stop_server(server);
}

static void without_the_page_or_its_port_the_server_runs_and_says_why(void **state)
{
    int port = process_free_tcp_port();
    expect_native_only(*state, *state, port, "no index.html in ");

    Path page = make_page(*state);
    int other = tcp_listen(address_loopback((uint16_t)port), &(Error){0});
    expect_native_only(*state, &page, port, "choose another");
    tcp_close(other);

    Process *server = start_at(*state, &page, port, short_text("--metrics-port=%d", port).text);
    process_await(server, "browsers cannot join: --metrics-port");
    expect_run(WORDS(CURL, url(port, "/healthz").text), 0, "200 OK");
    process_stop_server(server);

    server = start_at(*state, &page, port, "--web=off");
    expect_run(WORDS(CURL, url(port, "/").text), 7, "connect");
    process_stop_server(server);
}

static void a_slow_request_is_refused_while_both_kinds_of_player_play(void **state)
{
    Path page = make_page(*state);
    int port;
    Process *server = start(*state, &page, &port);
    int slow = tcp_connect(address_loopback((uint16_t)port), &(Error){0});
    Client *native = guest_enter(port, "Ada", "den");
    Process *bots = process_start(WORDS(GLOAM_BOTS, short_text("ws://127.0.0.1:%d", port).text,
                                        "--players=4", "--seconds=2"));

    tcp_send(slow, "GET /", 5);
    char answer[64] = "";
    for (Micros end = clock_now() + 20 * SECOND; !tcp_receive(slow, answer, sizeof answer - 1);) {
        assert_true(clock_now() < end);
        tcp_send(slow, "a", 1);
        guest_step(native);
    }

    assert_contains(answer, "408 Request Timeout");
    assert_non_null(client_room(native));
    assert_int_equal(process_wait(bots), 0);
    process_free(bots);
    client_free(native);
    tcp_close(slow);
    process_stop_server(server);
}

static void running_out_of_descriptors_stops_nothing(void **state)
{
    const Path *folder = *state;
    Path page = make_page(folder);
    int port;
    Process *server = start(folder, &page, &port);
    assert_int_equal(prlimit(process_id(server), RLIMIT_NOFILE, &(struct rlimit){8, 8}, NULL), 0);

    process_type(server, "status\n");
    process_await(server, "draining");
    Client *guest = guest_connect(port, "Ada", NULL);
    guest_await_state(guest, CLIENT_BROWSING);
    client_ask_saved(guest, 7);
    client_join(guest, &(JoinRequest){.kind = JOIN_NAMED, .room = "den"});
    guest_await_state(guest, CLIENT_IN_ROOM);
    process_type(server, "say still here\n");
    guest_await_chat(guest, "still here");
    client_free(guest);
    process_free(server);
}

// --- On a network of the test's own, where the server has its usual port

static Process *start_in_namespace(const Path *folder)
{
    namespace_enter_new();
    RUN_IP("address", "add", "192.0.2.1/32", "dev", "lo");
    RUN_IP("address", "add", "192.0.2.2/32", "dev", "lo");
    Path page = make_page(folder);
    Process *server = process_start(WORDS(GLOAM_SERVER, "--max-per-address=2", "--data-dir",
                                          folder->text, "--web-dir", page.text));
    process_await(server, "to play in a browser");
    return server;
}

static void one_address_cannot_take_every_connection(void **state)
{
    Process *server = start_in_namespace(*state);
    int idle[HTTP_CONNECTIONS_PER_ADDRESS + HTTP_CONNECTIONS_MAX];
    for (int i = 0; i < HTTP_CONNECTIONS_PER_ADDRESS; i++) {
        idle[i] = tcp_connect(address_ipv4(0xC0000201, DEFAULT_PORT), &(Error){0});
    }
    Process *refused = process_start(WORDS(CURL, "http://192.0.2.1:27415/"));
    assert_int_not_equal(process_wait(refused), 0);
    process_free(refused);

    for (int i = HTTP_CONNECTIONS_PER_ADDRESS; i < COUNT_OF(idle); i++) {
        idle[i] = tcp_connect(address_loopback(DEFAULT_PORT), &(Error){0});
    }
    expect_run(WORDS(CURL, "http://192.0.2.2:27415/"), 0, "first page");
    for (int i = 0; i < COUNT_OF(idle); i++) {
        tcp_close(idle[i]);
    }
    process_stop_server(server);
}

// The bots have no TLS, so port 80 passes them to 443, from the address that they called, and with
// a forged header.
static const char NGINX_CONFIG[] =
    "daemon off; master_process off; pid pid; error_log stderr info; user root; events {}\n"
    "http { access_log off; client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;\n"
    "  uwsgi_temp_path .; scgi_temp_path .;\n"
    "  server { listen 443 ssl; ssl_certificate site.pem; ssl_certificate_key site.pem; %.*s }\n"
    "  server { listen 80; location / { proxy_pass https://192.0.2.1; proxy_bind $server_addr;\n"
    "    proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade;\n"
    "    proxy_set_header Connection upgrade; proxy_set_header X-Forwarded-For 127.0.0.1; } } }\n";

// With the lines that the manual gives.
static Process *start_nginx(const Path *folder)
{
    Path pem = path_join(folder->text, "site.pem");
    process_free(process_run(WORDS("openssl", "req", "-x509", "-newkey", "ed25519", "-nodes",
                                   "-subj", "/CN=test", "-keyout", pem.text, "-out", pem.text),
                             0));
    size_t size;
    char *manual = file_read(SOURCE_DIR "/docs/web.md", 1 << 20, &size, &(Error){0});
    const char *lines = strstr(manual, "```nginx") + strlen("```nginx");
    char config[2048];
    snprintf(config, sizeof config, NGINX_CONFIG, (int)strcspn(lines, "`"), lines);
    free(manual);
    Path file = scratch_write(folder, "nginx.conf", config);
    Process *nginx = process_start(
        WORDS("/usr/sbin/nginx", "-e", "stderr", "-p", folder->text, "-c", file.text));
    process_await(nginx, "event method");
    return nginx;
}

static void behind_nginx_limits_and_bans_follow_the_real_player(void **state)
{
    const Path *folder = *state;
    Process *server = start_in_namespace(folder);
    Process *nginx = start_nginx(folder);

    expect_run(WORDS(CURL, "-kL", "https://192.0.2.1/gloam"), 0, "first page");
    expect_run(WORDS(GLOAM_BOTS, "ws://192.0.2.1:80/gloam/", "--players=3"), 1,
               "from your address");
    process_await(server, "refused a client at 192.0.2.1");
    EXPECT_CTL(folder, 0, "192.0.2.1", "ban", "192.0.2.1", "1h");
    expect_run(WORDS(GLOAM_BOTS, "ws://192.0.2.1:80/gloam/", ONE_BOT), 1, "banned");
    expect_run(WORDS(GLOAM_BOTS, "ws://192.0.2.1", ONE_BOT), 1, "banned");
    expect_run(WORDS(GLOAM_BOTS, "ws://192.0.2.2:80/gloam/", ONE_BOT), 0, "all 1 are playing");
    expect_run(WORDS(GLOAM_BOTS, "ws://[::1]", ONE_BOT), 0, "all 1 are playing");

    process_free(nginx);
    process_stop_server(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(files_are_compressed_typed_and_cached_by_their_names),
        SCRATCH_TEST(an_upgraded_page_is_never_stale),
        SCRATCH_TEST(only_the_pages_own_files_are_served),
        SCRATCH_TEST(without_the_page_or_its_port_the_server_runs_and_says_why),
        SCRATCH_TEST(a_slow_request_is_refused_while_both_kinds_of_player_play),
        SCRATCH_TEST(one_address_cannot_take_every_connection),
        SCRATCH_TEST(behind_nginx_limits_and_bans_follow_the_real_player),
        SCRATCH_TEST(running_out_of_descriptors_stops_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
