# CPack runs this on the staged files. Debian wants games in /usr/games, from where ../share is
# still the way to the assets, a copyright file and compressed manuals.
if(CPACK_GENERATOR STREQUAL DEB)
    file(RENAME ${CPACK_TEMPORARY_DIRECTORY}/usr/bin ${CPACK_TEMPORARY_DIRECTORY}/usr/games)
    set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
    file(RENAME ${share}/doc/burrowbound/LICENSE ${share}/doc/burrowbound/copyright)
    file(APPEND ${share}/doc/burrowbound/copyright "
The files in /usr/share/burrowbound-font are glyphs of WenQuanYi Bitmap Song,
Copyright (C) 2004-2010 The WenQuanYi Project Board of Trustees and Qianqian
Fang. They are under /usr/share/common-licenses/GPL-2, with the font embedding
exception that LICENSE.txt beside them gives.
")
    file(COPY_FILE ${share}/doc/burrowbound/CHANGELOG.md ${share}/doc/burrowbound/changelog)
    file(GLOB manuals ${share}/man/man6/*.6)
    execute_process(COMMAND gzip -9n ${manuals} ${share}/doc/burrowbound/changelog
        COMMAND_ERROR_IS_FATAL ANY)
endif()
