# The programs' resources, and the .zip: one folder with the programs at its top.
enable_language(RC)
find_program(BURROWBOUND_ICOTOOL icotool REQUIRED)
set(BURROWBOUND_LICENCES "" CACHE PATH "A folder with the licences of the libraries in the .zip")

set(icon ${PROJECT_BINARY_DIR}/burrowbound.ico)
set(sizes ${PROJECT_SOURCE_DIR}/assets/sprites/icon)
add_custom_command(OUTPUT ${icon}
    COMMAND ${BURROWBOUND_ICOTOOL} --create --output ${icon} ${sizes}_24.png ${sizes}.png
        ${sizes}_48.png ${sizes}_64.png ${sizes}_128.png --raw ${sizes}_256.png
    DEPENDS ${sizes}_24.png ${sizes}.png ${sizes}_64.png
    VERBATIM)

set(manifest ${PROJECT_SOURCE_DIR}/packaging/windows/program.manifest)
set(burrowbound_description Burrowbound)
set(burrowgen_description "Burrowbound's generators")
file(STRINGS LICENSE copyright REGEX "^Copyright")
foreach(program IN LISTS programs)
    set(description ${${program}_description})
    configure_file(packaging/windows/program.rc.in ${program}.rc @ONLY)
    set_source_files_properties(${PROJECT_BINARY_DIR}/${program}.rc PROPERTIES
        OBJECT_DEPENDS "${icon};${manifest}")
    add_library(${program}_resources OBJECT ${PROJECT_BINARY_DIR}/${program}.rc)
    target_link_libraries(${program} PRIVATE ${program}_resources)
endforeach()

if(BURROWBOUND_GAME)
    set_target_properties(burrowbound PROPERTIES WIN32_EXECUTABLE ON)
    install(IMPORTED_RUNTIME_ARTIFACTS SDL2::SDL2 SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer
        RUNTIME DESTINATION .)
endif()
if(BURROWBOUND_LICENCES)
    install(DIRECTORY ${BURROWBOUND_LICENCES}/ DESTINATION licences)
endif()
set(CMAKE_INSTALL_DOCDIR .)

set(CPACK_GENERATOR ZIP)
# Leaves out the library, which would suit only the compiler that built it.
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} Unspecified /)
