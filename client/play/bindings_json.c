#include "client/play/bindings_json.h"

#include <string.h>

#include "common/base/text.h"

static bool read_controls(const cJSON *list, Control *slots, Error *error)
{
    if (!cJSON_IsArray(list)) {
        return error_set(error, "expected a list of keys and buttons");
    }
    memset(slots, 0, BINDING_SLOTS * sizeof *slots);
    const cJSON *name = NULL;
    cJSON_ArrayForEach (name, list) {
        const char *text = cJSON_IsString(name) ? name->valuestring : "";
        Control control = control_find(text);
        if (control == NO_CONTROL || control_is_menu(control)) {
            return error_set(error, "\"%s\" is not a key or button that can be bound", text);
        }
        int slot = 0;
        while (slot < BINDING_SLOTS && (slots[slot] || !slot_accepts(slot, control))) {
            slot++;
        }
        if (slot == BINDING_SLOTS) {
            return error_set(error, "at most two keys and two gamepad buttons can be bound");
        }
        slots[slot] = control;
    }
    return true;
}

// A control does one thing. A default gives way, but two actions in the file must agree.
static bool claim_controls(Bindings *bindings, Action action, const bool *is_listed, Error *error)
{
    for (int other = 0; other < ACTION_COUNT; other++) {
        for (int slot = 0; slot < BINDING_SLOTS && other != (int)action; slot++) {
            Control *control = &bindings->controls[other][slot];
            if (!bindings_match(bindings, action, *control)) {
                continue;
            }
            if (is_listed[other]) {
                return error_set(error, "\"%s\" is already bound to %s",
                                 control_name(*control).text, action_name(other));
            }
            *control = NO_CONTROL;
        }
    }
    return true;
}

static bool read_bindings(const OptionInput *input, void *value, Error *error)
{
    Bindings *bindings = value;
    const cJSON *item = input->item;
    if (!cJSON_IsObject(item)) {
        return error_set(error, "expected an object with a list for each action");
    }
    bool is_listed[ACTION_COUNT] = {false};
    const cJSON *list = NULL;
    cJSON_ArrayForEach (list, item) {
        int action = text_find_name(list->string, action_name, ACTION_COUNT);
        if (action < 0 || is_listed[action]) {
            return error_set(error, "%s: %s", list->string,
                             action < 0 ? "no such action" : "given twice");
        }
        if (!read_controls(list, bindings->controls[action], error) ||
            !claim_controls(bindings, action, is_listed, error)) {
            return error_wrap(error, "%s", list->string);
        }
        is_listed[action] = true;
    }
    return true;
}

static cJSON *write_bindings(const Option *option, const void *value)
{
    (void)option;
    const Bindings *bindings = value;
    cJSON *object = cJSON_CreateObject();
    for (int action = 0; action < ACTION_COUNT; action++) {
        cJSON *list = cJSON_AddArrayToObject(object, action_name(action));
        for (int slot = 0; slot < BINDING_SLOTS; slot++) {
            if (bindings->controls[action][slot]) {
                cJSON_AddItemToArray(
                    list, cJSON_CreateString(control_name(bindings->controls[action][slot]).text));
            }
        }
    }
    return object;
}

const OptionKind BINDINGS_KIND = {"JSON", read_bindings, write_bindings};
