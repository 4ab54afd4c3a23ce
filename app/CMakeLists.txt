# Each folder is a library that links only to those it may use, so the linker keeps imports pointing one way.
function(lightcone_room name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    add_library(lightcone_${name} STATIC ${sources})
    target_include_directories(lightcone_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(lightcone_${name} PUBLIC ${ARGN})
endfunction()

# The operating system's room has one set of headers, and sources for each family of systems.
if(WIN32)
    file(GLOB system_sources CONFIGURE_DEPENDS system/windows/*.cpp)
else()
    file(GLOB system_sources CONFIGURE_DEPENDS system/posix/*.cpp)
endif()
add_library(lightcone_system STATIC ${system_sources})
target_include_directories(lightcone_system PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

lightcone_room(base lightcone_system Lightcone::core Qt6::Core)
lightcone_room(notation lightcone_base)
lightcone_room(script lightcone_notation PkgConfig::Lua)
lightcone_room(import lightcone_script simdjson::simdjson)
lightcone_room(language lightcone_import)
lightcone_room(analysis lightcone_language)
lightcone_room(diagram lightcone_analysis Qt6::Gui Qt6::Concurrent)
lightcone_room(export lightcone_diagram PkgConfig::Zip GIF::GIF)
lightcone_room(document lightcone_export)
lightcone_room(window lightcone_document Qt6::Widgets)
lightcone_room(cli lightcone_window)
set_target_properties(lightcone_language lightcone_document lightcone_window PROPERTIES AUTOMOC ON)
target_compile_definitions(lightcone_cli PRIVATE LIGHTCONE_VERSION="${PROJECT_VERSION}")

add_executable(lightcone MACOSX_BUNDLE main.cpp)
set_target_properties(lightcone PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON MACOSX_BUNDLE_BUNDLE_NAME Lightcone
                                           MACOSX_BUNDLE_GUI_IDENTIFIER org.lightcone.Lightcone)
target_link_libraries(lightcone PRIVATE lightcone_cli)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${resources}/*)
file(GLOB scripts CONFIGURE_DEPENDS ${resources}/protocols/*.lua)
list(REMOVE_ITEM files ${scripts})
qt_add_resources(lightcone_window resources PREFIX / BASE ${resources} FILES ${files})
qt_add_resources(lightcone_script protocols PREFIX / BASE ${resources} FILES ${scripts})

file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_translation(compiled ${catalogues} OPTIONS -silent)
qt_add_resources(lightcone_language translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
# Brings the catalogues up to date with the sources, ready for Qt Linguist.
add_custom_target(update_translations
    COMMAND Qt6::lupdate -locations none -no-obsolete -I ${CMAKE_CURRENT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR}
            -ts ${catalogues})
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/lupdate-path CONTENT $<TARGET_FILE:Qt6::lupdate>)

if(WIN32)
    qt_add_resources(lightcone_window platform PREFIX /qt/etc BASE ${PROJECT_SOURCE_DIR}/packaging/windows
                     FILES ${PROJECT_SOURCE_DIR}/packaging/windows/qt.conf)
endif()
