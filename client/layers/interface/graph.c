#include "client/layers/interface/graph.h"

#include <stdio.h>

#include "client/layers/interface/plaque.h"

#define BAR_WIDTH 2.0F
#define PLOT_HEIGHT 34.0F
#define LINE_HEIGHT 21.0F
#define FRAME_MS_FULL 33.3F
#define ROUND_TRIP_MS_FULL 250.0F

// A reconnection starts the counters again.
static float growth(uint64_t now, uint64_t before)
{
    return now > before ? (float)(now - before) : 0;
}

static void sum_up(Graph *graph)
{
    const ClientStats *now = &graph->stats;
    const ClientStats *before = &graph->second_ago;
    float frames = (float)graph->frames;
    float lost = growth(now->snapshots_lost, before->snapshots_lost);
    float sent = fmaxf(1, lost + growth(now->snapshots, before->snapshots));
    snprintf(graph->lines[0], sizeof graph->lines[0], "%.0f fps, %.1f ms a frame",
             frames / graph->seconds, graph->seconds * 1000 / frames);
    snprintf(graph->lines[1], sizeof graph->lines[1], "Ping %d ms, buffer %d ms",
             now->round_trip_ms, now->interpolation_ms);
    snprintf(graph->lines[2], sizeof graph->lines[2], "In %.1f, out %.1f kB/s",
             growth(now->bytes_in, before->bytes_in) / graph->seconds / 1000,
             growth(now->bytes_out, before->bytes_out) / graph->seconds / 1000);
    snprintf(graph->lines[3], sizeof graph->lines[3], "Loss %.0f%%, corrections %.0f",
             lost * 100 / sent, growth(now->corrections, before->corrections));
    graph->second_ago = *now;
    graph->seconds = 0;
    graph->frames = 0;
}

void graph_update(Scene *scene, const SceneInput *input)
{
    Graph *graph = &scene->graph;
    if (input->seconds <= 0) {
        return;
    }
    ClientStats stats = input->stats ? *input->stats : (ClientStats){0};
    if (!graph->has_stats) {
        graph->stats = graph->second_ago = stats;
    }
    graph->samples[graph->next] =
        (GraphSample){input->seconds * 1000, (float)stats.round_trip_ms,
                      stats.snapshots_lost > graph->stats.snapshots_lost ||
                          stats.corrections > graph->stats.corrections};
    graph->next = (graph->next + 1) % GRAPH_SAMPLES;
    graph->has_stats = input->stats != NULL;
    graph->stats = stats;
    graph->seconds += input->seconds;
    graph->frames++;
    if (graph->seconds >= 1 || !graph->lines[0][0]) {
        sum_up(graph);
    }
}

static void draw_plot(const Scene *scene, Point corner, bool is_network)
{
    const Graph *graph = &scene->graph;
    canvas_fill(scene->canvas, (Box){corner.x, corner.y, GRAPH_SAMPLES * BAR_WIDTH, PLOT_HEIGHT},
                NIGHT);
    for (int i = 0; i < GRAPH_SAMPLES; i++) {
        const GraphSample *sample = &graph->samples[(graph->next + i) % GRAPH_SAMPLES];
        float share = is_network ? sample->round_trip_ms / ROUND_TRIP_MS_FULL
                                 : sample->frame_ms / FRAME_MS_FULL;
        bool is_bad = is_network ? sample->has_loss : share >= 1;
        float height = PLOT_HEIGHT * (is_bad ? 1 : SDL_clamp(share, 0.04F, 1.0F));
        canvas_fill(scene->canvas,
                    (Box){corner.x + (float)i * BAR_WIDTH, corner.y + PLOT_HEIGHT - height,
                          BAR_WIDTH, height},
                    is_bad ? EMBER : MOONLIGHT);
    }
}

void graph_draw(const Scene *scene)
{
    const Graph *graph = &scene->graph;
    int lines = graph->has_stats ? COUNT_OF(graph->lines) : 1;
    int plots = graph->has_stats ? 2 : 1;
    Box box = {MARGIN, BELOW_STRIP + 36, GRAPH_SAMPLES * BAR_WIDTH + 24,
               (float)lines * LINE_HEIGHT + (float)plots * (PLOT_HEIGHT + 4) + 18};
    plaque_draw(scene->canvas, box, 1);
    Point at = {box.x + 12, box.y + 12};
    for (int i = 0; i < lines; i++) {
        if (i < plots) {
            draw_plot(scene, at, i == 1);
            at.y += PLOT_HEIGHT + 4;
        }
        label_draw(scene->canvas, point_moved(at, 0, 8), STYLE(FONT_TEXT, 16, CREAM),
                   graph->lines[i]);
        at.y += LINE_HEIGHT;
    }
}
