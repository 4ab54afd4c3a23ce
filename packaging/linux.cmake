# What a free desktop needs to know of the program, and the Debian package of it all.
set(data ${CMAKE_INSTALL_DATADIR})
install(FILES lightcone.desktop DESTINATION ${data}/applications)
install(FILES mime.xml RENAME lightcone.xml DESTINATION ${data}/mime/packages)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/lightcone.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
# A catalogue, because a metainfo file is valid only if it states a licence.
install(FILES appstream.xml RENAME lightcone.xml DESTINATION ${data}/swcatalog/xml)
install(FILES copyright DESTINATION ${data}/doc/lightcone)

function(install_compressed file destination)
    set(plain ${CMAKE_CURRENT_BINARY_DIR}/${file})
    configure_file(${file} ${plain} @ONLY)
    add_custom_command(OUTPUT ${plain}.gz COMMAND gzip -9 --no-name --keep --force ${plain} DEPENDS ${plain})
    add_custom_target(compress_${file} DEPENDS ${plain}.gz)
    add_dependencies(lightcone compress_${file})
    install(FILES ${plain}.gz DESTINATION ${destination})
endfunction()

# Debian's tools insist on an address. This one reaches nobody, so set a real one before publishing.
set(LIGHTCONE_MAINTAINER "Lightcone maintainers <maintainers@lightcone.example>" CACHE STRING "Of the Debian package")
install_compressed(lightcone.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(changelog ${data}/doc/lightcone)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME lightcone)
set(CPACK_PACKAGE_CONTACT ${LIGHTCONE_MAINTAINER})
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/package)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};program;/")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Draw events and messages on a space-time diagram, watch their clock stamps
change, and learn why two events are ordered or concurrent. It has lessons in
English, Vietnamese and Chinese, and opens vector-clock logs.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Plugins and fonts are found at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-noto-core, fonts-noto-mono, fonts-noto-cjk")
include(CPack)
