#include "common/maps/tiled/native/xml_tree.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "common/maps/tiled/document.h"

// What the XML library keeps for a name that it has not met before.
enum { NAME_BYTES = 128 };

// As bits, so that a rule can name several parents.
typedef enum {
    IN_DOCUMENT = 1 << 0,
    IN_MAP = 1 << 1,
    IN_GROUP = 1 << 2,
    IN_LAYER = 1 << 3,
    IN_DATA = 1 << 4,
    IN_CHUNK = 1 << 5,
    IN_OBJECTS = 1 << 6,
    IN_OBJECT = 1 << 7,
    IN_TILESET = 1 << 8,
    IN_TILE = 1 << 9,
    IN_TEMPLATE = 1 << 10,
    IN_PROPERTIES = 1 << 11,
    IN_VALUE = 1 << 12,
    IN_LEAF = 1 << 13,
    HAS_LAYERS = IN_MAP | IN_GROUP,
    HAS_TILES = IN_DATA | IN_CHUNK,
    HAS_PROPERTIES = HAS_LAYERS | IN_LAYER | IN_OBJECTS | IN_OBJECT | IN_TILE,
} Place;

struct XmlRule {
    const char *name;
    int parents;
    Place place;
    // Where its node goes in its parent's. With neither, it adds to its parent's node.
    const char *list, *member;
    const char *type;
    void (*open)(XmlTree *tree, cJSON *node, const char **attributes);
    void (*close)(XmlTree *tree, cJSON *node);
};

// The attributes that are kept.
static const char *const NUMBERS[] = {"id",       "gid",      "x",       "y",         "width",
                                      "height",   "offsetx",  "offsety", "tilewidth", "tileheight",
                                      "rotation", "firstgid", NULL};
static const char *const TEXTS[] = {"name",        "type",     "class",           "value",
                                    "source",      "template", "orientation",     "encoding",
                                    "compression", "fillmode", "objectalignment", NULL};

static const char *attribute(const char **attributes, const char *name)
{
    for (; *attributes; attributes += 2) {
        if (strcmp(attributes[0], name) == 0) {
            return attributes[1];
        }
    }
    return "";
}

// `key` must outlive the tree, and is NULL in a list.
static cJSON *attach(XmlTree *tree, cJSON *owner, const char *key, cJSON *item)
{
    const char *text = cJSON_GetStringValue(item);
    tree->budget->spent += NODE_BYTES + (text ? TEXT_BYTES + strlen(text) : 0);
    if (key) {
        cJSON_DeleteItemFromObjectCaseSensitive(owner, key);
        cJSON_AddItemToObjectCS(owner, key, item);
    } else {
        cJSON_AddItemToArray(owner, item);
    }
    return item;
}

static cJSON *list_of(XmlTree *tree, cJSON *owner, const char *key)
{
    cJSON *list = cJSON_GetObjectItem(owner, key);
    return cJSON_IsArray(list) ? list : attach(tree, owner, key, cJSON_CreateArray());
}

// What is no number stays text, to be refused as it would be in JSON.
static cJSON *number_of(const char *text)
{
    char *end = NULL;
    double number = strtod(text, &end);
    bool is_number = end > text && !*end && isfinite(number);
    return is_number ? cJSON_CreateNumber(number) : cJSON_CreateString(text);
}

static const char *find_key(const char *const *keys, const char *name)
{
    while (*keys && strcmp(*keys, name) != 0) {
        keys++;
    }
    return *keys;
}

static void copy_attributes(XmlTree *tree, cJSON *node, const char **attributes)
{
    for (; *attributes; attributes += 2) {
        const char *number = find_key(NUMBERS, attributes[0]);
        const char *text = find_key(TEXTS, attributes[0]);
        if (number) {
            attach(tree, node, number, number_of(attributes[1]));
        } else if (text) {
            attach(tree, node, text, cJSON_CreateString(attributes[1]));
        }
    }
}

static void add_text(XmlTree *tree, const char *text, size_t size)
{
    if (tree->text_size + size >= tree->text_capacity) {
        tree->text_capacity = 2 * (tree->text_size + size) + 1;
        tree->text = memory_resize(tree->text, tree->text_capacity, 1);
    }
    memcpy(tree->text + tree->text_size, text, size);
    tree->text_size += size;
    tree->text[tree->text_size] = '\0';
}

// NULL if there is nothing but blanks.
static cJSON *take_text(XmlTree *tree)
{
    bool is_blank = tree->text_size == 0 || !tree->text[strspn(tree->text, " \t\r\n")];
    tree->text_size = 0;
    return is_blank ? NULL : cJSON_CreateString(tree->text);
}

static void open_map(XmlTree *tree, cJSON *node, const char **attributes)
{
    copy_attributes(tree, node, attributes);
    list_of(tree, node, "layers");
    bool is_infinite = strcmp(attribute(attributes, "infinite"), "1") == 0;
    attach(tree, node, "infinite", cJSON_CreateBool(is_infinite));
}

static void open_object(XmlTree *tree, cJSON *node, const char **attributes)
{
    static const char *const ZERO_IF_LEFT_OUT[] = {"x", "y"};
    copy_attributes(tree, node, attributes);
    for (int i = 0; i < COUNT_OF(ZERO_IF_LEFT_OUT); i++) {
        if (!cJSON_HasObjectItem(node, ZERO_IF_LEFT_OUT[i])) {
            attach(tree, node, ZERO_IF_LEFT_OUT[i], cJSON_CreateNumber(0));
        }
    }
}

static void open_image(XmlTree *tree, cJSON *node, const char **attributes)
{
    attach(tree, node, "imagewidth", number_of(attribute(attributes, "width")));
    attach(tree, node, "imageheight", number_of(attribute(attributes, "height")));
}

static void add_point(XmlTree *tree, cJSON *points, Pixels at)
{
    cJSON *point = attach(tree, points, NULL, cJSON_CreateObject());
    attach(tree, point, "x", cJSON_CreateNumber(at.x));
    attach(tree, point, "y", cJSON_CreateNumber(at.y));
}

// Only its bounds matter, so two corners stand for all of its points.
static void open_polygon(XmlTree *tree, cJSON *node, const char **attributes)
{
    Pixels low = {INFINITY, INFINITY};
    Pixels high = {-INFINITY, -INFINITY};
    char *end = NULL;
    for (const char *at = attribute(attributes, "points");; at = end) {
        Pixels point = {.x = strtod(at, &end)};
        if (end == at || *end != ',') {
            break;
        }
        point.y = strtod(end + 1, &end);
        low = (Pixels){fmin(low.x, point.x), fmin(low.y, point.y)};
        high = (Pixels){fmax(high.x, point.x), fmax(high.y, point.y)};
    }
    cJSON *points = attach(tree, node, "polygon", cJSON_CreateArray());
    if (isfinite(low.x + low.y + high.x + high.y)) {
        add_point(tree, points, low);
        add_point(tree, points, high);
    }
}

// The oldest of the layer formats has an element for each tile.
static void open_cell(XmlTree *tree, cJSON *node, const char **attributes)
{
    (void)node;
    const char *gid = attribute(attributes, "gid");
    add_text(tree, ",", tree->text_size > 0);
    add_text(tree, *gid ? gid : "0", *gid ? strlen(gid) : 1);
}

static const char *encoding_in_use(const XmlTree *tree)
{
    const XmlElement *element = &tree->open[tree->depth];
    return tiled_text(element[element->rule->place == IN_CHUNK ? -1 : 0].node, "encoding");
}

static void close_tiles(XmlTree *tree, cJSON *node)
{
    cJSON *text = take_text(tree);
    if (text) {
        attach(tree, node, strcmp(encoding_in_use(tree), "base64") == 0 ? "data" : "gids", text);
    } else if (cJSON_IsTrue(cJSON_GetObjectItem(tree->root, "infinite"))) {
        list_of(tree, node, "chunks");
    }
}

// Text of several lines stands inside the element.
static void close_value(XmlTree *tree, cJSON *node)
{
    cJSON *text = take_text(tree);
    if (text) {
        attach(tree, node, "value", text);
    } else if (strcmp(tiled_text(node, "type"), "class") == 0) {
        attach(tree, node, "value", cJSON_CreateObject());
    } else if (!cJSON_HasObjectItem(node, "value")) {
        attach(tree, node, "value", cJSON_CreateString(""));
    }
}

static const XmlRule RULES[] = {
    {"tile", HAS_TILES, IN_LEAF, .open = open_cell},
    {"map", IN_DOCUMENT, IN_MAP, .type = "map", .open = open_map},
    {"tileset", IN_DOCUMENT, IN_TILESET, .type = "tileset", .open = copy_attributes},
    {"template", IN_DOCUMENT, IN_TEMPLATE, .type = "template"},
    {"tileset", IN_MAP, IN_TILESET, .list = "tilesets", .open = copy_attributes},
    {"tileset", IN_TEMPLATE, IN_TILESET, .member = "tileset", .open = copy_attributes},
    {"tileoffset", IN_TILESET, IN_LEAF, .member = "tileoffset", .open = copy_attributes},
    {"tile", IN_TILESET, IN_TILE, .list = "tiles", .open = copy_attributes},
    {"image", IN_TILE, IN_LEAF, .open = open_image},
    {"group", HAS_LAYERS, IN_GROUP, .list = "layers", .type = "group", .open = copy_attributes},
    {"layer", HAS_LAYERS, IN_LAYER, .list = "layers", .type = "tilelayer", .open = copy_attributes},
    {"data", IN_LAYER, IN_DATA, .open = copy_attributes, .close = close_tiles},
    {"chunk", IN_DATA, IN_CHUNK, .list = "chunks", .open = copy_attributes, .close = close_tiles},
    {"objectgroup", HAS_LAYERS, IN_OBJECTS, .list = "layers", .type = "objectgroup",
     .open = copy_attributes},
    {"object", IN_OBJECTS, IN_OBJECT, .list = "objects", .open = open_object},
    {"object", IN_TEMPLATE, IN_OBJECT, .member = "object", .open = copy_attributes},
    {"polygon", IN_OBJECT, IN_LEAF, .open = open_polygon},
    {"polyline", IN_OBJECT, IN_LEAF, .open = open_polygon},
    {"properties", HAS_PROPERTIES, .place = IN_PROPERTIES},
    {"property", IN_PROPERTIES, IN_VALUE, .list = "properties", .open = copy_attributes,
     .close = close_value},
    {"item", IN_VALUE, IN_VALUE, .list = "value", .open = copy_attributes, .close = close_value},
};

static int place_of(const XmlTree *tree)
{
    const XmlRule *rule = tree->open[tree->depth].rule;
    if (tree->depth == 0) {
        return IN_DOCUMENT;
    }
    return rule ? (int)rule->place : 0;
}

static const XmlRule *find_rule(int parent, const char *name)
{
    for (int i = 0; i < COUNT_OF(RULES); i++) {
        if (RULES[i].parents & parent && strcmp(RULES[i].name, name) == 0) {
            return &RULES[i];
        }
    }
    return NULL;
}

static cJSON *make_node(XmlTree *tree, const XmlRule *rule, cJSON *parent)
{
    if (rule->list) {
        return attach(tree, list_of(tree, parent, rule->list), NULL, cJSON_CreateObject());
    }
    return rule->member ? attach(tree, parent, rule->member, cJSON_CreateObject()) : parent;
}

// Any name but our own may be new to the library.
static size_t cost_of_names(const XmlRule *rule, const char **attributes)
{
    size_t bytes = rule ? 0 : NAME_BYTES;
    for (; *attributes; attributes += 2) {
        bool is_known = find_key(NUMBERS, *attributes) || find_key(TEXTS, *attributes);
        bytes += is_known ? 0 : NAME_BYTES;
    }
    return bytes;
}

bool xml_tree_open(XmlTree *tree, const char *name, const char **attributes)
{
    const XmlRule *rule = find_rule(place_of(tree), name);
    if (tree->depth == XML_DEPTH_MAX) {
        return error_set(tree->error, "nested past the limit of %d elements", XML_DEPTH_MAX);
    }
    if (tree->depth == 0) {
        tree->open[0].node = tree->root = cJSON_CreateObject();
    }
    cJSON *node = rule ? make_node(tree, rule, tree->open[tree->depth].node) : NULL;
    tree->open[++tree->depth] = (XmlElement){rule, node};
    if (rule && rule->close) {
        tree->text_size = 0;
    }
    if (rule && rule->open) {
        rule->open(tree, node, attributes);
    }
    if (rule && rule->type) {
        attach(tree, node, "type", cJSON_CreateString(rule->type));
    }
    return budget_spend(tree->budget, cost_of_names(rule, attributes), tree->error);
}

void xml_tree_text(XmlTree *tree, const char *text, size_t size)
{
    int place = place_of(tree);
    if (place & IN_VALUE || (place & HAS_TILES && *encoding_in_use(tree))) {
        add_text(tree, text, size);
    }
}

bool xml_tree_close(XmlTree *tree)
{
    const XmlElement *element = &tree->open[tree->depth];
    if (element->rule && element->rule->close) {
        element->rule->close(tree, element->node);
    }
    tree->depth--;
    return budget_spend(tree->budget, 0, tree->error);
}
