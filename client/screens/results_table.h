// Everyone's results, best first: a row each, with their numbers and their award.
#pragma once

#include "client/screens/page.h"

// Of the table as it now is, with at most `rows_max` rows to a page.
float results_table_height(const Context *context, int rows_max);
// A `page` of -1 turns to the player's own.
void results_table_show(Context *context, Box area, int rows_max, int *page);
