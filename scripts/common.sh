# Shared by the scripts: installing packages and building. All messages go to standard error.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/make24

# `a|b` takes either if it is installed, and else installs the first that the distribution has. The
# Boost packages conflict with each other, so a user's own is never replaced.
program_packages=(
  g++ cmake make pkg-config
  'libboost1.81-dev|libboost-dev|libboost[0-9].[0-9]*-dev'
  tao-pegtl-dev libedit-dev libfmt-dev libutf8proc-dev zlib1g-dev
  liblzma-dev libzstd-dev libzip-dev libexpat1-dev rapidjson-dev
)
test_packages=('libcatch2-dev|catch2' python3 python3-pytest)
test_packages+=(pybind11-dev python3-dev python3-numpy python3-openpyxl)
sanitizer_packages=(clang 'libclang-rt-dev|libclang-rt-*-dev|libclang-common-*-dev')

# For the checks that run clang from the top folder, without CMake.
clang_flags=(-std=c++20 -Wall -Wextra -Wshadow -Wno-missing-field-initializers -I. -Iapi/include
  -DMAKE24_VERSION='"0"')

is_installed() {
  [[ $(dpkg-query -W -f '${db:Status-Status} ' "$1" 2>/dev/null) =~ (^| )installed ]]
}

as_root() {
  if [[ $EUID -eq 0 ]]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "make24: there is no sudo here; as root, run: $*" >&2
    return 2
  fi
}

# Scripts may run side by side, but apt and micromamba install one thing at a time.
installing_alone() {
  mkdir -p "$cache"
  if command -v flock >/dev/null; then
    (flock 9 && "$@" 9>&-) 9>"$cache/install.lock"
  else
    "$@"
  fi
}

# Installs those of the named packages that are missing.
require_packages() {
  local missing=() chosen=() choices wanted name
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "make24: this is not Debian or Ubuntu; the build needs your system's equivalents of:" \
      "${*%%|*}" >&2
    return 0
  fi
  for wanted in "$@"; do
    IFS='|' read -ra choices <<<"$wanted"
    for name in "${choices[@]}"; do is_installed "$name" && continue 2; done
    missing+=("$wanted")
  done
  [[ ${#missing[@]} -gt 0 ]] || return 0

  echo "make24: missing packages: ${missing[*]%%|*}" >&2
  installing_alone as_root apt-get update -qq >&2 </dev/null ||
    echo "make24: using the old package lists" >&2
  for wanted in "${missing[@]}"; do
    IFS='|' read -ra choices <<<"$wanted"
    for name in "${choices[@]}"; do
      [[ $(LC_ALL=C apt-cache policy "$name" 2>/dev/null) =~ Candidate:\ [0-9] ]] && break
      name=${choices[0]}
    done
    chosen+=("$name")
  done
  echo "make24: installing ${chosen[*]}" >&2
  installing_alone as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends --no-remove "${chosen[@]}" >&2 </dev/null
}

# conda_environment NAME PACKAGE...
# Prints the folder of an environment with these conda-forge packages, made if it is not cached yet.
conda_environment() {
  local folder="$cache/conda/$1"
  shift
  if [[ $(cat "$folder/.packages" 2>/dev/null) != "$*" ]]; then
    if ! command -v micromamba >/dev/null; then
      echo "make24: this needs micromamba on the PATH, to install from conda-forge: $*" >&2
      return 2
    fi
    echo "make24: installing from conda-forge: $*" >&2
    rm -rf "$folder"
    installing_alone micromamba create --quiet --yes --prefix "$folder" \
      --override-channels --channel conda-forge "$@" >&2 </dev/null || return
    echo "$*" >"$folder/.packages"
  fi
  echo "$folder"
}

# Prints the folder that holds emcc, em++ and emcmake: your own if they are version 4 or later, and
# else conda-forge's. Older ones have too old a standard library.
emscripten_folder() {
  local version conda
  version=$(emcc -dumpversion 2>/dev/null) || version=0
  if [[ ${version%%.*} -ge 4 ]]; then
    dirname "$(command -v emcc)"
  elif conda=$(conda_environment wasm emscripten=4.0.9); then
    echo "$conda/bin"
  else
    echo "make24: or install Emscripten 4 or later from https://emscripten.org" >&2
    return 2
  fi
}

# Prints a folder with the headers of Boost, PEGTL, fmt and RapidJSON, for a compiler that must not
# see the rest of /usr/include. With FMT_HEADER_ONLY defined, none of them needs a library.
portable_headers() {
  local folder=$cache/portable-headers name prefix
  mkdir -p "$folder"
  for name in boost tao fmt rapidjson; do
    for prefix in /usr/local /usr /opt/homebrew ''; do
      [[ -d $prefix/include/$name ]] && break
    done
    if [[ -z $prefix ]]; then
      echo "make24: found no include/$name; install the headers of Boost, PEGTL, fmt and RapidJSON" >&2
      return 2
    fi
    ln -sfn "$prefix/include/$name" "$folder/$name"
  done
  echo "$folder"
}

# Prints a header with all that we use of the standard library, to be compiled once for many files.
standard_includes() { git -C "$root" grep -h '^#include <[a-z_]*>' -- '*.[ch]pp' | sort -u; }

cores() { getconf _NPROCESSORS_ONLN; }

# configure PRESET [CMAKE_ARGUMENT...]
configure() {
  (cd "$root" && cmake --preset "$@") >&2 </dev/null
}

# build PRESET [CMAKE_BUILD_ARGUMENT...]
# The files are few and large, so one job more than there are cores keeps a core from idling.
build() {
  (cd "$root" && cmake --build --preset "$@" --parallel $(($(cores) + 1))) >&2 </dev/null
}
