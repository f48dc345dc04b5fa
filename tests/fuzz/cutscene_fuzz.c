// Whatever a cut scene's file holds, it is refused or every moment of it is in range.
#include <assert.h>
#include <math.h>

#include "client/cutscene/script.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error;
    FuzzFile file = fuzz_file_open(data, size);
    Cutscene *cutscene = cutscene_load(file.path.text, &error);
    fuzz_file_close(&file);
    for (int quarter = 0; cutscene && quarter <= 4; quarter++) {
        float seconds = cutscene_seconds(cutscene) * (float)quarter / 4;
        for (int i = 0; i < cutscene->puppet_count; i++) {
            Stance stance = puppet_stance(&cutscene->puppets[i], seconds);
            assert(isfinite(stance.x) && stance.opacity > -0.01F && stance.opacity < 1.01F);
        }
    }
    cutscene_free(cutscene);
    return 0;
}
