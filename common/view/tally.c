#include "common/view/tally.h"

typedef Tally Record;
static const Field FIELDS[] = {TALLY_ROWS(NUMBER_FIELD)};

const FieldTable TALLY_FIELDS = {FIELDS, COUNT_OF(FIELDS)};
