# The libraries of the browser's game, under the names that find_package gives them elsewhere.
# packaging/make-web.sh gathers their headers and sources in one folder.
set(BURROWBOUND_WEB_SOURCES "" CACHE PATH "The folder with include, pugixml, zlib and sprites")
enable_language(C)
set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -DNDEBUG")
add_compile_options(-fwasm-exceptions -sSUPPORT_LONGJMP=0)
add_link_options(-fwasm-exceptions -sSUPPORT_LONGJMP=0)

function(web_library name folder)
    add_library(${name} STATIC ${ARGN})
    target_include_directories(${name} SYSTEM PUBLIC ${BURROWBOUND_WEB_SOURCES}/${folder})
    target_compile_options(${name} PRIVATE -w)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
endfunction()

foreach(name CLI11::CLI11 nlohmann_json::nlohmann_json)
    add_library(${name} INTERFACE IMPORTED)
    target_include_directories(${name} INTERFACE ${BURROWBOUND_WEB_SOURCES}/include)
endforeach()

add_library(fmt::fmt INTERFACE IMPORTED)
target_include_directories(fmt::fmt INTERFACE ${BURROWBOUND_WEB_SOURCES}/include)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

file(CONFIGURE OUTPUT stb_image.c CONTENT "#include <stb/stb_image.h>\n")
web_library(stb_image include ${PROJECT_BINARY_DIR}/stb_image.c)
target_compile_definitions(stb_image PRIVATE STB_IMAGE_IMPLEMENTATION STBI_ONLY_PNG STBI_NO_STDIO)

web_library(pugixml pugixml/src ${BURROWBOUND_WEB_SOURCES}/pugixml/src/pugixml.cpp)
target_compile_definitions(pugixml PUBLIC PUGIXML_NO_XPATH)
add_library(pugixml::pugixml ALIAS pugixml)

set(inflating adler32 crc32 inffast inflate inftrees zutil)
list(TRANSFORM inflating REPLACE ".+" "${BURROWBOUND_WEB_SOURCES}/zlib/\\0.c")
web_library(zlib zlib ${inflating})
add_library(ZLIB::ZLIB ALIAS zlib)
