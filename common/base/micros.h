// Time as a value. Only a program's outer loop reads a clock; everything else is told the time.
#pragma once

#include <stdint.h>

typedef int64_t Micros;

#define MILLISECOND ((Micros)1000)
#define SECOND ((Micros)1000000)
