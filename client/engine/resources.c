#include "client/engine/resources.h"

#include <stdlib.h>

#include "common/platform/clock.h"

void resources_add(Resources *resources, Resource resource)
{
    resources->list = memory_resize(resources->list, resources->count + 1, sizeof resource);
    resources->list[resources->count++] = resource;
}

void resources_free(Resources *resources)
{
    free(resources->list);
    *resources = (Resources){0};
}

bool resources_has_loaded(const Resources *resources, int group)
{
    return resources->loaded == resources->count ||
           resources->list[resources->loaded].group > group;
}

bool resources_load(Resources *resources, int group, Micros budget, void *owner, Error *error)
{
    Micros deadline = clock_now() + budget;
    while (!resources_has_loaded(resources, group) && clock_now() < deadline) {
        const Resource *next = &resources->list[resources->loaded++];
        if (!next->load(owner, next, error)) {
            return false;
        }
    }
    return true;
}

float resources_progress(const Resources *resources)
{
    return (float)resources->loaded / (float)max_int(resources->count, 1);
}
