// A score as the screens and the HUD write it, with its thousands set apart.
#pragma once

#include "common/base/text.h"

ShortText score_text(int score);
