// The resource manager: a list of what must be loaded, worked through a slice at a time so that the
// window stays alive and one progress bar can tell the truth.
#pragma once

#include "common/base/error.h"
#include "common/base/micros.h"

typedef struct Resource {
    int group;
    bool (*load)(void *owner, const struct Resource *resource, Error *error);
    char name[64];
    int number;
} Resource;

// Zeroed, it is empty.
typedef struct {
    Resource *list; // In rising order of group.
    int count;
    int loaded;
} Resources;

void resources_add(Resources *resources, Resource resource);
void resources_free(Resources *resources);

// Loads from `group` for about `budget`. At a resource that fails it stops and returns false; the
// next call carries on after it.
bool resources_load(Resources *resources, int group, Micros budget, void *owner, Error *error);
bool resources_has_loaded(const Resources *resources, int group);
// From 0 to 1, over every group.
float resources_progress(const Resources *resources);
