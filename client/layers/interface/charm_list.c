#include "client/layers/interface/charm_list.h"

#include "client/layers/interface/plaque.h"
#include "client/layers/paint/charm_icon.h"

#define PULSE_SECONDS 0.4F
#define BAR_ICON 28.0F
#define BAR_STEP 30.0F
#define ROW_ICON 24.0F
#define TITLE_WIDTH 200.0F

enum { BAR_COLUMNS = 10 };

CharmSet charms_of_player(const Scene *scene, int player)
{
    const EntityState *entity = view_find(&scene->view, player);
    return entity ? entity_charms(entity) : 0;
}

// Faint while it lies idle for want of its weapon.
static float opacity_of(const Scene *scene, int player, int charm)
{
    int weapon = view_find(&scene->view, player)->variant;
    return charm_set_for_weapon(charm_set_with(0, charm), weapon) ? 1 : 0.35F;
}

void charm_bar_update(Scene *scene)
{
    float *pulses = scene->round.hud.charm_pulses;
    for (int charm = 0; charm < CHARM_COUNT; charm++) {
        pulses[charm] = approach(pulses[charm], 0, scene->seconds);
    }
    for (int i = 0; i < scene->view.event_count && !scene->is_motion_reduced; i++) {
        const Event *event = &scene->view.events[i];
        if (event->type == EVENT_CHARM && event->actor == scene->view.viewer && event->value >= 0 &&
            event->value < CHARM_COUNT) {
            pulses[event->value] = PULSE_SECONDS;
        }
    }
}

void charm_bar_draw(const Scene *scene)
{
    int viewer = scene->view.viewer;
    CharmSet held = charms_of_player(scene, viewer);
    int count = charm_set_count(held);
    if (count == 0) {
        return;
    }
    int rows = (count + BAR_COLUMNS - 1) / BAR_COLUMNS;
    layout_anchor(scene, 0, 0);
    Box box = layout_corner(scene, STRIP_TOP, BAR_STEP * (float)min_int(count, BAR_COLUMNS),
                            BAR_STEP * (float)rows);
    float opacity = layout_claim(scene, box);
    int place = 0;
    FOR_EACH_BIT (charm, &held, 1) {
        int row = place / BAR_COLUMNS;
        Point at = {box.x + BAR_STEP * ((float)(place++ % BAR_COLUMNS) + 0.5F),
                    box.y + BAR_STEP * ((float)row + 0.5F)};
        int leap = 4 * wave_steps(scene->round.hud.charm_pulses[charm] / PULSE_SECONDS / 2, 2);
        charm_icon_draw(scene->canvas, charm, at, BAR_ICON + (float)leap,
                        opacity * opacity_of(scene, viewer, charm));
    }
}

void charm_row_draw(const Scene *scene, int player, Box box)
{
    CharmSet held = charms_of_player(scene, player);
    float step = fminf(ROW_ICON + 2, box.w / (float)max_int(charm_set_count(held), 1));
    Point at = {box.x + ROW_ICON / 2, box_centre(box).y};
    FOR_EACH_BIT (charm, &held, 1) {
        charm_icon_draw(scene->canvas, charm, at, ROW_ICON, opacity_of(scene, player, charm));
        at.x += step;
    }
}

void charm_lines_draw(const Scene *scene, Box box)
{
    CharmSet held = charms_of_player(scene, scene->view.viewer);
    Point at = {box.x + 20, box.y + CHARM_LINE_HEIGHT / 2};
    FOR_EACH_BIT (charm, &held, 1) {
        if (at.y > box.y + box.h) {
            break;
        }
        float opacity = opacity_of(scene, scene->view.viewer, charm);
        LabelStyle title = coloured(SMALL_STYLE, colour_of(charm_colour(charm)));
        charm_icon_draw(scene->canvas, charm, at, ROW_ICON, opacity);
        label_draw(scene->canvas, point_moved(at, 20, 0), faded(title, opacity),
                   charm_at(charm)->title);
        label_draw(scene->canvas, point_moved(at, TITLE_WIDTH, 0),
                   faded(STYLE(FONT_TEXT, 16, CREAM), opacity), charm_at(charm)->sentence);
        at.y += CHARM_LINE_HEIGHT;
    }
}
