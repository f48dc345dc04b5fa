#include "client/net/key_code.h"

#include <ctype.h>
#include <sodium.h>
#include <utf8proc.h>

#include "common/base/text.h"

enum { GROUP = 4, DIGITS = GROUP * KEY_CODE_GROUPS, SECRET_DIGITS = 2 * PLAYER_SECRET_SIZE };

typedef struct {
    char text[DIGITS + 1];
} Digits;

static Digits digits_of(const PlayerSecret *secret)
{
    uint8_t bytes[PLAYER_SECRET_SIZE + crypto_generichash_BYTES_MIN];
    memcpy(bytes, secret->bytes, PLAYER_SECRET_SIZE);
    crypto_generichash(bytes + PLAYER_SECRET_SIZE, crypto_generichash_BYTES_MIN, secret->bytes,
                       PLAYER_SECRET_SIZE, NULL, 0);
    Digits digits;
    sodium_bin2hex(digits.text, sizeof digits.text, bytes, DIGITS / 2);
    return digits;
}

KeyCode key_code_of(const PlayerSecret *secret)
{
    Digits digits = digits_of(secret);
    KeyCode code = {0};
    for (int i = 0; i < KEY_CODE_GROUPS; i++) {
        text_append(code.text, sizeof code.text, "-",
                    short_text("%.*s", GROUP, digits.text + GROUP * i).text);
    }
    return code;
}

const char *key_code_ending(const KeyCode *code)
{
    return code->text + sizeof code->text - 1 - GROUP;
}

static bool adds_up(const Digits *digits, PlayerSecret *secret)
{
    sodium_hex2bin(secret->bytes, PLAYER_SECRET_SIZE, digits->text, SECRET_DIGITS, NULL, NULL,
                   NULL);
    return strcmp(digits_of(secret).text, digits->text) == 0 && player_secret_is_set(secret);
}

// Whether changing this digit, or swapping it with the next, would mend the code.
static bool is_slip_at(Digits typed, int at)
{
    PlayerSecret secret;
    Digits changed = typed;
    for (const char *digit = "0123456789abcdef"; *digit; digit++) {
        changed.text[at] = *digit;
        if (adds_up(&changed, &secret)) {
            return true;
        }
    }
    changed.text[at] = typed.text[at + 1];
    changed.text[at + 1] = typed.text[at];
    return at + 1 < DIGITS && adds_up(&changed, &secret);
}

// Chat programs and word processors bring their own dashes, quotes, spaces and invisible marks.
static bool is_padding(const char *text)
{
    utf8proc_int32_t character = 0;
    utf8proc_iterate((const utf8proc_uint8_t *)text, -1, &character);
    return character == '`' ||
           (character > 0 && strchr("PZC", *utf8proc_category_string(character)));
}

static bool gather(const char *text, Digits *digits, Error *error)
{
    int count = 0;
    for (int size; *text; text += size) {
        size = max_int(text_char_size(text), 1);
        if (isxdigit((unsigned char)*text)) {
            digits->text[min_int(count++, DIGITS - 1)] = (char)tolower((unsigned char)*text);
        } else if (!is_padding(text)) {
            return error_set(error, "Group %d has \"%.*s\", but a key has only 0 to 9 and a to f.",
                             count / GROUP + 1, size, text_char_size(text) ? text : "?");
        }
    }
    return count == DIGITS ||
           error_set(error, "A key has %d digits, in groups of four; this has %d.", DIGITS, count);
}

bool key_code_read(const char *text, PlayerSecret *secret, Error *error)
{
    Digits digits = {0};
    PlayerSecret read;
    if (!gather(text, &digits, error)) {
        return false;
    }
    if (adds_up(&digits, &read)) {
        *secret = read;
        return true;
    }
    for (int at = 0; at < DIGITS; at++) {
        if (is_slip_at(digits, at)) {
            return error_set(error, "There is a slip in group %d, \"%.*s\".", at / GROUP + 1, GROUP,
                             digits.text + at - at % GROUP);
        }
    }
    return error_set(error, "There is more than one slip in it; compare it group by group.");
}
