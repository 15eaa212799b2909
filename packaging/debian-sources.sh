# shellcheck shell=bash
# Source this to build a library for another system from Debian's source package.

# debian_sources FOLDER PACKAGE...: unpacks each that is not there yet as FOLDER/PACKAGE, with its
# licence in debian/copyright. It needs dpkg-dev but not root. apt gets a list and an index of its
# own, made from the system's mirrors, so the system's stay as they are.
debian_sources() (
    set -e
    mkdir -p "$1/apt/lists/partial"
    cd "$1"
    shift
    own=$PWD/apt
    apt=(apt-get -qq -o "Dir::Etc::SourceList=$own/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$own/lists" -o "Dir::Cache=$own" -o "APT::Sandbox::User=$(id -un)")
    for package in "$@"; do
        [ ! -d "$package" ] || continue
        if [ -z "${updated-}" ]; then
            release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
            # shellcheck disable=SC2016  # apt fills these in
            apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' |
                grep -E " $release(-security)? " | sort -u >"$own/sources.list"
            "${apt[@]}" update
            updated=yes
        fi
        rm -rf download
        mkdir download
        (cd download && "${apt[@]}" source --only-source "$package" >/dev/null)
        mv download/*/ "$package"
    done
    rm -rf download apt
)
