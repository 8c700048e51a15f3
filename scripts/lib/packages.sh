# shellcheck shell=bash
# Shared by the scripts: finds Rust and installs the system packages that are missing.

root=$(CDPATH='' cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)

say() {
    printf '%s\n' "$@" >&2
}

die() {
    say "$@"
    exit 1
}

have() {
    command -v "$1" >/dev/null
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        have sudo && sudo "$@"
    fi
}

need_rust() {
    # rustup's folder is on the path only in shells opened after it was installed.
    have cargo || PATH=${CARGO_HOME:-$HOME/.cargo}/bin:$PATH
    local wanted found
    wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")
    have cargo || die "cargo was not found. Install Rust $wanted or later from https://rustup.rs and try again."
    found=$(cargo --version | cut -d' ' -f2)
    printf '%s\n' "$wanted" "$found" | sort --check=quiet --version-sort ||
        die "Fivefold needs Rust $wanted or later, and this is $found. Run 'rustup update', or see https://rustup.rs."
}

# Usage: need_packages PURPOSE PACKAGE...
need_packages() {
    local purpose=$1 package native missing=()
    shift
    if ! have apt-get || ! have dpkg-query; then
        say "This system has no apt, so nothing is installed. If the next step fails, install what" \
            "Debian calls these packages, which are needed to $purpose: $*"
        return
    fi
    native=$(dpkg --print-architecture)
    for package; do
        dpkg-query --show --showformat '${db:Status-Status} ${Architecture}\n' "$package" 2>/dev/null |
            grep -Ex "installed ($native|all)" >/dev/null || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    say "Installing the system packages needed to $purpose: ${missing[*]}"
    # One dead source fails the update, though the others may have all that we need.
    as_root apt-get update -qq >&2 || true
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --no-install-recommends "${missing[@]}" </dev/null >&2 ||
        die "They could not be installed. As root, run: apt-get install ${missing[*]}"
}

# Usage: need_desktop_packages PURPOSE [FURTHER_PACKAGE...]
need_desktop_packages() {
    local build=(gcc libc6-dev pkg-config libasound2-dev)
    # These are opened at run time, so no build error would point to them.
    local window=(libx11-6 libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0 libvulkan1 mesa-vulkan-drivers)
    need_packages "$1" "${build[@]}" "${window[@]}" "${@:2}"
}

python_tools=${XDG_CACHE_HOME:-$HOME/.cache}/fivefold/python/bin

# Keeps OpenCV and the Python linters in an environment of their own.
need_python_tools() {
    local wanted=$root/scripts/lib/requirements.txt installed=$python_tools/../requirements.txt
    ! cmp -s "$wanted" "$installed" || return 0
    python3 -c 'import ensurepip' 2>/dev/null || need_packages "run the Python scripts" python3 python3-venv
    say "Installing the packages of $wanted."
    python3 -m venv --clear "${python_tools%/bin}"
    "$python_tools/pip" install --quiet --disable-pip-version-check --requirement "$wanted" >&2
    cp "$wanted" "$installed"
}
