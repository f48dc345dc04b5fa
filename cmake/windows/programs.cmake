# What makes the programs Windows programs, and the zip that holds them.
enable_language(RC)
set(here ${CMAKE_CURRENT_LIST_DIR})

function(add_resources name script included)
  add_library(${name} OBJECT ${script})
  set_target_properties(${name} PROPERTIES COMPILE_OPTIONS "")
  set_source_files_properties(${script} PROPERTIES OBJECT_DEPENDS ${included})
endfunction()

# Every program, the tests too, starts in common/platform/windows/entry.c with UTF-8 as its code
# page, and has as much stack as on Linux.
add_resources(manifest ${here}/manifest.rc ${here}/gloam.manifest)
target_sources(gloam_common INTERFACE $<TARGET_OBJECTS:manifest>)
target_link_options(gloam_common INTERFACE -s LINKER:--wrap=main,--stack=8388608)
target_link_libraries(gloam_common PUBLIC ws2_32 iphlpapi)
target_link_options(gloam_protocol INTERFACE
                    LINKER:--wrap=enet_socket_send,--wrap=enet_socket_receive)
set_target_properties(gloam PROPERTIES WIN32_EXECUTABLE ON)

set(drawing ${PROJECT_SOURCE_DIR}/data/art/icon.svg)
foreach(size IN ITEMS 16 24 32 48 64 256)
  add_custom_command(OUTPUT icon-${size}.png DEPENDS ${drawing} VERBATIM
                     COMMAND rsvg-convert --width=${size} --output=icon-${size}.png ${drawing})
  list(APPEND pictures icon-${size}.png)
endforeach()
list(TRANSFORM pictures REPLACE ".*256.*" "--raw=\\0" OUTPUT_VARIABLE words)
add_custom_command(OUTPUT gloam.ico DEPENDS ${pictures} VERBATIM
                   COMMAND icotool --create --output=gloam.ico ${words})
add_custom_target(icon DEPENDS gloam.ico)

# Windows shows the title in its firewall's question and in the Task Manager.
function(describe name title)
  configure_file(${here}/program.rc.in ${name}.rc @ONLY)
  add_resources(${name}-resources ${PROJECT_BINARY_DIR}/${name}.rc ${PROJECT_BINARY_DIR}/gloam.ico)
  add_dependencies(${name}-resources icon)
  target_sources(${name} PRIVATE $<TARGET_OBJECTS:${name}-resources>)
endfunction()

describe(gloam "Gloam")
describe(gloam-server "Gloam server")
describe(gloam-bots "Gloam load tool")

# The page is made by another build: ./run build web.
add_custom_target(zip VERBATIM
  COMMAND ${here}/pack ${PROJECT_BINARY_DIR} ${GLOAM_LIBRARIES}/licences gloam-${PROJECT_VERSION})
add_dependencies(zip gloam gloam-server gloam-bots)
