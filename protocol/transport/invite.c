#include "protocol/transport/invite.h"

#include <sodium.h>

#include "common/base/text.h"

// Hexadecimal survives chat programs, which eat dashes and underscores, and changes of case.
enum { CODE_SIZE = KEY_HASH_SIZE + INVITE_SECRET_SIZE, CODE_DIGITS = 2 * CODE_SIZE };

static const char *const LABELS[INVITE_KIND_COUNT] = {
    [INVITE_DIRECT] = "join", [INVITE_MEETING] = "meet"};

KeyHash key_hash(const ServerKey *key)
{
    KeyHash hash;
    crypto_generichash(hash.bytes, sizeof hash.bytes, key->bytes, sizeof key->bytes, NULL, 0);
    return hash;
}

KeyHashText key_hash_text(KeyHash hash)
{
    KeyHashText digits;
    sodium_bin2hex(digits.text, sizeof digits.text, hash.bytes, sizeof hash.bytes);
    return digits;
}

bool key_hash_from_text(const char *text, KeyHash *hash)
{
    size_t size = 0;
    return sodium_hex2bin(hash->bytes, KEY_HASH_SIZE, text, strlen(text), NULL, &size, NULL) == 0 &&
           size == KEY_HASH_SIZE;
}

Link invite_link(const Invite *invite, const char *place)
{
    uint8_t code[CODE_SIZE];
    memcpy(code, invite->host.bytes, KEY_HASH_SIZE);
    memcpy(code + KEY_HASH_SIZE, invite->secret.bytes, INVITE_SECRET_SIZE);
    char digits[CODE_DIGITS + 1];
    Link link;
    snprintf(link.text, sizeof link.text, "http://%s/#%s=%s", place, LABELS[invite->kind],
             sodium_bin2hex(digits, sizeof digits, code, sizeof code));
    return link;
}

bool invite_read(const char *fragment, Invite *invite, Error *error)
{
    *invite = (Invite){0};
    int label_size = (int)strcspn(fragment, "=");
    for (InviteKind kind = INVITE_DIRECT; kind < INVITE_KIND_COUNT; kind++) {
        if (text_same_name(short_text("%.*s", label_size, fragment).text, LABELS[kind])) {
            invite->kind = kind;
        }
    }
    if (invite->kind == INVITE_NONE) {
        return true;
    }
    const char *digits = fragment + label_size + (fragment[label_size] == '=');
    uint8_t code[CODE_SIZE];
    if (strspn(digits, "0123456789abcdefABCDEF") != CODE_DIGITS ||
        sodium_hex2bin(code, sizeof code, digits, CODE_DIGITS, NULL, NULL, NULL) != 0) {
        return error_set(error, "the invite is cut short or damaged; copy the whole link");
    }
    memcpy(invite->host.bytes, code, KEY_HASH_SIZE);
    memcpy(invite->secret.bytes, code + KEY_HASH_SIZE, INVITE_SECRET_SIZE);
    return true;
}
