// Snapshots and commands may arrive late, so each carries a small tag that tells which stream it
// belongs to. Every MESSAGE_ROUND starts a new stream, with fresh command numbers and no baseline.
#pragma once

enum { STREAM_TAGS = 8, COMMAND_NUMBER_MAX = (1 << 30) - 1 };
