# A project of someone else's, which uses puri once installed or as a subdirectory.
cmake_minimum_required(VERSION 3.16)
project(consumer C CXX)

if(PURI_SOURCE)
  add_subdirectory("${PURI_SOURCE}" puri)
else()
  find_package(puri 0.1 REQUIRED)
endif()

set(CMAKE_CXX_STANDARD 17)
add_compile_options(-Wall -Wextra -Werror)
add_executable(stream stream.c)
target_link_libraries(stream puri::puri)
add_executable(mask mask.cpp)
target_link_libraries(mask puri::shared)
