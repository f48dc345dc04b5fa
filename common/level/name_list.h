// Short lists of names as people type them, such as "Chaser, flanker".
#pragma once

#include "common/level/level.h"

typedef struct {
    char text[LEVEL_LIST_SIZE];
} ListedName;

// Takes the next name, in lower case, and moves `list` past it. False when none is left.
bool name_list_next(const char **list, ListedName *name);
bool name_list_has(const char *list, const char *name);
// Appends, with a comma if it is not the first.
void name_list_add(char list[LEVEL_LIST_SIZE], const char *name);
