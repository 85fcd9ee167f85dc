# What an old judge accepts.
add_executable(hdu1180 hdu1180.cpp)
set_target_properties(hdu1180 PROPERTIES CXX_STANDARD 11)

if(TICKPATH_TESTS)
  find_package(Threads REQUIRED)
  foreach(example first_route game_loop robots threads)
    add_executable(${example} ${example}.cpp)
    target_link_libraries(${example} PRIVATE tickpath::tickpath)
  endforeach()
  target_link_libraries(threads PRIVATE Threads::Threads)
endif()
