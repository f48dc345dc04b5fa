#include "common/base/name.h"

#include <utf8proc.h>

#include "common/base/hash.h"

// One character can stand for eighteen.
enum { DECOMPOSED_MAX = 18, BLANK_BRAILLE = 0x2800, NON_JOINER = 0x200C, JOINER = 0x200D };

// Each Latin letter, then what passes for it: digits, Cyrillic, Greek and a few more. A capital is
// listed only where it looks like another letter than its small form does.
static const char *const LOOKALIKES[] = {
    "aаαɑ",      "bвьβ", "cсϲ",  "dԁ",    "eеε", "gɡԍ", "hнһΗ", "jјϳ", "kкκ",
    "li1|іӏιıǀ", "mмΜ",  "nпηΝ", "o0оοօ", "pрρ", "qԛ",  "sѕ",   "tтτ", "uսυμ",
    "vνѵ",       "wԝ",   "xхχ",  "yуүγΥ", "zζ",  "3з",  "6б",
};

static int32_t next_char(const char **text)
{
    int32_t character = 0;
    utf8proc_ssize_t size = utf8proc_iterate((const uint8_t *)*text, -1, &character);
    if (size <= 0 || !character) {
        return 0;
    }
    *text += size;
    return character;
}

static bool is_space(int32_t character)
{
    utf8proc_category_t category = utf8proc_category(character);
    return (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP) ||
           character == BLANK_BRAILLE;
}

static bool is_invisible(int32_t character)
{
    const utf8proc_property_t *property = utf8proc_get_property(character);
    return property->ignorable || property->category == UTF8PROC_CATEGORY_CF;
}

// Accents and joiners shape the letter before them, and are nothing without one.
static bool needs_letter(int32_t character)
{
    utf8proc_category_t category = utf8proc_category(character);
    return (category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME) ||
           character == JOINER || character == NON_JOINER;
}

void name_tidy(char *name, const char *typed)
{
    uint8_t *end = (uint8_t *)name;
    bool owes_space = false;
    int32_t character = 0;
    for (int read = 0; read < NAME_CHARS_MAX && (character = next_char(&typed)); read++) {
        bool has_letter = end != (uint8_t *)name;
        if (is_space(character)) {
            owes_space = has_letter;
        } else if (needs_letter(character) ? has_letter && !owes_space : !is_invisible(character)) {
            end += owes_space ? utf8proc_encode_char(' ', end) : 0;
            end += utf8proc_encode_char(character, end);
            owes_space = false;
        }
    }
    *end = '\0';
}

static int32_t latin_twin(int32_t character)
{
    for (int row = 0; row < COUNT_OF(LOOKALIKES); row++) {
        const char *twins = LOOKALIKES[row];
        for (int32_t twin; (twin = next_char(&twins));) {
            if (twin == character) {
                return LOOKALIKES[row][0];
            }
        }
    }
    return character;
}

uint64_t name_skeleton(const char *name)
{
    uint64_t hash = HASH_START;
    for (int32_t character; (character = next_char(&name));) {
        int32_t parts[DECOMPOSED_MAX];
        utf8proc_ssize_t count =
            utf8proc_decompose_char(latin_twin(character), parts, DECOMPOSED_MAX,
                                    UTF8PROC_COMPAT | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD, NULL);
        for (int i = 0; i < min_int((int)count, DECOMPOSED_MAX); i++) {
            if (!is_space(parts[i]) && !is_invisible(parts[i])) {
                hash = hash_int(hash, latin_twin(parts[i]));
            }
        }
    }
    return hash;
}
