#include "server/admin/in_game.h"

#include <stdlib.h>

#include "common/platform/memory_stream.h"

typedef struct {
    const Host *host;
    SlashCommand command;
    bool is_taken;
    char *answer;
} Exchange;

static void take(void *context)
{
    Exchange *exchange = context;
    exchange->is_taken = server_take_command(exchange->host->server, &exchange->command);
}

static void answer(void *context)
{
    const Exchange *exchange = context;
    server_answer_command(exchange->host->server, &exchange->command, exchange->answer);
}

void in_game_serve(Admin *admin)
{
    Exchange exchange = {.host = admin->host};
    host_call(admin->host, take, &exchange);
    if (!exchange.is_taken) {
        return;
    }
    // A chat line has too few characters for too many words.
    Words words;
    words_split(exchange.command.line, &words, &(Error){0});
    MemoryStream out;
    admin_run_for(admin, &exchange.command, &words, memory_stream_open(&out));
    exchange.answer = memory_stream_close(&out);
    host_call(admin->host, answer, &exchange);
    free(exchange.answer);
    wakeup_signal(admin->host->attention); // There may be more, after the host's own turn.
}
