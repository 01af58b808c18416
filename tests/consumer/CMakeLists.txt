# A program of your own on an installed Seula.
cmake_minimum_required(VERSION 3.25)
project(FailureRate LANGUAGES C CXX)
find_package(Seula 1.0 REQUIRED)
add_executable(failure_rate failure_rate.cpp)
target_link_libraries(failure_rate PRIVATE Seula::core)
