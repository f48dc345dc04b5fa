#include "server/core/marks.h"

#include <stdlib.h>

static bool is_about(const Mark *mark, Subject who)
{
    return mark->who.session == who.session || mark->who.origin == who.origin;
}

void marks_add(Marks *marks, Subject who, Micros now, Micros duration)
{
    marks_lift(marks, who, now);
    marks->marks = memory_resize(marks->marks, marks->count + 1, sizeof(Mark));
    marks->marks[marks->count++] = (Mark){who, now + duration};
}

// Those that have run out go too.
void marks_lift(Marks *marks, Subject who, Micros now)
{
    int kept = 0;
    for (int i = 0; i < marks->count; i++) {
        if (now < marks->marks[i].until && !is_about(&marks->marks[i], who)) {
            marks->marks[kept++] = marks->marks[i];
        }
    }
    marks->count = kept;
}

bool marks_cover(const Marks *marks, Subject who, Micros now)
{
    for (int i = 0; i < marks->count; i++) {
        if (now < marks->marks[i].until && is_about(&marks->marks[i], who)) {
            return true;
        }
    }
    return false;
}

void marks_free(Marks *marks)
{
    free(marks->marks);
}
