// No file of the player's reaches a page, so its download is spared an XML library.
#include "common/maps/tiled/xml.h"

cJSON *tiled_parse_xml(const char *text, size_t size, Budget *budget, Error *error)
{
    (void)text;
    (void)size;
    (void)budget;
    error_set(error, "XML, which only the desktop game reads");
    return NULL;
}
