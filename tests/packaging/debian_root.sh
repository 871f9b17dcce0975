# Functions that make a Debian 13 system in a folder, and run commands inside it. They need root.

# Usage: make_root DIR. Installs the smallest system from this machine's own mirror, unless DIR already has one.
make_root() {
    [[ ! -f $1/etc/debian_version || -d $1/debootstrap ]] || return 0
    local mirror
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    debootstrap --variant=minbase trixie "$1" ${mirror:+"$mirror"} > /dev/null
}

# Usage: in_root DIR COMMAND... The command sees none of this machine's environment but the number of build jobs.
# Its mounts are in a namespace of their own, so they end with it.
in_root() {
    unshare --mount bash -c 'mount -t proc proc "$1/proc" && mount --rbind /dev "$1/dev" && exec chroot "$@"' in_root \
        "$1" env -i HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
        ${CMAKE_BUILD_PARALLEL_LEVEL:+"CMAKE_BUILD_PARALLEL_LEVEL=$CMAKE_BUILD_PARALLEL_LEVEL"} "${@:2}"
}
