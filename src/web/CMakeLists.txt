# The browser's game. packaging/make-web.sh makes a site of it and the folder `page`.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
burrowbound_program(game "${sources}" burrowbound::launch stb_image embind)
add_dependencies(game font)

# All else is built for size, but these two touch every pixel of every frame.
foreach(target burrowbound_view game)
    target_compile_options(${target} PRIVATE $<$<CONFIG:MinSizeRel>:-O2 -msimd128>)
endforeach()

set(sprites ${BURROWBOUND_WEB_SOURCES}/sprites)
file(GLOB sheets CONFIGURE_DEPENDS ${sprites}/*.png)
set_target_properties(game PROPERTIES LINK_DEPENDS "${sheets}")
target_link_options(game PRIVATE
    "SHELL:--embed-file '${sprites}@/sprites'"
    --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sEXPORTED_RUNTIME_METHODS=FS
    -sINCOMING_MODULE_JS_API=instantiateWasm,print,printErr
    -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1GB -sSTACK_SIZE=2MB
    # The page forbids eval, and uses none of OpenGL, OpenAL and html5.h.
    -sDYNAMIC_EXECUTION=0 -sAUTO_NATIVE_LIBRARIES=0)
