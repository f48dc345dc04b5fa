// What a replay shows, as plain text. The labels are spelt here, and nothing is printed by a
// table's order, so renaming a member, adding a field or reordering an enum leaves the text alone.
#pragma once

#include <stdio.h>

#include "protocol/replay/reader.h"

// The summary and the level; then a frame in full every few seconds, and the last; every event; and
// with each full frame a digest of the text of all frames so far.
void replay_dump(ReplayReader *reader, FILE *out);
