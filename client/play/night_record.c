#include "client/play/night_record.h"

#include "client/net/run.h"
#include "common/base/text.h"

// These are kept among the medals, in place of levels' ids.
#define BEGUN "begun"
#define DAWN_AT_DEPTH "dawn-%d"

enum { FIRST_LEVELS = 2 };

bool night_is_main_game(const Context *context)
{
    return context->profile.level_reached > FIRST_LEVELS ||
           progress_medals(&context->progress, MODE_NIGHT, BEGUN);
}

int night_depth_open(const Context *context)
{
    int depth = DEPTH_MAX;
    while (depth > 0 && !progress_medals(&context->progress, MODE_NIGHT,
                                         short_text(DAWN_AT_DEPTH, depth - 1).text)) {
        depth--;
    }
    return depth;
}

void night_note_progress(Context *context)
{
    const RunInfo *info = client_run(context->session.client);
    if (client_runner(context->session.client) == NO_RUNNER) {
        return;
    }
    progress_add_medals(&context->progress, MODE_NIGHT, BEGUN, MEDAL_CLEARED);
    if (info->run.phase == RUN_WON && info->is_ranked) {
        progress_add_medals(&context->progress, MODE_NIGHT,
                            short_text(DAWN_AT_DEPTH, info->run.plan.depth).text, MEDAL_CLEARED);
    }
}
