// A library to preload into a program, so that its disk misbehaves as the environment says:
//   FAULTY_DISK_AT=N       The Nth call that changes the disk goes wrong. The program says so on stderr.
//   FAULTY_DISK_HOW=fail   That call fails.
//   FAULTY_DISK_HOW=break  That call fails, and so does every later one.
//   FAULTY_DISK_HOW=kill   The program is killed there. A write gets half way.
//   FAULTY_DISK_FOLDS=1    File names ignore letter case, as on Windows and macOS.
//   FAULTY_DISK_NO_LINKS=1 There are no hard links, as on a memory stick.
// It includes no header that declares the functions that it replaces.
#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <dirent.h>
#include <dlfcn.h>
#include <strings.h>
#include <sys/types.h>

namespace {

template <class Function> Function* original(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

ssize_t reallyWrite(int descriptor, const void* bytes, size_t size) {
    return original<ssize_t(int, const void*, size_t)>("write")(descriptor, bytes, size);
}

bool modeIs(const char* mode) {
    const char* how = std::getenv("FAULTY_DISK_HOW");
    return how != nullptr && std::strcmp(how, mode) == 0;
}

bool isDue() {
    static long calls = 0;
    const char* at = std::getenv("FAULTY_DISK_AT");
    const long chosen = at != nullptr ? std::strtol(at, nullptr, 10) : 0;
    ++calls;
    return chosen > 0 && (calls == chosen || (calls > chosen && modeIs("break")));
}

int goWrong() {
    constexpr int sigkill = 9;
    const char* const notice = "faulty disk\n";
    reallyWrite(2, notice, std::strlen(notice));
    if (modeIs("kill"))
        original<int(int)>("raise")(sigkill);
    errno = EIO;
    return -1;
}

/// A path whose last name is spelt as its folder has it, if names ignore case.
class Folded {
public:
    explicit Folded(const char* path) {
        std::strncpy(m_path, path, sizeof m_path - 1);
        char* slash = std::strrchr(m_path, '/');
        if (slash == nullptr || std::getenv("FAULTY_DISK_FOLDS") == nullptr)
            return;
        *slash = 0;
        DIR* folder = opendir(m_path);
        *slash = '/';
        if (folder == nullptr)
            return;
        while (const dirent* entry = readdir(folder))
            if (strcasecmp(entry->d_name, slash + 1) == 0)
                std::memcpy(slash + 1, entry->d_name, std::strlen(entry->d_name) + 1);
        closedir(folder);
    }

    [[nodiscard]] const char* path() const { return m_path; }

private:
    char m_path[4096] = {}; // NOLINT(modernize-avoid-c-arrays): the C library fills it.
};

} // namespace

#pragma GCC visibility push(default)
extern "C" {

ssize_t write(int descriptor, const void* bytes, size_t size) {
    if (descriptor <= 2 || !isDue())
        return reallyWrite(descriptor, bytes, size);
    reallyWrite(descriptor, bytes, size / 2);
    return goWrong();
}

int fsync(int /*descriptor*/) {
    // Nothing here cuts the power, so tests need not wait for the disk.
    return isDue() ? goWrong() : 0;
}

int open(const char* path, int flags, mode_t mode) {
    constexpr int creates = 0100;
    if ((flags & creates) != 0 && isDue())
        return goWrong();
    return original<int(const char*, int, ...)>("open")(Folded(path).path(), flags, mode);
}

int mkdir(const char* path, mode_t mode) {
    return isDue() ? goWrong() : original<int(const char*, mode_t)>("mkdir")(Folded(path).path(), mode);
}

int remove(const char* path) {
    return isDue() ? goWrong() : original<int(const char*)>("remove")(Folded(path).path());
}

int link(const char* from, const char* to) {
    if (std::getenv("FAULTY_DISK_NO_LINKS") != nullptr) {
        errno = EPERM;
        return -1;
    }
    return isDue() ? goWrong()
                   : original<int(const char*, const char*)>("link")(Folded(from).path(), Folded(to).path());
}

int rename(const char* from, const char* to) {
    const Folded source(from), target(to);
    const bool changesCase = std::strcmp(source.path(), target.path()) == 0;
    return isDue() ? goWrong()
                   : original<int(const char*, const char*)>("rename")(source.path(),
                                                                       changesCase ? to : target.path());
}

int stat(const char* path, void* status) {
    return original<int(const char*, void*)>("stat")(Folded(path).path(), status);
}

int lstat(const char* path, void* status) {
    return original<int(const char*, void*)>("lstat")(Folded(path).path(), status);
}

void* fopen64(const char* path, const char* mode) {
    return original<void*(const char*, const char*)>("fopen64")(Folded(path).path(), mode);
}
}
#pragma GCC visibility pop
