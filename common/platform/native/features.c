#include "common/platform/features.h"

bool platform_has(Feature feature)
{
    (void)feature;
    return true;
}
