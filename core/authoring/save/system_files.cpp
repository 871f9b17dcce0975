#include "save/system_files.h"

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <thread>
#include <unistd.h>
#include <utility>

namespace fauna {
namespace {

std::error_code systemError() {
    return {errno, std::generic_category()};
}

std::error_code writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(descriptor, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR)
            return systemError();
        bytes.remove_prefix(written > 0 ? static_cast<std::size_t>(written) : 0);
    }
    return {};
}

/// Gives `earlier` if that is an error, as the first failure is the one to report.
std::error_code flushAndClose(int descriptor, std::error_code earlier = {}) {
    // EINVAL means that this kind of disk has nothing to flush.
    if (!earlier && fsync(descriptor) != 0 && errno != EINVAL)
        earlier = systemError();
    if (close(descriptor) != 0 && !earlier)
        earlier = systemError();
    return earlier;
}

int openFolder(const std::filesystem::path& folder) {
    return open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

} // namespace

FolderLock::FolderLock(const std::filesystem::path& folder, std::chrono::milliseconds patience,
                       std::error_code& error)
    : m_descriptor(openFolder(folder)) {
    using namespace std::chrono_literals;
    error = m_descriptor < 0 ? systemError() : std::error_code();
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (!error && flock(m_descriptor, LOCK_EX | LOCK_NB) != 0) {
        if (errno != EWOULDBLOCK)
            error = systemError();
        else if (std::chrono::steady_clock::now() > deadline)
            error = std::make_error_code(std::errc::timed_out);
        else
            std::this_thread::sleep_for(2ms);
    }
}

FolderLock::FolderLock(FolderLock&& other) noexcept : m_descriptor(std::exchange(other.m_descriptor, -1)) {}

FolderLock::~FolderLock() {
    if (m_descriptor >= 0)
        close(m_descriptor);
}

std::error_code writeNewFile(const std::filesystem::path& path, std::string_view bytes,
                             std::optional<std::filesystem::perms> permissions) {
    constexpr mode_t readAndWriteForAll = 0666;
    const mode_t mode = permissions ? static_cast<mode_t>(*permissions) : readAndWriteForAll;
    const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (descriptor < 0)
        return systemError();
    // The umask may have narrowed the mode. A disk that has no modes refuses this, and that is no loss.
    if (permissions)
        fchmod(descriptor, mode);
    return flushAndClose(descriptor, writeAll(descriptor, bytes));
}

std::error_code flushFolder(const std::filesystem::path& folder) {
    const int descriptor = openFolder(folder);
    return descriptor < 0 ? systemError() : flushAndClose(descriptor);
}

void surviveFileSizeLimit() {
    static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));
}

} // namespace fauna
