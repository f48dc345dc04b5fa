# gloam-balance plays seeded rounds between bots, and fails if the game misses a balance target.
gloam_program(gloam-balance SOURCES *.c ../support/match.c USES gloam_common)
target_compile_definitions(gloam-balance PRIVATE LEVELS_DIR="${PROJECT_SOURCE_DIR}/data/levels")
