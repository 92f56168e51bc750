# shellcheck shell=bash
# How peers and inputs are fetched and built. Each recipe runs once, in a new folder of its own.

RECIPES=$(realpath "${BASH_SOURCE[0]}")
source "${RECIPES%/*}/../scripts/toolchains.sh"

# prepare NAME RECIPE...: prints the folder in which RECIPE ran.
prepare() {
  mkdir -p "$TOOLCHAINS"
  once "bench-$1" strictly "${@:2}" && echo "$TOOLCHAINS/bench-$1"
}

# `once` tests its command's status, and that turns `set -e` off in this shell.
strictly() {
  bash -euo pipefail -c 'source "$0"; "$@"' "$RECIPES" "$@"
}

go_program() {
  toolchain go
  GOBIN=$PWD/bin go install "$1"
  ln -s "$(command -v go)" bin/go
}

rust_program() {
  toolchain rust
  cargo install --quiet --locked --root . "$1"
}

# An input is `project`, a git repository, and `reports.tar`, which holds its coverage reports.

enter_project() {
  mkdir project && cd project && git init -q -b main
}

# seal REPORT...: commits all but the reports.
seal() {
  printf '/%s\n' "$@" >>.git/info/exclude
  tar -cf ../reports.tar "$@"
  git config user.name bench && git config user.email bench@example.com
  git config gc.auto 0 && git config commit.gpgsign false
  git add -A && git commit -qm 'Add the code' && git tag pristine
}

# python_input NAME VERSION ARGUMENT...: the arguments are for `coverage run`.
python_input() {
  toolchain python
  export PYTHONDONTWRITEBYTECODE=1 COVERAGE_FILE=$PWD/coverage.data PYTHONPATH=$PWD/site
  pip install -q --no-compile --target site "$1==$2"
  enter_project
  mv "../site/$1" .
  printf '[tool.coverage.run]\nbranch = true\nsource = ["%s"]\nomit = ["*/tests/*"]\n' "$1" >pyproject.toml
  printf '[tool.coverage.report]\ninclude_namespace_packages = true\n' >>pyproject.toml
  PYTEST_ADDOPTS='-q -p no:cacheprovider' coverage run "${@:3}"
  coverage xml -q && coverage json -q
  seal coverage.xml coverage.json
}

# typescript_input NAME@VERSION MODULE: the one test imports MODULE.
typescript_input() {
  toolchain typescript
  ln -s "$GAUNTLET_NODE_MODULES" node_modules
  npm pack --silent "$1"
  enter_project
  tar -xzf ../*.tgz --strip-components=1 package/src
  echo '{"private": true, "type": "module"}' >package.json
  echo "test('loads', async () => expect(await import('./$2')).toBeDefined());" >load.test.ts
  ../node_modules/.bin/vitest run --globals --testTimeout=0 --coverage --coverage.provider=istanbul \
    --coverage.include='src/**/*.ts' --coverage.reporter=json
  rm -rf node_modules
  seal coverage/coverage-final.json
}

# go_input MODULE@VERSION PACKAGE: only PACKAGE's tests run, as the others take minutes to link.
go_input() {
  toolchain go
  go mod download "$1"
  enter_project
  cp -r --no-preserve=mode "$(go env GOMODCACHE)/$1/." .
  git add -A
  find . -name '*_test.go' -not -path "./$2/*" -delete
  go test -short -vet=off -covermode=count -coverprofile=coverage.out ./... >../test.log
  git checkout -q .
  seal coverage.out
}

# rust_input NAME VERSION FEATURES MAIN: runs a program whose body is MAIN, in place of the tests.
rust_input() {
  toolchain rust
  cargo info --quiet "$1@$2" >/dev/null
  # In one unit, or the linker drops unused functions, and the report lacks them.
  export CARGO_TARGET_DIR=$PWD/target CARGO_PROFILE_DEV_CODEGEN_UNITS=1
  enter_project
  local archives=("${CARGO_HOME:-$HOME/.cargo}"/registry/cache/*/"$1-$2.crate")
  tar -xzf "${archives[0]}" --strip-components=1
  # Dependencies are not measured, so any version that the registry has will do.
  rm -f Cargo.lock
  echo "fn main() { $4 }" >probe.rs
  printf '\n[[bin]]\nname = "probe"\npath = "probe.rs"\n' >>Cargo.toml
  mkdir target
  cargo llvm-cov run --quiet --features "$3" --bin probe --json --output-path target/llvm-cov.json
  cargo llvm-cov report --lcov --output-path target/lcov.info
  rm -r "$CARGO_TARGET_DIR"
  seal target/llvm-cov.json target/lcov.info
}

# symfony_input VERSION COMPONENT...: from Debian's packages. The one test parses some YAML.
symfony_input() {
  toolchain php
  for component in "${@:2}"; do echo "php-symfony-$component=$1"; done | xargs apt-get download -qq
  for package in *.deb; do dpkg-deb -x "$package" unpacked; done
  enter_project
  mv ../unpacked/usr/share/php/Symfony/Component src
  find src -name autoload.php -delete
  echo '{}' >composer.json
  cat >../YamlTest.php <<'PHP'
<?php
spl_autoload_register(fn ($class) => @include 'src/' . strtr(substr($class, 18), '\\', '/') . '.php');
class YamlTest extends PHPUnit\Framework\TestCase {
    function testParses() { $this->assertSame(['a' => [1]], Symfony\Component\Yaml\Yaml::parse('a: [1]')); }
}
PHP
  php -d pcov.enabled=1 -d pcov.directory=src -d memory_limit=-1 "$(command -v phpunit)" \
    --do-not-cache-result --coverage-filter src --coverage-clover coverage.xml ../YamlTest.php
  seal coverage.xml
}

# php_copies COUNT FOLDER: a monorepo. Each copy has its own variable names and a last comment,
# so no two files are alike, and every line stays where the report has it.
php_copies() {
  enter_project
  for copy in $(seq -w "$1"); do
    git -C "$2/project" archive --prefix="$copy/" pristine | tar -x
    find "$copy" -name '*.php' -exec perl -0777 -pi \
      -e 's/\$(?!this\b)[a-z]\w*\K/_'"$copy"'/g; $_ .= "// $ARGV\n"' {} +
    tar -xOf "$2/reports.tar" | sed "s|$2/project|$PWD/$copy|" >"$copy/coverage.xml"
  done
  seal [0-9]*/coverage.xml
}
