// The custom properties that Gloam reads, for telling a maker of one that it will not.
#pragma once

#include "common/maps/tiled/document.h"

typedef struct {
    const char *name;
    const char *owner;   // A class, or "map".
    const char *aliases; // Other words that people try for it.
} KnownProperty;

typedef struct {
    const char *typed; // Lent by the document; NULL for none.
    const KnownProperty *meant;
} StrayProperty;

// Whether a property is misspelt, or does not belong to `owner`. One that is like none of ours may
// be another tool's, and passes.
StrayProperty property_stray(const cJSON *property, const char *owner);
// The first of an object's, a layer's or a map's properties.
const cJSON *property_first(const cJSON *json);
// Says what is wrong with it.
Error property_explain(StrayProperty stray);
