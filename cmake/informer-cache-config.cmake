# find_package(informer-cache) gives the target informer::cache.
include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(fmt)
find_dependency(simdjson)
find_dependency(tsl-robin-map)
include(${CMAKE_CURRENT_LIST_DIR}/informer-cache-targets.cmake)
