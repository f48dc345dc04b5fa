// A2S both ways: the input is a query to a server, and a server's reply to the browser.
#include <assert.h>

#include "common/base/text.h"
#include "protocol/query/a2s.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const A2sPlayer PLAYER = {"Ada", 1, 2};
    static const A2sRule RULE = {"mode", "coop"};
    A2sServer server = {.listed = &PLAYER, .listed_count = 1, .rules = &RULE, .rule_count = 1};
    Query query = {.bytes = data, .size = size, .challenge = 0x01020304};
    uint8_t reply[DATAGRAM_MAX];
    size_t reply_size = a2s_answer(&server, &query, reply);
    assert(reply_size <= size || a2s_answer_due(&query) > A2S_CHALLENGE);

    uint32_t challenge;
    a2s_read_challenge(data, size, &challenge);
    A2sInfo info;
    if (a2s_read_info(data, size, &info)) {
        assert(text_is_clean(info.name, NAME_SIZE) && text_is_clean(info.map, NAME_SIZE));
    }
    return 0;
}
