// docs/states.md is drawn from the transition tables. `diagrams_test --write` draws it afresh.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/net/client.h"
#include "client/screens/screens.h"
#include "common/defs/ghost_kind.h"
#include "common/game/ghosts/ghost.h"
#include "common/platform/file.h"
#include "server/handlers/session_states.h"
#include "server/room/cycle.h"
#include "tests/support/test.h"

#define PAGE SOURCE_DIR "/docs/states.md"

static const char INTRODUCTION[] =
    "# State machines\n"
    "\n"
    "These diagrams are drawn from the transition tables. A test fails when they are stale;\n"
    "`build-check/tests/diagrams_test --write` draws them afresh. A state ignores any signal that "
    "has\n"
    "no arrow. An arrow from `any` applies to each state without its own arrow for that signal.\n";

static const struct {
    const char *title;
    const MachineSpec *spec;
    const char *summary;
} MACHINES[] = {
    {"Room", &ROOM_MACHINE, "One match on the server, in `server/room/cycle.c`."},
    {"Session", &SESSION_MACHINE,
     "One person's stay on the server, in `server/session/session.c`."},
    {"Client", &CLIENT_MACHINE, "The client's connection, in `client/net/connection.c`."},
    {"Screens", &SCREEN_MACHINE,
     "A stack, in `client/screens/screens.c`. `push` keeps the screen beneath, `pop` returns to "
     "it,\n"
     "and `reset` empties the stack first."},
    {"Avatar", &AVATAR_MACHINE, "What a player is doing, in `common/avatar/avatar.c`."},
    {"Ghost", &GHOST_MACHINE, "What a ghost is doing, in `common/game/ghosts`."},
};

static void write_node(FILE *page, const MachineSpec *spec, int state)
{
    if (state == ANY_STATE) {
        fputs("any([any])", page);
    } else {
        fprintf(page, "s%d[%s]", state, spec->states[state]->name);
    }
}

static void write_transition(FILE *page, const MachineSpec *spec, const Transition *row)
{
    static const char *const OPS[] = {[STACK_REPLACE] = "",
                                      [STACK_PUSH] = ": push",
                                      [STACK_POP] = ": pop",
                                      [STACK_RESET] = ": reset"};
    fputs("    ", page);
    write_node(page, spec, row->from);
    fprintf(page, " -->|%s%s| ", spec->signal_names[row->signal], OPS[row->op]);
    if (row->op == STACK_POP) {
        fprintf(page, "beneath%d([beneath])", row->from);
    } else {
        write_node(page, spec, row->to);
    }
    fputs("\n", page);
}

static char *draw_page(void)
{
    char *text = NULL;
    size_t size = 0;
    FILE *page = open_memstream(&text, &size);
    fputs(INTRODUCTION, page);
    for (int i = 0; i < COUNT_OF(MACHINES); i++) {
        const MachineSpec *spec = MACHINES[i].spec;
        fprintf(page, "\n## %s\n\n%s\n\n```mermaid\nflowchart LR\n", MACHINES[i].title,
                MACHINES[i].summary);
        for (int row = 0; row < spec->transition_count; row++) {
            write_transition(page, spec, &spec->transitions[row]);
        }
        fputs("```\n", page);
    }
    fclose(page);
    return text;
}

TEST(the_diagrams_in_the_docs_are_those_of_the_tables)
{
    Error error;
    size_t size = 0;
    char *saved = file_read(PAGE, 1 << 20, &size, &error);
    char *drawn = draw_page();
    bool is_fresh = saved && strcmp(saved, drawn) == 0;
    free(saved);
    free(drawn);
    if (!is_fresh) {
        fail_msg("docs/states.md is stale: run %s/tests/diagrams_test --write", BUILD_DIR);
    }
}

static int write_page(void)
{
    Error error;
    char *drawn = draw_page();
    bool is_written = file_write(PAGE, drawn, strlen(drawn), 0644, &error);
    free(drawn);
    if (!is_written) {
        fprintf(stderr, "%s\n", error.text);
    }
    return is_written ? 0 : 1;
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--write") == 0) {
        return write_page();
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_diagrams_in_the_docs_are_those_of_the_tables)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
