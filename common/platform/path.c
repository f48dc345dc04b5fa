// Paths as text, the same on every system.
#include <ctype.h>
#include <string.h>

#include "common/platform/file_system.h"

Path path_of(const char *text)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%s", text);
    return path;
}

Path path_join(const char *folder, const char *name)
{
    Path path = {""};
    if (folder[0]) {
        snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    }
    return path;
}

bool path_is_absolute(const char *text)
{
    return path_root_length(text) > 0;
}

// Moves `end` back over separators, or over a name.
static size_t back_over(const char *text, size_t end, bool are_separators)
{
    size_t root = path_root_length(text);
    while (end > root && (strchr(PATH_SEPARATORS, text[end - 1]) != NULL) == are_separators) {
        end--;
    }
    return end;
}

Path path_parent(const char *text)
{
    Path path = path_of(text);
    size_t name_end = back_over(path.text, strlen(path.text), true);
    path.text[back_over(path.text, back_over(path.text, name_end, false), true)] = '\0';
    return path.text[0] ? path : path_of(".");
}

const char *path_name(const char *text)
{
    return text + back_over(text, strlen(text), false);
}

Path path_beside(const char *owner, const char *name)
{
    return path_is_absolute(name) ? path_of(name) : path_join(path_parent(owner).text, name);
}

static Path find_shared(const char *before_install, const char *name)
{
    Path folder = path_parent(path_of_program().text);
    bool is_installed = !file_exists(path_join(folder.text, "data").text);
    return path_join(path_join(folder.text, is_installed ? "../share/gloam" : before_install).text,
                     name);
}

Path path_of_data(const char *name)
{
    return find_shared("data", name);
}

Path path_of_built(const char *name)
{
    return find_shared(".", name);
}

// Compares the numbers that both begin with, and moves past them if they are equal.
static int compare_numbers(const char **a, const char **b)
{
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    int length = (int)strspn(*a, "0123456789");
    int order = length - (int)strspn(*b, "0123456789");
    if (order == 0) {
        order = strncmp(*a, *b, length);
        *a += length;
        *b += length;
    }
    return order;
}

int file_name_compare(const char *a, const char *b)
{
    int order = 0;
    for (const char *x = a, *y = b; order == 0 && (*x || *y);) {
        if (isdigit((unsigned char)*x) && isdigit((unsigned char)*y)) {
            order = compare_numbers(&x, &y);
        } else {
            order = (unsigned char)*x++ - (unsigned char)*y++;
        }
    }
    return order ? order : strcmp(a, b);
}
