#include "common/maps/tiled/library.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/limits.h"
#include "common/platform/file.h"

enum { TILESETS_MAX = 256, FILES_MAX = 256 };

static const char EMBED_STEP[] =
    "in Tiled, tick Embed tilesets under Edit > Preferences > Export Options and use File > Export "
    "As, or run tiled --export-map --embed-tilesets";
static const char DETACH_STEP[] =
    "in Tiled, tick Detach templates under Edit > Preferences > Export Options and use File > "
    "Export As, or run tiled --export-map --detach-templates --embed-tilesets";

// A tileset as a map or a template lists it.
typedef struct {
    int first_gid;
    const char *owner;  // The path of that map or template.
    const char *source; // The tileset's own file, or "" if it is embedded.
    Tileset embedded;
} TilesetUse;

typedef struct {
    Path path;
    cJSON *json; // NULL if the file could not be used, and then `fault` says why.
    Error fault;
    bool is_xml, affects_objects, was_warned_of;
    Tileset tileset; // If the file is a tileset.
    Traits object;   // These two if it is a template.
    TilesetUse use;
} LinkedFile;

struct Library {
    const TiledSource *source;
    TilesetUse uses[TILESETS_MAX];
    int use_count;
    LinkedFile *files[FILES_MAX];
    int file_count;
    size_t bytes_read;
};

static TilesetUse read_use(const cJSON *json, const char *owner)
{
    int64_t first_gid = 1;
    json_to_int(cJSON_GetObjectItem(json, "firstgid"), 1, TILED_GID_MASK, &first_gid);
    return (TilesetUse){(int)first_gid, owner, tiled_text(json, "source"), tileset_read(json)};
}

Library *library_open(const cJSON *map, const TiledSource *source, Error *error)
{
    const cJSON *tilesets = tiled_array(map, "tilesets");
    if (cJSON_GetArraySize(tilesets) > TILESETS_MAX) {
        error_set(error, "past the limit of %d tilesets", TILESETS_MAX);
        return NULL;
    }
    Library *library = NEW(Library);
    library->source = source;
    const cJSON *tileset = NULL;
    cJSON_ArrayForEach (tileset, tilesets) {
        library->uses[library->use_count++] = read_use(tileset, source->path);
    }
    return library;
}

void library_close(Library *library)
{
    for (int i = 0; i < library->use_count; i++) {
        tileset_free(&library->uses[i].embedded);
    }
    for (int i = 0; i < library->file_count; i++) {
        LinkedFile *file = library->files[i];
        tileset_free(&file->tileset);
        tileset_free(&file->use.embedded);
        cJSON_Delete(file->json);
        free(file);
    }
    free(library);
}

static void load_json(Library *library, LinkedFile *file)
{
    // A map may name any path, and reading a pipe, a device or a kernel file may never end.
    FileInfo info;
    if (file_info(file->path.text, &info) && (!info.is_regular || info.bytes == 0)) {
        error_set(&file->fault, "%s: empty, or not an ordinary file", file->path.text);
        return;
    }
    size_t size = 0;
    char *text = file_read(file->path.text, JSON_BYTES_MAX, &size, &file->fault);
    library->bytes_read += size;
    if (!text) {
        return;
    }
    file->is_xml = tiled_is_xml(text);
    if (file->is_xml) {
        file->affects_objects = tileset_xml_affects_objects(text);
        error_set(&file->fault, "XML, which Gloam does not read");
    } else {
        file->json = json_parse(text, size, &file->fault);
    }
    if (!file->json) {
        error_wrap(&file->fault, "%s", file->path.text);
    }
    free(text);
}

// NULL only past a limit: a file that cannot be used is still listed, with its fault.
static LinkedFile *find_file(Library *library, const char *owner, const char *name, Error *error)
{
    Path path = path_beside(owner, name);
    for (int i = 0; i < library->file_count; i++) {
        if (strcmp(library->files[i]->path.text, path.text) == 0) {
            return library->files[i];
        }
    }
    if (library->file_count == FILES_MAX || library->bytes_read > JSON_BYTES_MAX) {
        error_set(error, "past the limit of %d tileset and template files, or %d MiB of them",
                  FILES_MAX, JSON_BYTES_MAX >> 20);
        return NULL;
    }
    LinkedFile *file = NEW(LinkedFile);
    library->files[library->file_count++] = file;
    file->path = path;
    load_json(library, file);
    file->tileset = tileset_read(file->json);
    file->object = traits_read(cJSON_GetObjectItem(file->json, "object"));
    file->use = read_use(cJSON_GetObjectItem(file->json, "tileset"), file->path.text);
    return file;
}

// An object that has a class of its own can usually do without its tileset.
static const Tileset *find_tileset(Library *library, const TilesetUse *use, bool has_class,
                                   Error *error)
{
    if (!use->source[0]) {
        return &use->embedded;
    }
    LinkedFile *file = find_file(library, use->owner, use->source, error);
    if (!file) {
        return NULL;
    }
    if (!file->json && (!has_class || file->affects_objects)) {
        error_set(error, "its %s in its tileset: %s; %s",
                  has_class ? "position or properties are set" : "class can only be",
                  file->fault.text, EMBED_STEP);
        return NULL;
    }
    if (!file->json && !file->is_xml && !file->was_warned_of) {
        file->was_warned_of = true;
        tiled_warn(library->source, "tileset %s; its objects are read without it",
                   file->fault.text);
    }
    return &file->tileset;
}

static const TilesetUse *find_use(const Library *library, int64_t gid)
{
    const TilesetUse *found = NULL;
    for (int i = 0; i < library->use_count; i++) {
        const TilesetUse *use = &library->uses[i];
        if (use->first_gid <= gid && (!found || use->first_gid > found->first_gid)) {
            found = use;
        }
    }
    return found;
}

// `use` is NULL when the tile's number is the map's own, rather than a template's.
static bool inherit_from_tile(Library *library, const TilesetUse *use, TiledObject *object,
                              Error *error)
{
    int64_t gid = 0;
    const cJSON *number = object->traits.values[TRAIT_GID];
    if (number && !json_to_int(number, 0, UINT32_MAX, &gid)) {
        return error_set(error, "gid: expected a tile number");
    }
    gid &= TILED_GID_MASK;
    if (gid == 0) {
        return true;
    }
    use = use ? use : find_use(library, gid);
    if (!use) {
        return error_set(error, "its tile is in none of the map's tilesets");
    }
    const Tileset *tileset = find_tileset(library, use, object->traits.values[TRAIT_CLASS], error);
    if (!tileset) {
        return false;
    }
    object->anchor = tileset->anchor;
    object->shift = tileset->shift;
    const Traits *tile = tileset_tile(tileset, gid - use->first_gid);
    if (tile) {
        traits_inherit(&object->traits, tile);
    }
    return true;
}

bool library_resolve(Library *library, const cJSON *json, TiledObject *object, Error *error)
{
    *object = (TiledObject){.traits = traits_read(json)};
    const char *template_name = tiled_text(json, "template");
    if (!template_name[0]) {
        return inherit_from_tile(library, NULL, object, error);
    }
    const LinkedFile *file = find_file(library, library->source->path, template_name, error);
    if (!file) {
        return false;
    }
    if (!file->json) {
        return error_set(error, "its template: %s; %s", file->fault.text, DETACH_STEP);
    }
    const TilesetUse *use = object->traits.values[TRAIT_GID] ? NULL : &file->use;
    traits_inherit(&object->traits, &file->object);
    return inherit_from_tile(library, use, object, error);
}
