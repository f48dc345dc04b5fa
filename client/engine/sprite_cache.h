// Textures that are slow to make and quick to draw, kept under a hash of whatever made them.
#pragma once

#include "client/engine/geometry.h"

typedef struct {
    SDL_Texture *texture; // NULL draws nothing.
    int width, height;    // In pixels.
    SDL_Point offset;     // Of its corner from its pivot, if it has one.
} Sprite;

typedef enum {
    KEEP_ALWAYS,
    KEEP_WHILE_USED, // Dropped after a few seconds' worth of frames without a look-up.
} Keeping;

typedef struct SpriteCache SpriteCache;

// Sets how the next copy of the sprite is tinted and blended.
void sprite_prepare(const Sprite *sprite, Colour tint, SDL_BlendMode blend);

SpriteCache *sprite_cache_new(void);
void sprite_cache_free(SpriteCache *cache);
void sprite_cache_clear(SpriteCache *cache);
void sprite_cache_next_frame(SpriteCache *cache);

// Both lend the sprite until the next frame. The cache owns the texture of one that is added.
const Sprite *sprite_cache_find(SpriteCache *cache, uint64_t key);
const Sprite *sprite_cache_add(SpriteCache *cache, uint64_t key, Sprite sprite, Keeping keeping);
