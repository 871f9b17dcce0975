# The world by which the native packages are judged. tests/runtime/hash_program.c plays the same one.

# Usage: crowd_hash PACK COMMAND... Prints the hash that a command line, started by COMMAND, gives for a crowded meadow.
crowd_hash() {
    "${@:2}" scene "$1" meadow --seed 7 --ticks 2400 --place deer=26 --place starling=170 --place minnow=70 --place wolf=3 |
        sed 's/.* //'
}

# Usage: expect_hash EXPECTED WHO ACTUAL
expect_hash() {
    if [[ -z $1 || $3 != "$1" ]]; then
        echo "$2 gives the hash '$3', and should give '$1'" >&2
        return 1
    fi
    echo "$2 gives $3"
}
