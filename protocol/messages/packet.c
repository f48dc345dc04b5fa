#include "protocol/messages/packet.h"

#include <stdio.h>
#include <stdlib.h>

void packet_end(Packet *packet, Codec *codec)
{
    Error error;
    packet->size = codec_finish(codec, &error);
    if (packet->size == 0) {
        fprintf(stderr, "gloam: bug: cannot encode a message: %s\n", error.text);
        abort();
    }
}
