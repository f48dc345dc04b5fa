// The server's answers to A2S queries.
#include <stdio.h>
#include <string.h>

#include "common/base/text.h"
#include "protocol/query/a2s.h"
#include "protocol/query/a2s_wire.h"

enum { A2S_VERSION = 17 };

typedef void Teller(A2sWriter *writer, const A2sServer *server, const Query *query);

static void put_count(A2sWriter *writer, int count)
{
    a2s_put_number(writer, 1, clamp_int(count, 0, UINT8_MAX));
}

static void tell_challenge(A2sWriter *writer, const A2sServer *server, const Query *query)
{
    (void)server;
    a2s_put_number(writer, 4, query->challenge);
}

static void tell_info(A2sWriter *writer, const A2sServer *server, const Query *query)
{
    (void)query;
    a2s_put_number(writer, 1, A2S_VERSION);
    a2s_put_text(writer, server->name);
    a2s_put_text(writer, server->map);
    a2s_put_text(writer, A2S_FOLDER);
    a2s_put_text(writer, "Gloam");
    a2s_put_number(writer, 2, 0); // No Steam application.
    put_count(writer, server->players);
    put_count(writer, server->players_max);
    put_count(writer, server->bots);
    a2s_put_number(writer, 1, 'd'); // Dedicated,
    a2s_put_number(writer, 1, 'l'); // on Linux.
    a2s_put_number(writer, 1, server->has_password);
    a2s_put_number(writer, 1, 0); // No Valve anti-cheat.
    a2s_put_text(writer, GLOAM_VERSION);
    a2s_put_number(writer, 1, A2S_HAS_PORT | A2S_HAS_KEYWORDS);
    a2s_put_number(writer, 2, server->port);
    // The counts above stop at 255.
    char keywords[NAME_SIZE];
    snprintf(keywords, sizeof keywords, "protocol=%d,players=%d,max=%d,bots=%d", PROTOCOL_VERSION,
             server->players, server->players_max, server->bots);
    if (server->modes) {
        text_append(keywords, sizeof keywords, ",", short_text("modes=%d", server->modes).text);
    }
    a2s_put_text(writer, keywords);
}

static void put_player(A2sWriter *writer, const A2sServer *server, int index)
{
    const A2sPlayer *player = &server->listed[index];
    float seconds = (float)player->seconds;
    uint32_t seconds_bits;
    memcpy(&seconds_bits, &seconds, sizeof seconds_bits);
    a2s_put_number(writer, 1, index);
    a2s_put_text(writer, player->name);
    a2s_put_number(writer, 4, player->score);
    a2s_put_number(writer, 4, seconds_bits);
}

static void put_rule(A2sWriter *writer, const A2sServer *server, int index)
{
    a2s_put_text(writer, server->rules[index].key);
    a2s_put_text(writer, server->rules[index].value);
}

// Tools disagree on how a reply is split into datagrams, so a long list is cut short instead.
static void put_list(A2sWriter *writer, const A2sServer *server, int count_size, int count,
                     void (*put_item)(A2sWriter *, const A2sServer *, int))
{
    A2sWriter at_count = *writer;
    a2s_put_number(writer, count_size, 0);
    int sent = 0;
    for (; sent < min_int(count, A2S_LISTED_MAX); sent++) {
        A2sWriter trial = *writer;
        put_item(&trial, server, sent);
        if (trial.has_failed) {
            break;
        }
        *writer = trial;
    }
    a2s_put_number(&at_count, count_size, sent);
}

static void tell_players(A2sWriter *writer, const A2sServer *server, const Query *query)
{
    (void)query;
    put_list(writer, server, 1, server->listed_count, put_player);
}

static void tell_rules(A2sWriter *writer, const A2sServer *server, const Query *query)
{
    (void)query;
    put_list(writer, server, 2, server->rule_count, put_rule);
}

static const struct {
    int letter;
    Teller *tell;
} ANSWERS[] = {
    [A2S_CHALLENGE] = {A2S_TELL_CHALLENGE, tell_challenge},
    [A2S_INFO] = {A2S_TELL_INFO, tell_info},
    [A2S_PLAYERS] = {A2S_TELL_PLAYERS, tell_players},
    [A2S_RULES] = {A2S_TELL_RULES, tell_rules},
};

A2sAnswer a2s_answer_due(const Query *query)
{
    A2sReader reader;
    int letter = a2s_start_reading(&reader, query->bytes, query->size);
    if (letter == A2S_ASK_INFO && strcmp(a2s_get_text(&reader), A2S_INFO_WORDS) == 0) {
        return a2s_get_number(&reader, 4) == query->challenge ? A2S_INFO : A2S_CHALLENGE;
    }
    // One of these without four bytes for a challenge is shorter than the answer would be.
    uint32_t challenge = a2s_get_number(&reader, 4);
    if (reader.has_failed || (letter != A2S_ASK_PLAYERS && letter != A2S_ASK_RULES)) {
        return A2S_NOTHING;
    }
    if (challenge != query->challenge) {
        return A2S_CHALLENGE;
    }
    return letter == A2S_ASK_PLAYERS ? A2S_PLAYERS : A2S_RULES;
}

size_t a2s_answer(const A2sServer *server, const Query *query, uint8_t *reply)
{
    A2sAnswer due = a2s_answer_due(query);
    if (due == A2S_NOTHING) {
        return 0;
    }
    A2sWriter writer = a2s_start_writing(reply, DATAGRAM_MAX, ANSWERS[due].letter);
    ANSWERS[due].tell(&writer, server, query);
    return writer.size;
}
