#include "tests/bench/bench.h"

#include "common/base/text.h"

#include <err.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void bench_section(Bench *bench, const char *format, ...)
{
    ShortText title;
    TEXT_FORMAT_ARGUMENTS(title.text, format);
    if (!bench->is_json) {
        printf("%s%s\n", bench->section ? "\n" : "", title.text);
    }
    bench->section = cJSON_AddObjectToObject(bench->report, title.text);
}

void bench_report(Bench *bench, const char *name, double value)
{
    double steps = fabs(value) < 100 ? 1000 : 1;
    value = round(value * steps) / steps;
    cJSON_AddNumberToObject(bench->section, name, value);
    if (!bench->is_json) {
        printf("  %-34s %10.10g\n", name, value);
        fflush(stdout);
    }
}

double bench_figure(const Bench *bench, const char *name)
{
    return cJSON_GetNumberValue(cJSON_GetObjectItem(bench->section, name));
}

void bench_adopt(Bench *bench, const char *output)
{
    cJSON *entities = cJSON_Parse(strchr(output, '{'));
    if (!entities) {
        bench_fail("expected figures, not:\n%s", output);
    }
    const cJSON *entity;
    cJSON_ArrayForEach (entity, entities) {
        bench_report(bench, entity->string, entity->valuedouble);
    }
    cJSON_Delete(entities);
}

void bench_time(Bench *bench, const char *name_ms, Micros time)
{
    bench_report(bench, name_ms, (double)time / MILLISECOND);
}

static int compare_times(const void *a, const void *b)
{
    return (*(const Micros *)a > *(const Micros *)b) - (*(const Micros *)a < *(const Micros *)b);
}

void bench_trials(Bench *bench, const char *name, int count, Trial *trial, void *context)
{
    Micros *times = NEW_ARRAY(Micros, count);
    for (int i = 0; i < count; i++) {
        times[i] = trial(context);
    }
    qsort(times, count, sizeof *times, compare_times);
    bench_time(bench, short_text("%s_ms", name).text, times[count / 2]);
    bench_time(bench, short_text("%s_worst_ms", name).text, times[count - 1]);
    free(times);
}

Path bench_folder(const Bench *bench)
{
    Path folder = path_join(bench->scratch->text, "XXXXXX");
    bench_require(mkdtemp(folder.text), &(Error){"cannot make a temporary folder"});
    return folder;
}

void bench_fail(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vwarnx(format, arguments);
    va_end(arguments);
    exit(1);
}

void bench_require(bool is_done, const Error *error)
{
    if (!is_done) {
        bench_fail("%s", error->text);
    }
}
