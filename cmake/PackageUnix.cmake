# The manuals and the desktop entry, and what the .deb and the .tar.gz need of their own.
foreach(program IN LISTS programs)
    install(FILES packaging/${program}.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endforeach()
if(BURROWBOUND_GAME)
    install(FILES packaging/burrowbound.desktop DESTINATION share/applications)
    install(FILES assets/sprites/icon.png DESTINATION share/icons/hicolor/32x32/apps
        RENAME burrowbound.png)
    foreach(size 24 48 64 128 256)
        install(FILES assets/sprites/icon_${size}.png
            DESTINATION share/icons/hicolor/${size}x${size}/apps RENAME burrowbound.png)
    endforeach()
endif()
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # Where bundle_libraries.cmake puts them.
    set_property(TARGET ${programs} APPEND PROPERTY INSTALL_RPATH $ORIGIN/../lib/burrowbound)
endif()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/debian_policy.cmake
    ${PROJECT_SOURCE_DIR}/packaging/bundle_libraries.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
if(BURROWBOUND_GAME)
    # The game loads it as it runs, so it cannot be found from the program's file.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsdl2-mixer-2.0-0 (>= 2.6.0)")
endif()
