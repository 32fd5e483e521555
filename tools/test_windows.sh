#!/usr/bin/env bash
# Runs the commands' tests on Windows' Python, under Wine.
# It needs micromamba, and Debian's wine, wine64 and gcc-mingw-w64-x86-64-win32.
set -euo pipefail
cd "$(dirname "$0")/.."
home=$PWD/.venv/windows
export WINEPREFIX=$home/wine WINEDEBUG=-all
# NumPy needs the real C runtime, which comes with this Python.
export WINEDLLOVERRIDES='ucrtbase=n;mscoree=;mshtml='

if [ ! -e "$home/ready" ]; then
  # Later Pythons copy files with a call that Wine 8 lacks.
  CONDA_OVERRIDE_WIN=10 micromamba create --quiet --yes --prefix "$home/python" --platform win-64 -c conda-forge python=3.11
  WINEDLLOVERRIDES='mscoree=;mshtml=' wine winecfg -v win10
  # Wine 8 lacks the one function that wheels built with recent Rust take random bytes from.
  x86_64-w64-mingw32-gcc -shared -x c - -ladvapi32 -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" <<'C'
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
C
  touch "$home/ready"
fi

.venv/bin/python -m pip install --quiet --disable-pip-version-check uv
.venv/bin/uv pip install --quiet --python-platform x86_64-pc-windows-msvc --python-version 3.11 \
  --target "$home/python/Lib/site-packages" --reinstall-package cardforge '.[test]'

# With the checkout off the path, it is the installed package that is tested.
export PYTHONSAFEPATH=1
# Python under Wine cannot take a file for its output, so that goes through a pipe.
wine "$home/python/python.exe" -m pytest -p no:cacheprovider --ignore-glob "*browser*" "$@" </dev/null 2>&1 | cat
