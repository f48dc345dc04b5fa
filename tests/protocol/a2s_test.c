#include <string.h>

#include "protocol/query/a2s.h"
#include "tests/support/test.h"

#define START "\xFF\xFF\xFF\xFF"
#define CHALLENGE "\x04\x03\x02\x01"
#define ASK(server, text) ask(server, (const uint8_t *)(text), sizeof(text) - 1)
#define ASSERT_REPLY(reply, text)                     \
    assert_int_equal((reply).size, sizeof(text) - 1); \
    assert_memory_equal((reply).bytes, text, sizeof(text) - 1)

typedef struct {
    uint8_t bytes[DATAGRAM_MAX];
    size_t size;
} Reply;

static const A2sPlayer PLAYERS[] = {{"Ada", -2, 1}};
static const A2sRule RULES[] = {{"mode", "coop"}};
static const A2sServer MILL = {
    .name = "Mill",
    .map = "arena",
    .players = 300,
    .players_max = 4000,
    .bots = 2,
    .has_password = true,
    .port = 27415,
    .listed = PLAYERS,
    .listed_count = 1,
    .rules = RULES,
    .rule_count = 1,
};

static Reply ask(const A2sServer *server, const uint8_t *bytes, size_t size)
{
    Reply reply;
    Query query = {.bytes = bytes, .size = size, .challenge = 0x01020304};
    reply.size = a2s_answer(server, &query, reply.bytes);
    return reply;
}

static Reply ask_info(const A2sServer *server)
{
    uint8_t request[A2S_REQUEST_MAX];
    return ask(server, request, a2s_ask_info(0x01020304, request));
}

TEST(the_replies_have_valves_layout)
{
    Reply info = ASK(&MILL, START "TSource Engine Query\0" CHALLENGE);
    Reply players = ASK(&MILL, START "U" CHALLENGE);
    Reply rules = ASK(&MILL, START "V" CHALLENGE);

    ASSERT_REPLY(info, START "I\x11Mill\0arena\0gloam\0Gloam\0\0\0\xFF\xFF\2dl\1\0" GLOAM_VERSION
                             "\0\xA0\x17\x6Bprotocol=2,players=300,max=4000,bots=2\0");
    ASSERT_REPLY(players, START "D\1\0Ada\0\xFE\xFF\xFF\xFF\0\0\x80\x3F");
    ASSERT_REPLY(rules, START "E\1\0mode\0coop\0");
}

TEST(without_its_challenge_a_sender_never_gets_more_than_it_sent)
{
    static const char REQUESTS[][32] = {START "TSource Engine Query\0" START, START "U" START,
                                        START "V" START, START "W" START};
    for (int i = 0; i < COUNT_OF(REQUESTS); i++) {
        for (size_t size = 0; size <= sizeof REQUESTS[i]; size++) {
            assert_true(ask(&MILL, (const uint8_t *)REQUESTS[i], size).size <= size);
        }
    }
    Reply reply = ASK(&MILL, START "U" START);
    ASSERT_REPLY(reply, START "A" CHALLENGE);
}

TEST(a_reply_is_never_answered)
{
    assert_int_equal(ASK(&MILL, START "A" CHALLENGE).size, 0);
}

TEST(a_long_list_is_cut_at_a_whole_player)
{
    A2sPlayer crowd[300];
    for (int i = 0; i < COUNT_OF(crowd); i++) {
        crowd[i] = (A2sPlayer){.name = "Lamplighter"};
    }

    Reply reply = ASK(&((A2sServer){.listed = crowd, .listed_count = 300}), START "U" CHALLENGE);

    assert_int_equal(reply.bytes[5], 56);
    assert_int_equal(reply.size, 6 + 56 * (9 + sizeof "Lamplighter"));
}

TEST(the_reader_sees_counts_past_255_and_refuses_every_truncation)
{
    Reply reply = ask_info(&MILL);
    A2sInfo info;

    for (size_t size = 0; size < reply.size; size++) {
        assert_false(a2s_read_info(reply.bytes, size, &info));
    }

    assert_true(a2s_read_info(reply.bytes, reply.size, &info));
    assert_int_equal(info.players, 300);
    assert_int_equal(info.players_max, 4000);
    assert_int_equal(info.bots, 2);
    assert_true(info.has_password && info.is_compatible);
}

static void replace_byte(Reply *reply, const char *text, size_t offset, char with)
{
    size_t at = 0;
    while (memcmp(reply->bytes + at, text, strlen(text)) != 0) {
        assert_true(++at + strlen(text) <= reply->size);
    }
    reply->bytes[at + offset] = (uint8_t)with;
}

TEST(the_reader_cleans_text_and_notices_other_versions_and_games)
{
    Reply reply = ask_info(&MILL);
    replace_byte(&reply, "Mill", 1, '\x1B');
    replace_byte(&reply, "protocol=", 9, '9');
    A2sInfo info;

    assert_true(a2s_read_info(reply.bytes, reply.size, &info));
    assert_string_equal(info.name, "M?ll");
    assert_false(info.is_compatible);

    replace_byte(&reply, "gloam", 0, 'b');
    assert_false(a2s_read_info(reply.bytes, reply.size, &info));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_replies_have_valves_layout),
        cmocka_unit_test(without_its_challenge_a_sender_never_gets_more_than_it_sent),
        cmocka_unit_test(a_reply_is_never_answered),
        cmocka_unit_test(a_long_list_is_cut_at_a_whole_player),
        cmocka_unit_test(the_reader_sees_counts_past_255_and_refuses_every_truncation),
        cmocka_unit_test(the_reader_cleans_text_and_notices_other_versions_and_games),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
