# The toolchain and libraries. ./dev installs them into the user's cache folder.
name: seula
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - gxx=15
  - cmake>=3.28
  - ninja
  - mold
  - ccache
  - clang=22.1  # compiles the programs that are studied; clang-tidy needs its headers
  - clang-tools=22.1
  - llvmdev=22.1
  - libseccomp
  # The generic build has oneDNN and no MKL, which could not ship under the GPL.
  - libtorch=2.13.0=cpu_generic*
  - onednn
  - mimalloc
  - qt6-main=6.11.1
  - qt6-charts=6.11.1
  - libgl-devel
  - libegl-devel
  - libopengl-devel
  - libonnx=1.22
  - libprotobuf
  - sqlitecpp
  - cli11
  - nlohmann_json
  - tomlplusplus
  - libboost-headers
  - libhwy
  - libzip
  - zlib
  - openssl
  - catch2=3.16
