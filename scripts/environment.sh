# Sourced by the other scripts, from the root of the checkout.

# Installs a requirements file into .venv, unless it is there already.
install_python_packages() {
    if [ ! -x .venv/bin/pip ]; then
        python=${PYTHON:-python3}
        if ! "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
            echo "Python 3.11 or later is needed. Set PYTHON if it is not called python3." >&2
            exit 1
        fi
        "$python" -m venv .venv
    fi
    wanted=$(cat requirements.txt "$1" | cksum)
    if [ "$wanted" != "$(cat ".venv/$1.installed" 2>/dev/null)" ]; then
        echo "Installing $1 into .venv"
        .venv/bin/python -m pip install --quiet --disable-pip-version-check -r "$1"
        echo "$wanted" > ".venv/$1.installed"
    fi
}

install_node_packages() {
    wanted=$(cksum < package-lock.json)
    if [ "$wanted" != "$(cat node_modules/.installed 2>/dev/null)" ]; then
        npm ci --no-audit --no-fund --loglevel=error
        echo "$wanted" > node_modules/.installed
    fi
}
