# What is installed beside the library, and the packages made of it all.
include(GNUInstallDirs)

# "bin" and "share" are fixed, as the game finds its assets by going from one to the other.
install(TARGETS burrowgen DESTINATION bin)
install(FILES packaging/burrowgen.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
if(BURROWBOUND_GAME)
    install(TARGETS burrowbound DESTINATION bin)
    install(DIRECTORY assets/sprites assets/sounds assets/music DESTINATION share/burrowbound
        PATTERN icon_*.png EXCLUDE)
    install(FILES packaging/burrowbound.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
    install(FILES packaging/burrowbound.desktop DESTINATION share/applications)
    install(FILES assets/sprites/icon.png DESTINATION share/icons/hicolor/32x32/apps
        RENAME burrowbound.png)
    foreach(size 24 48 64 128 256)
        install(FILES assets/sprites/icon_${size}.png
            DESTINATION share/icons/hicolor/${size}x${size}/apps RENAME burrowbound.png)
    endforeach()
endif()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME
    ${PROJECT_NAME}-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The Burrowbound authors <burrowbound@example.invalid>"
    CACHE STRING "The maintainer that the .deb names")
set(CPACK_PACKAGE_DESCRIPTION
"A rabbit bounds across the countryside and burrows into the dungeons under
it. Every level comes from a seed, the generators can be watched one step at
a time, and a bot proves that what they make can be beaten.

Includes burrowgen, which prints, checks and exports levels with no display,
and the generators as a C++ library.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/debian_policy.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
