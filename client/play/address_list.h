// A short list of servers as they were typed, newest first.
#pragma once

#include "common/base/basics.h"

enum {
    ADDRESS_CHARS_MAX = 160, // Room for an invite.
    ADDRESS_SIZE = ADDRESS_CHARS_MAX * 4 + 1,
    ADDRESSES_MAX = 16,
};

typedef struct {
    char items[ADDRESSES_MAX][ADDRESS_SIZE];
    int count;
} AddressList;

bool address_list_has(const AddressList *list, const char *address);
void address_list_remove(AddressList *list, const char *address);
// Puts the address first. A full list loses its last.
void address_list_add(AddressList *list, const char *address);
