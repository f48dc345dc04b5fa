#include "common/maps/tiled/library.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/limits.h"
#include "common/maps/tiled/parse.h"

enum { TILESETS_MAX = 256, FILES_MAX = 256 };

// A tileset as a map or a template lists it.
typedef struct {
    int first_gid;
    const char *owner;  // The path of that map or template.
    const char *source; // The tileset's own file, or "" if it is embedded.
    Tileset embedded;
    struct LinkedFile *file; // Once it has been looked for.
    bool was_sought;
} TilesetUse;

typedef struct LinkedFile {
    Path path;
    cJSON *json; // NULL if the file could not be used, and then `fault` says why.
    Error fault;
    bool was_warned_of;
    Tileset tileset; // If the file is a tileset.
    Traits object;   // These two if it is a template.
    TilesetUse use;
} LinkedFile;

struct Library {
    TiledSource *source;
    TilesetUse uses[TILESETS_MAX];
    int use_count;
    LinkedFile *files[FILES_MAX];
    int file_count;
    size_t bytes_read;
};

static bool read_use(Library *library, TilesetUse *use, const cJSON *json, const char *owner,
                     Error *error)
{
    int64_t first_gid = 1;
    json_to_int(cJSON_GetObjectItem(json, "firstgid"), 1, TILED_GID_MASK, &first_gid);
    *use = (TilesetUse){(int)first_gid, owner, .source = tiled_text(json, "source")};
    return tileset_read(&use->embedded, json, &library->source->budget, error);
}

Library *library_open(const cJSON *map, TiledSource *source, Error *error)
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
        TilesetUse *use = &library->uses[library->use_count++];
        if (!read_use(library, use, tileset, source->path.text, error)) {
            library_close(library);
            return NULL;
        }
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

static void load_file(Library *library, LinkedFile *file)
{
    tiled_note_file(library->source, file->path.text);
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
    file->json = tiled_parse(text, size, &library->source->budget, &file->fault);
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
    load_file(library, file);
    file->object = traits_read(cJSON_GetObjectItem(file->json, "object"));
    const cJSON *tileset = cJSON_GetObjectItem(file->json, "tileset");
    bool fits = tileset_read(&file->tileset, file->json, &library->source->budget, error);
    fits &= read_use(library, &file->use, tileset, file->path.text, error);
    return fits ? file : NULL;
}

// NULL only past a limit. One that cannot be read says nothing of its tiles.
static const Tileset *find_tileset(Library *library, TilesetUse *use, Error *error)
{
    if (use->source[0] && !use->file) {
        use->file = find_file(library, use->owner, use->source, error);
    }
    if (!use->source[0]) {
        return &use->embedded;
    }
    return use->file ? &use->file->tileset : NULL;
}

// An object that has a class of its own can usually do without its tileset.
static bool check_tileset(Library *library, LinkedFile *file, bool has_class, Error *error)
{
    if (!file || file->json) {
        return true;
    }
    if (has_class && !file->was_warned_of) {
        file->was_warned_of = true;
        tiled_warn(library->source, "tileset %s; its objects are read without it",
                   file->fault.text);
    }
    return has_class ||
           error_set(error,
                     "its class can only be in its tileset: %s; copy the tileset along with "
                     "the map, or embed it in Tiled",
                     file->fault.text);
}

static TilesetUse *find_use(Library *library, int64_t gid)
{
    TilesetUse *found = NULL;
    for (int i = 0; i < library->use_count; i++) {
        TilesetUse *use = &library->uses[i];
        if (use->first_gid <= gid && (!found || use->first_gid > found->first_gid)) {
            found = use;
        }
    }
    return found;
}

// `use` is NULL when the tile's number is the map's own, rather than a template's.
static bool inherit_from_tile(Library *library, TilesetUse *use, TiledObject *object, Error *error)
{
    int64_t gid = 0;
    const cJSON *number = object->traits.values[TRAIT_GID];
    if (number && !json_to_int(number, 0, UINT32_MAX, &gid)) {
        return error_set(error, "gid: expected a tile number");
    }
    gid &= TILED_GID_MASK;
    Traits *traits = &object->traits;
    Pixels size = {tiled_number(traits->values[TRAIT_WIDTH]),
                   tiled_number(traits->values[TRAIT_HEIGHT])};
    if (gid == 0) {
        object->middle =
            traits->has_points ? traits->points_middle : (Pixels){size.x / 2, size.y / 2};
        return true;
    }
    use = use ? use : find_use(library, gid);
    if (!use) {
        return error_set(error, "its tile is in none of the map's tilesets");
    }
    const Tileset *tileset = find_tileset(library, use, error);
    if (!tileset || !check_tileset(library, use->file, traits->values[TRAIT_CLASS], error)) {
        return false;
    }
    const TilesetTile *tile = tileset_tile(tileset, gid - use->first_gid);
    object->middle = tileset_middle(tileset, tile, size);
    if (tile) {
        traits_inherit(traits, &tile->traits);
    }
    return true;
}

const Traits *library_tile(Library *library, uint32_t gid)
{
    TilesetUse *use = find_use(library, gid);
    if (!use || (use->was_sought && use->source[0] && !use->file)) {
        return NULL;
    }
    use->was_sought = true;
    const Tileset *tileset = find_tileset(library, use, &(Error){""});
    const TilesetTile *tile = tileset ? tileset_tile(tileset, gid - use->first_gid) : NULL;
    return tile ? &tile->traits : NULL;
}

bool library_resolve(Library *library, const cJSON *json, TiledObject *object, Error *error)
{
    *object = (TiledObject){.traits = traits_read(json)};
    const char *template_name = tiled_text(json, "template");
    if (!template_name[0]) {
        return inherit_from_tile(library, NULL, object, error);
    }
    LinkedFile *file = find_file(library, library->source->path.text, template_name, error);
    if (!file) {
        return false;
    }
    if (!file->json) {
        return error_set(
            error, "its template: %s; copy the template along with the map, or detach it in Tiled",
            file->fault.text);
    }
    TilesetUse *use = object->traits.values[TRAIT_GID] ? NULL : &file->use;
    traits_inherit(&object->traits, &file->object);
    return inherit_from_tile(library, use, object, error);
}
