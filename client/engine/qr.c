#include "client/engine/qr.h"

#include <qrencode.h>

enum { QUIET_ZONE = 4 };

bool qr_encode(const char *text, char rows[QR_SIZE])
{
    QRcode *code = QRcode_encodeString(text, 0, QR_ECLEVEL_L, QR_MODE_8, true);
    bool fits = code && code->width + 2 * QUIET_ZONE <= QR_SIDE_MAX;
    for (int y = -QUIET_ZONE; fits && y < code->width + QUIET_ZONE; y++) {
        for (int x = -QUIET_ZONE; x < code->width + QUIET_ZONE; x++) {
            bool is_inside = x >= 0 && y >= 0 && x < code->width && y < code->width;
            *rows++ = is_inside && code->data[y * code->width + x] & 1 ? '1' : '0';
        }
        *rows++ = '\n';
    }
    *rows = '\0';
    QRcode_free(code);
    return fits;
}
