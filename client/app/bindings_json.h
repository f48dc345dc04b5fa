// Bindings as the settings file holds them: for each action, a list of keys and buttons by name.
#pragma once

#include "client/app/bindings.h"
#include "common/base/json.h"

// Changes only the actions that are listed, and those that lose a control to them.
bool bindings_from_json(Bindings *bindings, const cJSON *item, Error *error);
cJSON *bindings_to_json(const Bindings *bindings);
