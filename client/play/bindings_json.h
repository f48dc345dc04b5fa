// Bindings as the settings file holds them: for each action, a list of keys and buttons by name.
#pragma once

#include "client/play/bindings.h"
#include "common/config/option.h"

// Reading changes only the actions that are listed, and those that lose a control to them.
extern const OptionKind BINDINGS_KIND;
