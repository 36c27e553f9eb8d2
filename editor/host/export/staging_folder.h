#pragma once

#include <QLockFile>

#include <atomic>
#include <filesystem>
#include <string>
#include <vector>

namespace warren {

/// A hidden folder in an export's root, for the files that are on their way in or out. A lock file beside it tells
/// other exports that it is in use.
class StagingFolder {
public:
    /// The folder is yet to be made.
    explicit StagingFolder(const std::filesystem::path& root);
    StagingFolder(const StagingFolder&) = delete;
    StagingFolder& operator=(const StagingFolder&) = delete;
    ~StagingFolder();

    const std::filesystem::path& path() const { return path_; }
    /// For a file that can be made again. Several threads may call it at once.
    std::filesystem::path freshPlace() { return path_ / std::to_string(placeCount_++); }
    /// For the designer's own file, by its path from the root. `clearStaleStaging` spares it.
    std::filesystem::path placeForOwnFile(const std::filesystem::path& name) const;
    /// Leaves the folder for the designer to look into. It will have no lock, so no export clears it.
    void keep() { isKept_ = true; }

private:
    std::filesystem::path path_;
    QLockFile lock_;
    std::atomic<std::size_t> placeCount_ = 0;
    bool isKept_ = false;
};

/// Clears away what exports that were killed left in `root`. Gives a warning for each that held the designer's files.
std::vector<std::string> clearStaleStaging(const std::filesystem::path& root);

} // namespace warren
