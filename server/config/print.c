// The option table as people read it: the values in force, and the help.
#include "server/config/config.h"
#include "server/config/option_table.h"

void config_print(const Config *config, FILE *out)
{
    cJSON *root = options_write(SERVER_OPTIONS, config);
    if (config->password_file.text[0]) {
        cJSON_DeleteItemFromObject(root, "password");
    }
    char *text = cJSON_Print(root);
    fprintf(out, "%s\n", text);
    cJSON_free(text);
    cJSON_Delete(root);
}

static void print_table(OptionTable table, Spelling spelling, FILE *out)
{
    for (int i = 0; i < table.count; i++) {
        const Option *option = &table.options[i];
        if (!option->help) {
            continue;
        }
        const char *placeholder = option->kind->placeholder;
        fprintf(out, "  %s %s\n        %s", option_name(option, spelling).text,
                placeholder ? placeholder : option_choices(option).text, option->help);
        if (option->preset) {
            fprintf(out, " (%s)", option->preset);
        }
        fputc('\n', out);
    }
}

void config_print_options(FILE *out)
{
    fputs("Options, with presets in brackets. --max-players is also the variable\n"
          "GLOAM_MAX_PLAYERS and the file's key max_players; flags win, then variables.\n",
          out);
    print_table(SERVER_OPTIONS, SPELL_FLAG, out);
    fputs("\nKeys of a standing room:\n", out);
    print_table(ROOM_OPTIONS, SPELL_KEY, out);
}
