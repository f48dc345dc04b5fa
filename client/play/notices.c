#include "client/play/notices.h"

#include <stdio.h>
#include <string.h>

#define READING_TIME (2 * SECOND)
#define TIME_PER_LETTER (45 * MILLISECOND)

static void drop_oldest(Notices *notices)
{
    memmove(notices->list, notices->list + 1, --notices->count * sizeof(Notice));
}

void notices_add(Notices *notices, const char *text)
{
    if (notices->count == NOTICES_MAX) {
        drop_oldest(notices);
    }
    Notice *notice = &notices->list[notices->count++];
    *notice = (Notice){0};
    error_set(&notice->message, "%s", text);
}

void notices_report(Notices *notices, const Error *problem)
{
    fprintf(stderr, "gloam: %s\n", problem->text);
    notices_add(notices, problem->text);
    notices->list[notices->count - 1].is_problem = true;
}

void notices_show(Notices *notices, Ui *ui, float foot, Micros now)
{
    while (notices->count > 0 && notices->list[0].until && now >= notices->list[0].until) {
        drop_oldest(notices);
    }
    Box area = box_inset(WHOLE_CANVAS, 14);
    area.h -= foot;
    for (Notice *notice = notices->list; notice < notices->list + notices->count; notice++) {
        int length = (int)strlen(notice->message.text);
        if (!notice->until) {
            notice->until = now + READING_TIME + length * TIME_PER_LETTER;
        }
        Box line = cut_bottom(&area, length > 100 ? 76 : 52);
        Box box = box_around(box_centre(line), (float)min_int(80 + 10 * length, 1100), line.h);
        cut_bottom(&area, GAP);
        ui_panel(ui, box);
        LabelStyle style = coloured(NOTE_STYLE, notice->is_problem ? EMBER : CREAM);
        ui_paragraph(ui, narrowed(box_inset(box, 10), 14), centred(style), notice->message.text);
    }
}
