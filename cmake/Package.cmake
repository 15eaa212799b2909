# What is installed beside the library, and the packages made of it all.
include(GNUInstallDirs)

# The programs' folder and "share" are fixed, as the game goes from one to the other for its assets.
set(programs burrowgen)
if(BURROWBOUND_GAME)
    list(APPEND programs burrowbound)
    install(DIRECTORY assets/sprites assets/sounds assets/music DESTINATION share/burrowbound
        PATTERN icon_*.png EXCLUDE)
endif()
if(WIN32)
    include(cmake/PackageWindows.cmake)
else()
    include(cmake/PackageUnix.cmake)
endif()
install(TARGETS ${programs} DESTINATION ${program_folder})
file(GLOB readmes README*.md)
install(FILES ${readmes} CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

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
include(CPack)
