// A server's config file. Whatever is accepted must print as a file that is accepted too.
#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/config/jsonc.h"
#include "server/config/config.h"
#include "server/config/option_table.h"
#include "tests/fuzz/fuzz.h"

static void forget_passwords(ServerSettings *settings)
{
    settings->password[0] = '\0';
    for (int i = 0; i < settings->room_count; i++) {
        settings->rooms[i].password[0] = '\0';
    }
}

// Stops short of `config_load`, which would open whatever file the input names.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = memcpy(NEW_ARRAY(char, size + 1), data, size);
    Error error;
    Config *config = config_new();
    cJSON *root = jsonc_parse(text, size, &error);
    if (root && options_read_json(SERVER_OPTIONS, root, "/etc", config, &error)) {
        forget_passwords(&config->settings);
        cJSON *printed = options_write(SERVER_OPTIONS, config);
        bool is_read = options_read_json(SERVER_OPTIONS, printed, NULL, config, &error);
        assert(is_read);
        cJSON_Delete(printed);
    }
    cJSON_Delete(root);
    free(config);
    free(text);
    return 0;
}
