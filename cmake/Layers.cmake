function(burrowbound_compile_options target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
    target_compile_options(${target} PRIVATE
        $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-Wall -Wextra -Wpedantic -Wshadow -Wconversion
            -Wno-sign-conversion -Wno-missing-field-initializers
            $<$<BOOL:${BURROWBOUND_WERROR}>:-Werror>>)
    set_target_properties(${target} PROPERTIES
        UNITY_BUILD_CODE_BEFORE_INCLUDE "// NOLINTNEXTLINE(bugprone-suspicious-include)")
    # A size has 32 bits there, and each that is worked out in 64 is within a limit on input.
    if(EMSCRIPTEN)
        target_compile_options(${target} PRIVATE -Wno-shorten-64-to-32)
    endif()
    # GCC 12 sees an overlap that is not there in "x" + std::string.
    if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        target_compile_options(${target} PRIVATE -Wno-restrict)
    endif()
endfunction()

# A layer is every source file under the calling folder but main.cpp, linked to the layers below.
function(burrowbound_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(burrowbound_${name} STATIC ${sources})
    add_library(burrowbound::${name} ALIAS burrowbound_${name})
    set_target_properties(burrowbound_${name} PROPERTIES EXPORT_NAME ${name})
    target_link_libraries(burrowbound_${name} PUBLIC ${ARGN})
    burrowbound_compile_options(burrowbound_${name})
endfunction()

function(burrowbound_program name main)
    add_executable(${name} ${main})
    target_link_libraries(${name} PRIVATE ${ARGN})
    burrowbound_compile_options(${name})
endfunction()
