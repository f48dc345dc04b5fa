// Whatever a sound file holds, it is refused or it renders to finite samples.
#include <assert.h>
#include <math.h>
#include <stdlib.h>

#include "client/audio/synth/sequencer.h"
#include "tests/fuzz/fuzz.h"

enum { BLOCKS = 64 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error;
    FuzzFile file = fuzz_file_open(data, size);
    cJSON *root = json_load(file.path.text, &error);
    fuzz_file_close(&file);
    Piece *piece = root ? piece_read(root, SOURCE_DIR "/data/sounds", &error) : NULL;
    cJSON_Delete(root);
    if (piece) {
        Sequencer *sequencer = sequencer_new(piece);
        for (int i = 0; i < BLOCKS; i++) {
            Block block;
            sequencer_render(sequencer, 1, &block);
            assert(isfinite(block.frames[BLOCK_FRAMES - 1][LEFT]));
        }
        sequencer_free(sequencer);
    }
    free(piece);
    return 0;
}
