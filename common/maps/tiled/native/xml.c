#include "common/maps/tiled/xml.h"

#include <expat.h>
#include <stdlib.h>

#include "common/maps/tiled/native/xml_tree.h"

enum { ATTRIBUTES_MAX = 10000 };

typedef struct {
    XML_Parser parser;
    XmlTree tree;
    bool is_refused; // Expat may call again after it is told to stop.
} XmlReader;

static void refuse(XmlReader *reader)
{
    reader->is_refused = true;
    XML_StopParser(reader->parser, XML_FALSE);
}

static void on_open(void *context, const char *name, const char **attributes)
{
    XmlReader *reader = context;
    if (!reader->is_refused && !xml_tree_open(&reader->tree, name, attributes)) {
        refuse(reader);
    }
}

static void on_close(void *context, const char *name __attribute__((unused)))
{
    XmlReader *reader = context;
    if (!reader->is_refused && !xml_tree_close(&reader->tree)) {
        refuse(reader);
    }
}

static void on_text(void *context, const char *text, int size)
{
    XmlReader *reader = context;
    if (!reader->is_refused) {
        xml_tree_text(&reader->tree, text, (size_t)size);
    }
}

// Entities can be declared only there, so none is ever expanded. Old maps name an outside DTD,
// which Expat never fetches.
static void on_doctype(void *context, const char *name __attribute__((unused)),
                       const char *system_id __attribute__((unused)),
                       const char *public_id __attribute__((unused)), int has_internal_subset)
{
    XmlReader *reader = context;
    if (has_internal_subset) {
        error_set(reader->tree.error, "a DOCTYPE with declarations, which Tiled never writes");
        refuse(reader);
    }
}

// Expat gathers all of a tag's attributes before the budget hears of any.
static bool check_tags(const char *text, Error *error)
{
    int count = 0;
    for (; *text && count <= ATTRIBUTES_MAX; text++) {
        count = *text == '<' ? 0 : count + (*text == '=');
    }
    return count <= ATTRIBUTES_MAX ||
           error_set(error, "an element is past the limit of %d attributes", ATTRIBUTES_MAX);
}

static bool run_parser(XmlReader *reader, const char *text, size_t size, Error *error)
{
    XML_Parser parser = reader->parser;
    XML_SetUserData(parser, reader);
    XML_SetElementHandler(parser, on_open, on_close);
    XML_SetCharacterDataHandler(parser, on_text);
    XML_SetStartDoctypeDeclHandler(parser, on_doctype);
    if (XML_Parse(parser, text, (int)size, XML_TRUE) == XML_STATUS_OK) {
        return true;
    }
    if (!reader->is_refused) {
        error_set(error, "not valid XML (%s)", XML_ErrorString(XML_GetErrorCode(parser)));
    }
    return error_wrap(error, "line %d, column %d", (int)XML_GetCurrentLineNumber(parser),
                      (int)XML_GetCurrentColumnNumber(parser) + 1);
}

cJSON *tiled_parse_xml(const char *text, size_t size, Budget *budget, Error *error)
{
    // While it works, Expat holds a copy of the text, and another of a tag.
    size_t working_bytes = 2 * size;
    if (!check_tags(text, error) || !budget_spend(budget, working_bytes, error)) {
        return NULL;
    }
    XmlReader reader = {XML_ParserCreate(NULL), .tree = {.budget = budget, .error = error}};
    bool is_read = reader.parser ? run_parser(&reader, text, size, error)
                                 : error_set(error, "there is not enough memory to read it");
    XML_ParserFree(reader.parser);
    free(reader.tree.text);
    budget->spent -= working_bytes;
    if (!is_read) {
        cJSON_Delete(reader.tree.root);
    }
    return is_read ? reader.tree.root : NULL;
}
