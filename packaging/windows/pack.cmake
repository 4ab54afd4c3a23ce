# Makes the portable zip and the installer in OUTPUT, from the build in BUILD.
set(stage ${BUILD}/stage)
file(REMOVE_RECURSE ${stage})
file(MAKE_DIRECTORY ${OUTPUT})
execute_process(COMMAND ${CMAKE_COMMAND} --install ${BUILD} --component program --strip --prefix ${stage}/Lightcone
                OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)

set(name ${OUTPUT}/lightcone-${VERSION}-windows)
execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ${name}.zip --format=zip Lightcone WORKING_DIRECTORY ${stage}
                COMMAND_ERROR_IS_FATAL ANY)

# The uninstaller removes files by name, and so never one that a user has put in the folder.
file(GLOB_RECURSE removals RELATIVE ${stage}/Lightcone ${stage}/Lightcone/*)
list(TRANSFORM removals REPLACE / "\\\\")
list(TRANSFORM removals PREPEND "Delete \"$INSTDIR\\")
list(TRANSFORM removals APPEND "\"\n")
file(WRITE ${stage}/removals.nsh ${removals})
execute_process(COMMAND makensis -V2 -WX -INPUTCHARSET UTF8 -DSTAGE=${stage} -DVERSION=${VERSION}
                        -DOUTPUT=${name}-setup.exe ${CMAKE_CURRENT_LIST_DIR}/installer.nsi
                COMMAND_ERROR_IS_FATAL ANY)
message("Made ${name}.zip and ${name}-setup.exe")
