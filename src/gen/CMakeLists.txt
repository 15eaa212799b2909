burrowbound_layer(gen)
target_include_directories(burrowbound_gen PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
set(packs ${PROJECT_SOURCE_DIR}/assets/packs)
burrowbound_embed(burrowbound_gen packs UNDER ${packs} ${packs}/*/*.txt ${packs}/*/*/*.txt)

# So that another project can link it into a shared library or a plug-in.
set_target_properties(burrowbound_gen PROPERTIES EXPORT_NAME gen POSITION_INDEPENDENT_CODE ON)
target_compile_options(burrowbound_gen PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
if(PROJECT_IS_TOP_LEVEL)
    include(${PROJECT_SOURCE_DIR}/cmake/InstallLibrary.cmake)
endif()
