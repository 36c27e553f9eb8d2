#pragma once

#include "tests/support/files.h"

#include <map>

namespace warren::test {

/// The bytes of every file below a folder, hidden ones too, by path. A folder has a `/` after its name and no bytes.
using FolderContents = std::map<std::string, std::string>;

inline FolderContents contentsOfFolder(const std::filesystem::path& folder) {
    FolderContents contents;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        const std::string path = entry.path().lexically_relative(folder).generic_string();
        contents[entry.is_directory() ? path + '/' : path] = entry.is_regular_file() ? readText(entry.path()) : "";
    }
    return contents;
}

} // namespace warren::test
