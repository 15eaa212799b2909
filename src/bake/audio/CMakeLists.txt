burrowbound_layer(bake_audio burrowbound::formats)

# The baked files are committed, so only someone who changes a score needs the encoder.
find_path(VORBISENC_INCLUDE_DIR vorbis/vorbisenc.h)
find_library(VORBISENC_LIBRARY vorbisenc)
find_library(VORBIS_LIBRARY vorbis)
find_library(OGG_LIBRARY ogg)
if(VORBISENC_INCLUDE_DIR AND VORBISENC_LIBRARY AND VORBIS_LIBRARY AND OGG_LIBRARY)
    burrowbound_program(bake-audio main.cpp burrowbound::bake_audio burrowbound::formats
        ${VORBISENC_LIBRARY} ${VORBIS_LIBRARY} ${OGG_LIBRARY})
    target_include_directories(bake-audio SYSTEM PRIVATE ${VORBISENC_INCLUDE_DIR})
endif()
