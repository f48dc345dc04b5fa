#include "common/level/name_list.h"

#include <ctype.h>
#include <string.h>

#include "common/base/text.h"

static const char SEPARATORS[] = ",; \t\r\n";

bool name_list_next(const char **list, ListedName *name)
{
    const char *start = *list + strspn(*list, SEPARATORS);
    size_t length = strcspn(start, SEPARATORS);
    *name = (ListedName){""};
    for (size_t i = 0; i < length && i + 1 < sizeof name->text; i++) {
        name->text[i] = (char)tolower((unsigned char)start[i]);
    }
    *list = start + length;
    return length > 0;
}

bool name_list_has(const char *list, const char *name)
{
    for (ListedName listed; name_list_next(&list, &listed);) {
        if (text_same_name(listed.text, name)) {
            return true;
        }
    }
    return false;
}

void name_list_add(char list[LEVEL_LIST_SIZE], const char *name)
{
    text_append(list, LEVEL_LIST_SIZE, ",", name);
}
