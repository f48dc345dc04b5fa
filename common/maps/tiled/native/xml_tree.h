// Which of Tiled's XML elements and attributes matter, and where each goes in its JSON.
#pragma once

#include "common/maps/tiled/parse.h"

enum { XML_DEPTH_MAX = 256 };

typedef struct XmlRule XmlRule;

typedef struct {
    const XmlRule *rule; // NULL for an element that is passed over, with all that it holds.
    cJSON *node;
} XmlElement;

// Zeroed but for the first two, it is ready. Its owner frees `root` and `text`.
typedef struct {
    Budget *budget;
    Error *error;
    cJSON *root;
    XmlElement open[XML_DEPTH_MAX + 1]; // The first stands for the document.
    int depth;
    char *text; // Of the innermost element, so far.
    size_t text_size, text_capacity;
} XmlTree;

// They fail once the document is refused. `attributes` are names and values by turns.
bool xml_tree_open(XmlTree *tree, const char *name, const char **attributes);
void xml_tree_text(XmlTree *tree, const char *text, size_t size);
bool xml_tree_close(XmlTree *tree);
