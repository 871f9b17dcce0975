# Functions that make a Debian system in a folder, and run commands inside it. They need root.

# Usage: make_root DIR 12|13. Installs the smallest system, unless DIR already has one. It uses this machine's mirror,
# and trusts the certificates that this machine does, so that it works wherever this machine's own installs work.
make_root() {
    [[ ! -f $1/etc/debian_version || -d $1/debootstrap ]] || return 0
    local -A suites=([12]=bookworm [13]=trixie)
    local mirror
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    debootstrap --variant=minbase "${suites[$2]}" "$1" ${mirror:+"$mirror"} > /dev/null
    cp -rL /usr/local/share/ca-certificates "$1/usr/local/share"
}

# Usage: in_root DIR COMMAND... The command sees none of this machine's environment but the number of build jobs.
# Its mounts are in a namespace of their own, so they end with it.
in_root() {
    unshare --mount bash -c 'mount -t proc proc "$1/proc" && mount --rbind /dev "$1/dev" && exec chroot "$@"' in_root \
        "$1" env -i HOME=/root PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive \
        NODE_EXTRA_CA_CERTS=/etc/ssl/certs/ca-certificates.crt \
        ${CMAKE_BUILD_PARALLEL_LEVEL:+"CMAKE_BUILD_PARALLEL_LEVEL=$CMAKE_BUILD_PARALLEL_LEVEL"} "${@:2}"
}
