// Stands in for the database: it keeps a row for each game, and answers at once.
#pragma once

#include "tests/support/testbed.h"

typedef struct {
    ScoreJob *games; // Each as it was last saved, in the order of their first saves.
    int count;
    int better_games; // How many others outrank them all.
    bool is_failing;  // The row is kept, as the host would keep it, but the answer is a failure.
} ScoreBook;

void score_book_serve(ScoreBook *book, Server *server, const ScoreJob *job);
// NULL if the game was never saved.
const ScoreJob *score_book_find(const ScoreBook *book, uint64_t game);
void score_book_clear(ScoreBook *book);
