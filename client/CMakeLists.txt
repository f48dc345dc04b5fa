gloam_library(gloam_headless FOLDERS net bots USES gloam_server m)
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/bots/main.c)
  gloam_program(gloam-bots bots/main.c gloam_headless)
endif()

if(GLOAM_CLIENT)
  gloam_library(gloam_client FOLDERS app audio cutscene engine layers screens widgets
                USES gloam_headless PACKAGES sdl2 SDL2_image SDL2_ttf SDL2_mixer fontconfig)
  gloam_program(gloam main.c gloam_client)
endif()

# The client's tests run the whole client, which looks for its data beside them.
if(GLOAM_CLIENT AND GLOAM_TESTS)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/tests/data SYMBOLIC)
endif()
