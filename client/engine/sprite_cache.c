#include "client/engine/sprite_cache.h"

#include <stdlib.h>

enum { BUCKET_BITS = 11, SWEEP_FRAMES = 1024 };

typedef struct Entry {
    struct Entry *next;
    uint64_t key;
    Sprite sprite;
    Keeping keeping;
    bool was_used; // Since the last sweep.
} Entry;

struct SpriteCache {
    Entry *buckets[1 << BUCKET_BITS];
    unsigned frame;
};

void sprite_prepare(const Sprite *sprite, Colour tint, SDL_BlendMode blend)
{
    SDL_SetTextureColorMod(sprite->texture, tint.r, tint.g, tint.b);
    SDL_SetTextureAlphaMod(sprite->texture, tint.a);
    SDL_SetTextureBlendMode(sprite->texture, blend);
}

static Entry **bucket_of(SpriteCache *cache, uint64_t key)
{
    return &cache->buckets[key % (1U << BUCKET_BITS)];
}

static void sweep(SpriteCache *cache, bool drops_all)
{
    for (int i = 0; i < COUNT_OF(cache->buckets); i++) {
        Entry **link = &cache->buckets[i];
        while (*link) {
            Entry *entry = *link;
            if (drops_all || (entry->keeping == KEEP_WHILE_USED && !entry->was_used)) {
                *link = entry->next;
                SDL_DestroyTexture(entry->sprite.texture);
                free(entry);
            } else {
                entry->was_used = false;
                link = &entry->next;
            }
        }
    }
}

SpriteCache *sprite_cache_new(void)
{
    return NEW(SpriteCache);
}

void sprite_cache_free(SpriteCache *cache)
{
    sprite_cache_clear(cache);
    free(cache);
}

void sprite_cache_clear(SpriteCache *cache)
{
    sweep(cache, true);
}

void sprite_cache_next_frame(SpriteCache *cache)
{
    if (++cache->frame % SWEEP_FRAMES == 0) {
        sweep(cache, false);
    }
}

const Sprite *sprite_cache_find(SpriteCache *cache, uint64_t key)
{
    for (Entry *entry = *bucket_of(cache, key); entry; entry = entry->next) {
        if (entry->key == key) {
            entry->was_used = true;
            return &entry->sprite;
        }
    }
    return NULL;
}

const Sprite *sprite_cache_add(SpriteCache *cache, uint64_t key, Sprite sprite, Keeping keeping)
{
    Entry *entry = NEW(Entry);
    *entry = (Entry){*bucket_of(cache, key), key, sprite, keeping, true};
    *bucket_of(cache, key) = entry;
    return &entry->sprite;
}
