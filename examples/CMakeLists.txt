# A project of its own, which uses the installed library.
cmake_minimum_required(VERSION 3.22)
project(pods-by-node LANGUAGES CXX)

find_package(informer-cache REQUIRED)
add_executable(pods-by-node pods_by_node.cpp)
target_link_libraries(pods-by-node PRIVATE informer::cache)
