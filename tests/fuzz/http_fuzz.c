// An HTTP request, in pieces whose size is the input's first byte, and all that is read from one.
#include <assert.h>

#include "protocol/transport/address.h"
#include "server/web/site.h"
#include "server/web/upgrade.h"
#include "tests/fuzz/fuzz.h"

static void use(HttpRequest *request)
{
    Site *site = site_load(SOURCE_DIR "/tests/fuzz/site", &(Error){0});
    assert(site_answer(site, request).size < 64);
    site_free(site);

    WebSocketArrival arrival;
    const char *why;
    request->from = address_loopback(1);
    upgrade_judge(request, (ProxyPolicy){0}, &arrival, &why);
    request->from = address_ipv4(0xC0000201, 1);
    upgrade_judge(request, (ProxyPolicy){0}, &arrival, &why);
    assert(address_equal(arrival.from, request->from));
    websocket_url_parse(request->body, &(WebSocketUrl){0}, &(Error){0});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    HttpReader reader;
    HttpRequest request = {0};
    http_reader_init(&reader);
    enum http_status status = HTTP_STATUS_CONTINUE;
    while (status == HTTP_STATUS_CONTINUE && reader.size + 1 < (int)size) {
        int piece = min_int(data[0] + 1, min_int((int)size - 1, HTTP_REQUEST_MAX) - reader.size);
        memcpy(reader.bytes + reader.size, data + 1 + reader.size, (size_t)piece);
        status = http_reader_advance(&reader, piece, &request);
    }
    fuzz_expect_of_seed(size == 0 || status == HTTP_STATUS_OK, "a whole request");
    if (status == HTTP_STATUS_OK) {
        use(&request);
    }
    return 0;
}
