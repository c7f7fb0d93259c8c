# The committed C++ headers as the target ptxsmith::ptxsmith. This generates and compiles nothing.
cmake_minimum_required(VERSION 3.22...3.31)

file(STRINGS pom.xml version_line REGEX "<version>" LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(ptxsmith VERSION ${version} DESCRIPTION "Typed wrappers for NVIDIA's PTX" LANGUAGES NONE)

add_library(ptxsmith INTERFACE)
add_library(ptxsmith::ptxsmith ALIAS ptxsmith)
target_include_directories(ptxsmith INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/generated/include>")
target_compile_features(ptxsmith INTERFACE cuda_std_17)

option(PTXSMITH_INSTALL "Install ptxsmith's headers and its CMake package" ${PROJECT_IS_TOP_LEVEL})
if(PTXSMITH_INSTALL)
  # No library is installed, but GNUInstallDirs warns if it has to choose their folder without a compiler.
  set(CMAKE_INSTALL_LIBDIR lib)
  include(GNUInstallDirs)
  include(CMakePackageConfigHelpers)
  set(package_folder "${CMAKE_INSTALL_DATADIR}/cmake/ptxsmith")

  install(DIRECTORY generated/include/ptxsmith DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  install(TARGETS ptxsmith EXPORT ptxsmith INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  install(EXPORT ptxsmith NAMESPACE ptxsmith:: FILE ptxsmith-targets.cmake DESTINATION "${package_folder}")

  # An export loads every file that is named like it plus "-*", so it cannot itself be ptxsmith-config.cmake.
  file(CONFIGURE OUTPUT ptxsmith-config.cmake @ONLY
       CONTENT [[include("${CMAKE_CURRENT_LIST_DIR}/ptxsmith-targets.cmake")]])
  write_basic_package_version_file(ptxsmith-config-version.cmake COMPATIBILITY SameMinorVersion ARCH_INDEPENDENT)
  install(FILES "${PROJECT_BINARY_DIR}/ptxsmith-config.cmake" "${PROJECT_BINARY_DIR}/ptxsmith-config-version.cmake"
          DESTINATION "${package_folder}")
endif()
