# What the checks of the C library share, on Linux and for Windows.

# Usage: expect_only_api HEADER < NAMES. Fails unless a library's exported names are exactly the header's functions.
expect_only_api() {
    diff --unified=0 --label declared --label exported \
        <(grep -ozP 'FK_API [^(;#]*\b\Kfk_\w+(?=\()' "$1" | tr '\0' '\n' | sort) <(sort)
}

# Usage: make_game CHECKOUT. In the current folder, makes a game's project in `game`, and in `origin` a repository from
# which it can fetch the runtime.
make_game() {
    cp -r "$1/tests/packaging/game" .
    cp "$1/tests/runtime/hash_program.c" game
    git init --quiet --initial-branch main origin
    cp -r "$1"/{CMakeLists.txt,LICENSE,core,packaging} origin
    git -C origin add .
    git -C origin -c user.name=test -c user.email=test@example.invalid commit --quiet --message "The runtime"
}
