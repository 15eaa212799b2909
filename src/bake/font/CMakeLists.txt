# The target `font` writes the glyphs that our own sheets lack. In a cross build this folder is also
# a project of its own, for the build machine's compiler.
cmake_minimum_required(VERSION 3.22)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    project(bake_font LANGUAGES CXX)
else()
    set(BURROWBOUND_FONT_OUTPUT ${PROJECT_BINARY_DIR}/share/burrowbound-font)
    install(DIRECTORY ${BURROWBOUND_FONT_OUTPUT} DESTINATION share)
endif()

if(CMAKE_CROSSCOMPILING)
    add_custom_target(font ALL
        COMMAND ${CMAKE_COMMAND} -S ${CMAKE_CURRENT_SOURCE_DIR} -B native -G ${CMAKE_GENERATOR}
            -DBURROWBOUND_FONT_OUTPUT=${BURROWBOUND_FONT_OUTPUT} --log-level=WARNING
            -DBURROWBOUND_FONT_FOLDER=${BURROWBOUND_FONT_FOLDER}
        COMMAND ${CMAKE_COMMAND} --build native
        VERBATIM)
    return()
endif()

find_package(Freetype REQUIRED)
add_executable(bake-font main.cpp)
target_compile_features(bake-font PRIVATE cxx_std_20)
target_include_directories(bake-font PRIVATE ../..)
target_link_libraries(bake-font PRIVATE Freetype::Freetype)
if(COMMAND burrowbound_compile_options)
    burrowbound_compile_options(bake-font)
endif()

set(BURROWBOUND_FONT_FOLDER "" CACHE PATH "Where WenQuanYi Bitmap Song or Zen Hei is")
file(GLOB system_folders /usr/share/fonts/* /usr/share/fonts/*/misc /usr/share/fonts/*/wqy
    $ENV{HOME}/Library/Fonts)
file(GLOB catalogues CONFIGURE_DEPENDS ../../../assets/words/*.txt)

# Zen Hei, which is all that Homebrew has, holds Bitmap Song's glyphs as one of its faces.
function(bake_size name pixels pcf)
    find_file(BURROWBOUND_FONT_${pixels} NAMES ${pcf} ${pcf}.gz wqy-zenhei.ttc
        PATHS ${BURROWBOUND_FONT_FOLDER} ${system_folders} NO_DEFAULT_PATH)
    if(NOT BURROWBOUND_FONT_${pixels})
        message(FATAL_ERROR "The font WenQuanYi Bitmap Song (${pcf}) is missing. ./run.sh installs "
            "it; or name its folder with -DBURROWBOUND_FONT_FOLDER=.")
    endif()
    set(files ${BURROWBOUND_FONT_OUTPUT}/${name}.txt ${BURROWBOUND_FONT_OUTPUT}/${name}-rest.txt)
    add_custom_command(OUTPUT ${files}
        COMMAND bake-font ${BURROWBOUND_FONT_${pixels}} ${pixels} ${ARGN} ${files} ${catalogues}
        DEPENDS bake-font ${BURROWBOUND_FONT_${pixels}} ${catalogues}
        VERBATIM)
    target_sources(font PRIVATE ${files})
endfunction()

add_custom_target(font ALL)
bake_size(text 12 wenquanyi_9pt.pcf plain)
bake_size(heading 14 wenquanyi_13px.pcf bold)
configure_file(../../../packaging/font-licence.txt ${BURROWBOUND_FONT_OUTPUT}/LICENSE.txt COPYONLY)
