#include "tests/netcode/score_book.h"

#include <stdlib.h>

static int index_of(const ScoreBook *book, uint64_t game)
{
    int index = 0;
    while (index < book->count && book->games[index].game != game) {
        index++;
    }
    return index;
}

void score_book_serve(ScoreBook *book, Server *server, const ScoreJob *job)
{
    ScoreTable table = {.yours = -1};
    if (job->game) {
        int index = index_of(book, job->game);
        book->count = max_int(book->count, index + 1);
        book->games = memory_resize(book->games, book->count, sizeof(ScoreJob));
        book->games[index] = *job;
    }
    if (job->game && book->better_games < SCORE_ROWS_MAX) {
        table.yours = book->better_games;
        table.count = table.yours + 1;
        table.rows[table.yours] = job->row;
    }
    server_scores_done(server, job, book->is_failing ? NULL : &table, &(Error){"the disk is full"});
}

const ScoreJob *score_book_find(const ScoreBook *book, uint64_t game)
{
    int index = index_of(book, game);
    return index < book->count ? &book->games[index] : NULL;
}

void score_book_clear(ScoreBook *book)
{
    free(book->games);
    *book = (ScoreBook){0};
}
