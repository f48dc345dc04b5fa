#include "common/view/status.h"

#include "common/defs/keeper_lines.h"

typedef Status Record;
// NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot take them.
#define BY_TEAM_FIELD(member, name, high)                           \
    NUMBER_FIELD(member[TEAM_NONE], name "[TEAM_NONE]", 0, high, 0) \
    NUMBER_FIELD(member[TEAM_SUN], name "[TEAM_SUN]", 0, high, 0)   \
    NUMBER_FIELD(member[TEAM_MOON], name "[TEAM_MOON]", 0, high, 0)
// NOLINTEND(bugprone-macro-parentheses)
static const Field FIELDS[] = {STATUS_ROWS(NUMBER_FIELD, VECTOR_FIELD, BY_TEAM_FIELD)};

const FieldTable STATUS_FIELDS = {FIELDS, COUNT_OF(FIELDS)};

int status_medals(const Status *status)
{
    if (status->outcome != OUTCOME_ALL_LIT) {
        return 0;
    }
    bool is_swift = status->par_seconds > 0 && status->seconds_played <= status->par_seconds;
    return MEDAL_CLEARED | (is_swift ? MEDAL_SWIFT : 0) | (status->falls == 0 ? MEDAL_UNBROKEN : 0);
}
