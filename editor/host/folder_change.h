#pragma once

#include <tl/expected.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace warren {

struct FileChange {
    std::filesystem::path path;
    /// None removes the file, and any folders that this leaves empty.
    std::optional<std::string_view> bytes;
};

/// Makes all the changes to the files under `root`, in order, or none of them. It makes the folders that it needs.
/// Nothing is synced to disk: that would take far longer than the rest, for files that can be made again.
tl::expected<void, std::string> changeFolder(const std::filesystem::path& root, const std::vector<FileChange>& changes);

} // namespace warren
