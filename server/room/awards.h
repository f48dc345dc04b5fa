// Gives each player an award for what they did best, and different ones where it can.
#pragma once

#include "protocol/messages/results.h"

void awards_give(Result *const *results, int count);
