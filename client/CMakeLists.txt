set(window_folders app audio cutscene engine layers play screens widgets)
set(packages sdl2>=2.26 SDL2_image>=2.6 SDL2_mixer>=2.6 libqrencode>=4.0)

if(EMSCRIPTEN)
  gloam_library(gloam_client FOLDERS net ${window_folders} USES gloam_server PACKAGES ${packages})
  add_subdirectory(web)
  return()
endif()

# The client without a window, on which the load tool and the tests also stand.
gloam_library(gloam_headless FOLDERS net bots USES gloam_server)
gloam_program(gloam-bots SOURCES bots/main.c USES gloam_headless)

if(GLOAM_CLIENT)
  gloam_library(gloam_client FOLDERS ${window_folders} USES gloam_headless
                PACKAGES ${packages} SDL2_ttf>=2.20 fontconfig>=2.13)
  gloam_program(gloam SOURCES main.c USES gloam_client)
endif()
