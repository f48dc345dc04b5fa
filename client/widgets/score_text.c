#include "client/widgets/score_text.h"

ShortText score_text(int score)
{
    char digits[12];
    int length = snprintf(digits, sizeof digits, "%d", max_int(score, 0));
    ShortText grouped = {""};
    for (int from = 0, to = 0; from < length; from++) {
        if (from > 0 && (length - from) % 3 == 0) {
            grouped.text[to++] = ',';
        }
        grouped.text[to++] = digits[from];
    }
    return grouped;
}
