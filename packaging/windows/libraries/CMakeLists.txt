# The libraries whose sources bring no build that suits MinGW.
cmake_minimum_required(VERSION 3.25)
project(SmallLibraries C CXX)
set(SOURCES "" CACHE PATH "The folder of unpacked sources")

file(GLOB lua ${SOURCES}/lua5.4/src/*.c)
list(FILTER lua EXCLUDE REGEX "/luac?\\.c$")
set_source_files_properties(${lua} PROPERTIES LANGUAGE CXX)
add_library(lua5.4-c++ ${lua})
# As Debian builds it, so that a script finds the same functions.
target_compile_definitions(lua5.4-c++ PRIVATE LUA_COMPAT_5_3)
file(WRITE ${PROJECT_BINARY_DIR}/lua5.4-c++.pc
     "Name: Lua\nDescription: Lua built as C++\nVersion: 5.4\n"
     "Libs: -L${CMAKE_INSTALL_PREFIX}/lib -llua5.4-c++\nCflags: -I${CMAKE_INSTALL_PREFIX}/include\n")
install(FILES ${PROJECT_BINARY_DIR}/lua5.4-c++.pc DESTINATION lib/pkgconfig)

set(gif dgif_lib.c egif_lib.c gif_err.c gif_hash.c gifalloc.c openbsd-reallocarray.c quantize.c)
list(TRANSFORM gif PREPEND ${SOURCES}/giflib/)
add_library(gif ${gif})

install(TARGETS lua5.4-c++ gif)
set(headers lua5.4/src/lua.h lua5.4/src/lua.hpp lua5.4/src/luaconf.h lua5.4/src/lauxlib.h lua5.4/src/lualib.h
            giflib/gif_lib.h)
list(TRANSFORM headers PREPEND ${SOURCES}/)
install(FILES ${headers} TYPE INCLUDE)
