#include "client/engine/qr/qr.h"

bool qr_encode(const char *text, char rows[QR_SIZE])
{
    (void)text;
    rows[0] = '\0';
    return false;
}
