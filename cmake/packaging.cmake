# What `cmake --install` copies, and the two Debian packages that the `package` target makes.
# Installed programs find their data at ../share/gloam.
set(data ${PROJECT_SOURCE_DIR}/data)
set(deploy ${PROJECT_SOURCE_DIR}/server/deploy)
set(manual ${PROJECT_SOURCE_DIR}/docs/man)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME server)
set(CPACK_COMPONENTS_ALL server)
install(TARGETS gloam-server gloam-bots DESTINATION bin)
install(PROGRAMS ${deploy}/gloam-agones DESTINATION bin)
install(DIRECTORY ${data}/levels ${data}/tiled DESTINATION share/gloam PATTERN .gitignore EXCLUDE)
# The page is made by another build: ./run build web.
install(DIRECTORY ${PROJECT_BINARY_DIR}/web DESTINATION share/gloam OPTIONAL)
install(FILES ${deploy}/gloam-server@.service DESTINATION lib/systemd/system)
install(FILES ${manual}/gloam-server.6 ${manual}/gloam-bots.6 DESTINATION share/man/man6)
install(FILES docs/hosting.md docs/internet.md docs/levels.md docs/replays.md docs/transport.md
              docs/web.md
              ${deploy}/example.json ${deploy}/fleet.yaml ${deploy}/autoscaler.yaml
        DESTINATION share/doc/gloam-server)

if(GLOAM_CLIENT)
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME client)
  list(APPEND CPACK_COMPONENTS_ALL client)
  install(TARGETS gloam DESTINATION bin)
  install(DIRECTORY ${data}/art ${data}/sounds ${data}/cutscenes DESTINATION share/gloam)
  install(FILES ${data}/gloam.desktop DESTINATION share/applications)
  install(FILES ${data}/art/icon.svg DESTINATION share/icons/hicolor/scalable/apps RENAME gloam.svg)
  install(FILES ${manual}/gloam.6 DESTINATION share/man/man6)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_PACKAGE_CONTACT "The Gloam project")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)

set(CPACK_DEBIAN_SERVER_PACKAGE_NAME gloam-server)
set(CPACK_DEBIAN_SERVER_PACKAGE_SUGGESTS "curl, jq")
set(CPACK_DEBIAN_SERVER_DESCRIPTION
    "The dedicated server, the levels, the page for browsers and the load tool. It starts no service.")

# Solo play runs a server inside the client, on the levels of the other package.
set(CPACK_DEBIAN_CLIENT_PACKAGE_NAME gloam)
set(CPACK_DEBIAN_CLIENT_PACKAGE_DEPENDS
    "gloam-server (= ${PROJECT_VERSION}), fonts-cabin, fonts-averia-serif-gwf, fonts-dejavu-core")
set(CPACK_DEBIAN_CLIENT_PACKAGE_RECOMMENDS fonts-noto-cjk)
set(CPACK_DEBIAN_CLIENT_DESCRIPTION "The game, to play alone or with others over a network.")

include(CPack)
