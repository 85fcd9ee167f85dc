# What an old judge accepts.
add_executable(hdu1180 hdu1180.cpp)
set_target_properties(hdu1180 PROPERTIES CXX_STANDARD 11)
