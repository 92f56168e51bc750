# shellcheck shell=bash
# Source this, then call `toolchain LANGUAGE`: it installs that language's real coverage tools
# once, outside the checkout, and puts them on the PATH.
# Needs Debian or Ubuntu for PHP, Python 3, and micromamba for Rust (and for Go, if there is none).

TOOLCHAINS=${GAUNTLET_TOOLCHAINS:-${XDG_CACHE_HOME:-$HOME/.cache}/gauntlet-toolchains}

toolchain() {
  mkdir -p "$TOOLCHAINS"
  "toolchain_$1"
}

# once NAME COMMAND...: runs COMMAND in a new folder, unless it already ran there.
once() {
  local folder=$TOOLCHAINS/$1
  shift
  (
    flock 9
    [[ $(cat "$folder.done" 2>/dev/null) == "$*" ]] && exit
    rm -rf "$folder" "$folder.done" && mkdir "$folder" && cd "$folder" && "$@" >&2 && echo "$*" >"$folder.done"
  ) 9>"$folder.lock"
}

conda_packages() {
  MAMBA_ROOT_PREFIX=$TOOLCHAINS/mamba micromamba create -q -y -p "$PWD/env" -c conda-forge "$@"
}

pip_packages() {
  python3 -m venv env && env/bin/pip install -q "$@"
}

npm_packages() {
  echo '{"private": true}' >package.json && npm install --silent --save-exact --ignore-scripts "$@"
}

debian_packages() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@" >&2
}

toolchain_go() {
  export GOTOOLCHAIN=local
  command -v go >/dev/null && return
  once go conda_packages go-nocgo=1.26.3
  export PATH=$TOOLCHAINS/go/env/bin:$PATH
}

toolchain_python() {
  once python pip_packages coverage==7.16.2 pytest==9.1.1
  export PATH=$TOOLCHAINS/python/env/bin:$PATH
}

# rustc and llvm-tools must share an LLVM major version.
toolchain_rust() {
  once rust conda_packages rust=1.96.0 llvm-tools=22.1.2 cargo-llvm-cov=0.8.5
  local bin=$TOOLCHAINS/rust/env/bin
  export PATH=$bin:$PATH LLVM_COV=$bin/llvm-cov LLVM_PROFDATA=$bin/llvm-profdata
}

# A project gets these by linking its node_modules to $GAUNTLET_NODE_MODULES.
toolchain_typescript() {
  once typescript npm_packages vite@7.3.8 {vitest,@vitest/coverage-v8,@vitest/coverage-istanbul}@4.1.12 \
    jest@30.2.0 c8@10.1.3
  export GAUNTLET_NODE_MODULES=$TOOLCHAINS/typescript/node_modules
}

toolchain_php() {
  debian_packages php-cli php-pcov php-xml php-mbstring phpunit
}

# Not a language: the browser that the HTML report is tested in.
toolchain_browser() {
  command -v chromium >/dev/null || debian_packages chromium
}

# Not languages: the tools that the workflows and templates are tested with.
toolchain_actionlint() {
  once actionlint conda_packages actionlint=1.7.12 shellcheck
  export PATH=$TOOLCHAINS/actionlint/env/bin:$PATH
}

toolchain_templates() {
  once templates pip_packages pre-commit==4.7.0 pytest==9.1.1 pytest-cov==7.0.0 coverage==7.16.2 \
    check-jsonschema==0.39.0
  export PATH=$TOOLCHAINS/templates/env/bin:$PATH
}
