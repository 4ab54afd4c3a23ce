# The Windows program's resources, what stands beside it, and the zip and the installer of it all.
set(LIGHTCONE_LIBRARY_SOURCES "" CACHE PATH "The unpacked sources of the libraries that are linked in")

configure_file(program.rc.in program.rc @ONLY)
add_library(windows_resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/program.rc)
target_link_libraries(lightcone PRIVATE windows_resources)
set_target_properties(lightcone PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)

add_executable(lightcone_console console/main.cpp)
target_link_libraries(lightcone_console PRIVATE windows_resources)
set_target_properties(lightcone_console PROPERTIES OUTPUT_NAME lightcone SUFFIX .com)
add_dependencies(lightcone lightcone_console)

# Windows has no Noto. They are copied beside the program, so that it looks right in the build folder too.
set(latin Sans-Regular Sans-Bold Sans-Italic SansMono-Regular SansMono-Bold SansMath-Regular SansSymbols2-Regular)
list(TRANSFORM latin REPLACE .+ /usr/share/fonts/truetype/noto/Noto\\0.ttf)
file(COPY ${latin} /usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc /usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc
     DESTINATION ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fonts)

install(TARGETS lightcone lightcone_console DESTINATION .)
install(DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/fonts DESTINATION .)

install(FILES notices.txt RENAME README.txt DESTINATION notices)
foreach(library qt6-base lua5.4 simdjson libzip giflib)
    install(FILES ${LIGHTCONE_LIBRARY_SOURCES}/${library}/debian/copyright RENAME ${library}.txt DESTINATION notices)
endforeach()
foreach(package fonts-noto-core fonts-noto-mono fonts-noto-cjk libz-mingw-w64-dev mingw-w64-common gcc-mingw-w64-base
                nsis-common)
    install(FILES /usr/share/doc/${package}/copyright RENAME ${package}.txt DESTINATION notices)
endforeach()
foreach(licence LGPL-3 GPL-3 GPL-2 Apache-2.0)
    install(FILES /usr/share/common-licenses/${licence} RENAME ${licence}.txt DESTINATION notices)
endforeach()

add_custom_target(windows_package
    COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DOUTPUT=${PROJECT_SOURCE_DIR}/build/package
            -DVERSION=${PROJECT_VERSION} -P ${CMAKE_CURRENT_SOURCE_DIR}/pack.cmake
    USES_TERMINAL)
add_dependencies(windows_package lightcone)
