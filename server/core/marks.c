#include "server/core/marks.h"

#include "server/session/session.h"

static bool is_covering(const Marks *marks, int index, const Session *session)
{
    return session->server->now < marks->marks[index].until &&
           (marks->marks[index].session == session->id ||
            session_is_from(session, marks->marks[index].address));
}

void marks_add(Marks *marks, const Session *session, Micros duration)
{
    marks_lift(marks, session);
    int chosen = 0;
    for (int i = 1; i < MARKS_MAX; i++) {
        chosen = marks->marks[i].until < marks->marks[chosen].until ? i : chosen;
    }
    marks->marks[chosen].session = session->id;
    marks->marks[chosen].address = session->address;
    marks->marks[chosen].until = session->server->now + duration;
}

void marks_lift(Marks *marks, const Session *session)
{
    for (int i = 0; i < MARKS_MAX; i++) {
        if (is_covering(marks, i, session)) {
            marks->marks[i].until = 0;
        }
    }
}

bool marks_cover(const Marks *marks, const Session *session)
{
    for (int i = 0; i < MARKS_MAX; i++) {
        if (is_covering(marks, i, session)) {
            return true;
        }
    }
    return false;
}
