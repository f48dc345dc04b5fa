#include "client/play/address_list.h"

#include <string.h>

#include "common/base/text.h"

static int index_of(const AddressList *list, const char *address)
{
    for (int i = 0; i < list->count; i++) {
        if (text_same_name(list->items[i], address)) {
            return i;
        }
    }
    return -1;
}

bool address_list_has(const AddressList *list, const char *address)
{
    return index_of(list, address) >= 0;
}

void address_list_remove(AddressList *list, const char *address)
{
    int at = index_of(list, address);
    if (at >= 0) {
        list->count--;
        memmove(list->items + at, list->items + at + 1, (size_t)(list->count - at) * ADDRESS_SIZE);
    }
}

void address_list_add(AddressList *list, const char *address)
{
    address_list_remove(list, address);
    list->count = min_int(list->count + 1, ADDRESSES_MAX);
    memmove(list->items + 1, list->items, (size_t)(list->count - 1) * ADDRESS_SIZE);
    TEXT_COPY(list->items[0], address);
}
