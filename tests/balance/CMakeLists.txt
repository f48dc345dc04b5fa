# gloam-balance plays seeded rounds between bots, and fails if the game misses a balance target.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(gloam-balance ${sources} ../support/match.c)
target_link_libraries(gloam-balance PRIVATE gloam_common)
target_compile_definitions(gloam-balance PRIVATE LEVELS_DIR="${PROJECT_SOURCE_DIR}/data/levels")
set_target_properties(gloam-balance PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
