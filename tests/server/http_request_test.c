// Reading HTTP requests, and judging those for a WebSocket.
#include <stdio.h>

#include "protocol/transport/address.h"
#include "server/web/upgrade.h"
#include "tests/support/test.h"

#define UPGRADE                                                                          \
    "GET /play?x=1&protocol=7 HTTP/1.1\r\nupgrade: WebSocket\r\nConnection: Upgrade\r\n" \
    "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"

// The text arrives `step` bytes at a time.
static enum http_status read_request(HttpReader *reader, const char *text, int step,
                                     HttpRequest *request)
{
    http_reader_init(reader);
    enum http_status status = HTTP_STATUS_CONTINUE;
    for (int left = (int)strlen(text); left > 0 && status == HTTP_STATUS_CONTINUE; left -= step) {
        step = min_int(min_int(step, left), HTTP_REQUEST_MAX - reader->size);
        memcpy(reader->bytes + reader->size, text + reader->size, (size_t)step);
        status = http_reader_advance(reader, step, request);
    }
    return status;
}

TEST(a_request_reads_the_same_in_pieces_of_any_size)
{
    HttpReader reader;
    HttpRequest request = {0};
    for (int step = 1; step < 150; step++) {
        assert_int_equal(read_request(&reader,
                                      "POST /a/b?ab=1&a=2 HTTP/1.1\r\nHOST: x\r\nOrigin:\r\nHosts: "
                                      "z\r\nhost: y\r\nContent-Length: 2\r\n\r\n{}GET / HTTP/1.1",
                                      step, &request),
                         HTTP_STATUS_OK);
        assert_string_equal(request.path, "/a/b");
        assert_string_equal(request.body, "{}");
        assert_string_equal(request.headers[HEADER_HOST], "y");
        assert_string_equal(request.headers[HEADER_ORIGIN], "");
        assert_null(request.headers[HEADER_UPGRADE]);
    }
    char value[2];
    assert_true(http_query_value(&request, "a", value, sizeof value));
    assert_string_equal(value, "2");
    assert_false(http_query_value(&request, "b", value, sizeof value));
    assert_false(http_query_value(&request, "a", value, 1));
}

TEST(bad_endless_and_oversized_requests_are_refused_before_they_end)
{
    HttpReader reader;
    HttpRequest request;
    char long_path[HTTP_REQUEST_MAX + 100] = "GET /";
    memset(long_path + 5, 'a', sizeof long_path - 6);

    assert_int_equal(read_request(&reader, "\x16\x03\x01", 9, &request), 400);
    assert_int_equal(read_request(&reader, long_path, 999, &request), 431);
    assert_int_equal(
        read_request(&reader, "PUT / HTTP/1.1\r\nContent-Length: 99999\r\n\r\n", 9, &request), 413);
    assert_int_equal(
        read_request(&reader, "PUT / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n", 9, &request),
        413);
}

TEST(the_answer_to_a_key_is_the_standards)
{
    assert_string_equal(websocket_key_answer(&(WebSocketKey){"dGhlIHNhbXBsZSBub25jZQ=="}).text,
                        "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
}

// Returns whether the WebSocket is taken.
static bool judge_by(ProxyPolicy policy, const char *from, const char *headers,
                     WebSocketArrival *arrival)
{
    char text[512];
    snprintf(text, sizeof text, UPGRADE "%s\r\n", headers);
    HttpReader reader;
    HttpRequest request;
    assert_true(address_host_from_text(from, &request.from));
    assert_int_equal(read_request(&reader, text, 64, &request), HTTP_STATUS_OK);
    const char *why;
    return upgrade_judge(&request, policy, arrival, &why) == HTTP_STATUS_SWITCHING_PROTOCOLS;
}

// 10.0.0.9 is the proxy.
static bool judge(const char *from, const char *headers, WebSocketArrival *arrival)
{
    return judge_by((ProxyPolicy){.proxy = address_ipv4(0x0A000009, 0)}, from, headers, arrival);
}

TEST(loopback_is_this_machine_only_where_the_host_says_that_it_has_no_proxy)
{
    WebSocketArrival arrival;
    ProxyPolicy policy = {.trusts_loopback = true};
    assert_true(judge_by(policy, "127.0.0.1", "", &arrival));
    assert_true(address_is_loopback(arrival.from));
    assert_true(judge_by(policy, "127.0.0.1", "X-Forwarded-For: 127.0.0.1\r\n", &arrival));
    assert_false(address_is_loopback(arrival.from));
}

TEST(a_websocket_is_the_real_players_or_is_refused)
{
    static const struct {
        const char *from, *headers;
        const char *player; // NULL if it is refused.
    } CASES[] = {
        // These may have come through a proxy that says nothing.
        {"127.0.0.1", "", "100::"},
        {"127.0.0.1", "Host: localhost:1\r\nOrigin: http://localhost:1\r\n", "100::"},
        {"::1", "Host: [::1]:1\r\nOrigin: http://[::1]:1\r\n", "100::"},
        {"192.0.2.1", "Host: example.org:1\r\nOrigin: http://example.org:1\r\n", "192.0.2.1"},
        // Foreign sites: by their own name, by a name that they point here, and on another port.
        {"127.0.0.1", "Host: 127.0.0.1:1\r\nOrigin: https://example.org\r\n", NULL},
        {"127.0.0.1", "Host: example.org:1\r\nOrigin: http://example.org:1\r\n", NULL},
        {"127.0.0.1", "Host: localhost:1\r\nOrigin: http://localhost:2\r\n", NULL},
        {"127.0.0.1", "Host: localhost:1\r\nOrigin: null\r\n", NULL},
        {"127.0.0.1", "X-Forwarded-For: ::1\r\nOrigin: https://example.org\r\n", NULL},
        {"10.0.0.2", "Host: 10.0.0.1:1\r\nOrigin: https://example.org\r\n", NULL},
        // Proxies, and strangers who pose as one.
        {"127.0.0.1", "X-Forwarded-For: 192.0.2.1\r\nOrigin: https://example.org\r\n", "192.0.2.1"},
        {"127.0.0.1", "X-Forwarded-For: 127.0.0.1, 2001:db8::1\r\n", "2001:db8::1"},
        {"::1", "X-Forwarded-For: ::1\r\nX-Forwarded-For: 192.0.2.1:80\r\n", "192.0.2.1"},
        {"10.0.0.9", "X-Forwarded-For: 192.0.2.1\r\n", "192.0.2.1"},
        {"192.0.2.2", "X-Forwarded-For: 127.0.0.1\r\n", "192.0.2.2"},
        // A proxy may pass on a stranger's own header, which must not win loopback's exemptions.
        {"127.0.0.1", "X-Forwarded-For: 127.0.0.2\r\n", "100::"},
        {"127.0.0.1", "X-Forwarded-For: ::ffff:127.0.0.1\r\n", "100::"},
        {"10.0.0.9", "X-Forwarded-For: ::1\r\n", "100::"},
        {"127.0.0.1", "X-Forwarded-For: 192.0.2.1, unknown\r\n", NULL},
        {"127.0.0.1", "X-Forwarded-For:\r\n", NULL},
        {"127.0.0.1", "Sec-WebSocket-Version: 8\r\n", NULL},
        {"127.0.0.1", "Sec-WebSocket-Key: short\r\n", NULL},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        WebSocketArrival arrival;
        bool is_taken = judge(CASES[i].from, CASES[i].headers, &arrival);
        if (is_taken != (CASES[i].player != NULL)) {
            fail_msg("from %s with %s", CASES[i].from, CASES[i].headers);
        }
        if (is_taken) {
            assert_string_equal(address_host_text(arrival.from).text, CASES[i].player);
            assert_int_equal(arrival.version, 7);
        }
    }
}

TEST(only_a_websocket_that_came_straight_from_its_player_proves_where_they_are)
{
    static const struct {
        const char *from, *headers;
        bool is_indirect;
    } CASES[] = {
        {"10.0.0.2", "", false},
        {"10.0.0.2", "Host: 10.0.0.1:1\r\nOrigin: http://10.0.0.1:1\r\n", false},
        {"fd00::2", "Host: [fd00::1]:1\r\nOrigin: http://[fd00::1]:1\r\n", false},
        // A foreign site that points its name at the host, in a browser on the host's LAN.
        {"10.0.0.2", "Host: example.org:1\r\nOrigin: http://example.org:1\r\n", true},
        // Strangers, through a tunnel or a proxy that passes on whatever they write.
        {"127.0.0.1", "", true},
        {"127.0.0.1", "Host: 127.0.0.1:1\r\nOrigin: http://127.0.0.1:1\r\n", true},
        {"127.0.0.1", "X-Forwarded-For: 10.0.0.2\r\n", true},
        {"10.0.0.9", "", true},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        WebSocketArrival arrival;
        if (!judge(CASES[i].from, CASES[i].headers, &arrival) ||
            arrival.is_indirect != CASES[i].is_indirect) {
            fail_msg("from %s with %s", CASES[i].from, CASES[i].headers);
        }
    }
}

TEST(a_websocket_address_may_name_a_folder)
{
    WebSocketUrl url;
    Error error;
    assert_true(websocket_url_parse("ws://[::1]:80/a/b/?room=x", &url, &error));
    assert_string_equal(url.authority, "[::1]:80");
    assert_string_equal(url.folder, "/a/b");
    assert_true(websocket_url_parse("ws://example.org", &url, &error));
    assert_string_equal(url.folder, "");
    assert_false(websocket_url_parse("ws://example.org/\r\nHost: x", &url, &error));
    assert_false(websocket_url_parse("wss://example.org", &url, &error));
    assert_contains(error.text, "without TLS");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_request_reads_the_same_in_pieces_of_any_size),
        cmocka_unit_test(bad_endless_and_oversized_requests_are_refused_before_they_end),
        cmocka_unit_test(the_answer_to_a_key_is_the_standards),
        cmocka_unit_test(a_websocket_is_the_real_players_or_is_refused),
        cmocka_unit_test(only_a_websocket_that_came_straight_from_its_player_proves_where_they_are),
        cmocka_unit_test(a_websocket_address_may_name_a_folder),
        cmocka_unit_test(loopback_is_this_machine_only_where_the_host_says_that_it_has_no_proxy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
