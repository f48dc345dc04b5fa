# What `cmake --install` copies, and the two Debian packages that the `package` target makes.
# Installed programs find their data at ../share/gloam.
set(data ${PROJECT_SOURCE_DIR}/data)
set(deploy ${PROJECT_SOURCE_DIR}/server/deploy)
set(debian ${PROJECT_SOURCE_DIR}/cmake/debian)
set(manual ${PROJECT_SOURCE_DIR}/docs/man)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME server)
set(CPACK_COMPONENTS_ALL server)
install(TARGETS gloam-server gloam-bots DESTINATION bin)
install(PROGRAMS ${deploy}/gloam-agones DESTINATION bin)
install(DIRECTORY ${data}/levels ${data}/tiled DESTINATION share/gloam
        PATTERN .gitignore EXCLUDE PATTERN *.tiled-project EXCLUDE PATTERN *.tiled-session EXCLUDE)
# Tiled's Play and Check commands run the installed programs, not ./run.
file(READ ${data}/tiled/gloam.tiled-project project)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${data}/tiled/gloam.tiled-project)
string(REPLACE "%projectpath/../../run play" gloam project "${project}")
string(REPLACE "%projectpath/../../run server" gloam-server project "${project}")
file(WRITE ${PROJECT_BINARY_DIR}/gloam.tiled-project "${project}")
install(FILES ${PROJECT_BINARY_DIR}/gloam.tiled-project DESTINATION share/gloam/tiled)
# The page is made by another build: ./run build web.
install(DIRECTORY ${PROJECT_BINARY_DIR}/web DESTINATION share/gloam OPTIONAL)
install(FILES ${deploy}/gloam-server@.service DESTINATION lib/systemd/system)
install(FILES ${manual}/gloam-server.6 ${manual}/gloam-bots.6 ${manual}/gloam-agones.6
        DESTINATION share/man/man6)
install(FILES docs/hosting.md docs/internet.md docs/levels.md docs/replays.md docs/transport.md
              docs/web.md docs/community.md
              ${deploy}/example.json ${deploy}/fleet.yaml ${deploy}/autoscaler.yaml
        DESTINATION share/doc/gloam-server)

if(GLOAM_CLIENT)
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME client)
  list(APPEND CPACK_COMPONENTS_ALL client)
  install(TARGETS gloam DESTINATION bin)
  install(DIRECTORY ${data}/art ${data}/sounds ${data}/cutscenes DESTINATION share/gloam)
  install(FILES ${data}/gloam.desktop DESTINATION share/applications)
  install(FILES ${data}/art/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME gloam.svg)
  file(TIMESTAMP ${PROJECT_SOURCE_DIR}/CHANGELOG.md release_date %Y-%m-%d UTC)
  configure_file(cmake/metainfo.xml.in org.gloam.gloam.metainfo.xml @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/org.gloam.gloam.metainfo.xml DESTINATION share/metainfo)
  install(FILES ${manual}/gloam.6 DESTINATION share/man/man6)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
# The project has no address, so this one is of the domain that is kept for examples.
set(GLOAM_MAINTAINER "The Gloam authors <gloam@example.org>" CACHE STRING "Who made the packages")
set(CPACK_PACKAGE_CONTACT ${GLOAM_MAINTAINER})
set(CPACK_PRE_BUILD_SCRIPTS ${debian}/stage.cmake)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SOURCE gloam)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME gloam-server)
set(CPACK_DEBIAN_SERVER_PACKAGE_SUGGESTS "curl, jq")
set(CPACK_DEBIAN_SERVER_PACKAGE_SECTION net)
# The same few lines serve after an install and after a removal.
configure_file(${debian}/postinst debian/postrm COPYONLY)
set(CPACK_DEBIAN_SERVER_PACKAGE_CONTROL_EXTRA ${debian}/postinst ${PROJECT_BINARY_DIR}/debian/postrm)
set(CPACK_DEBIAN_SERVER_DESCRIPTION [[dedicated server for the maze game Gloam
Hosts many rooms in one process, for the game and for browsers alike. It
needs no configuration, and sleeps while nobody plays.

This package also holds the levels, the page for browsers, a load tool and
a systemd template unit. It starts no service by itself.]])

# Solo play runs a server inside the client, on the levels of the other package.
set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME gloam)
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS
    "gloam-server (= ${PROJECT_VERSION}), fonts-cabin, fonts-averia-serif-gwf, fonts-dejavu-core")
set(CPACK_DEBIAN_CLIENT_PACKAGE_RECOMMENDS fonts-noto-cjk)
set(CPACK_DEBIAN_CLIENT_PACKAGE_SECTION games)
set(CPACK_DEBIAN_CLIENT_DESCRIPTION [[light a dark maze against the clock while ghosts hunt you
Night has fallen on a maze. Light every lantern before the clock runs out,
while a pack of ghosts hunts you through the dark.

Play alone, with friends against the ghosts, or team against team. Friends
can join from a link, in a browser or on a phone.]])

include(CPack)
