#pragma once

#include "editor/host/export/staging_folder.h"

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace warren {

struct FileChange {
    std::filesystem::path path;
    /// From `FolderChange::stage`. None removes the file, and any folders that this leaves empty.
    std::optional<std::filesystem::path> staged;
    /// It cannot be made again, so it is never out of its place, even for the moment in which a kill might come.
    bool mustStay = false;
    /// What it replaces may be the designer's work, which must outlast a kill.
    bool replacesOwnFile = false;
};

/// Changes files under a root, all of them or none. New files are written to a hidden folder and old ones moved into
/// it, so each change is a rename that can be undone. Nothing is synced to disk: that would take far longer than the
/// rest, for files that can be made again. Failures are thrown, as whole sentences.
class FolderChange {
public:
    explicit FolderChange(std::filesystem::path root) : root_(std::move(root)) {}
    FolderChange(const FolderChange&) = delete;
    FolderChange& operator=(const FolderChange&) = delete;
    /// Short of a `commit`, it leaves no trace.
    ~FolderChange();

    /// Puts the bytes on disk, out of sight. Several threads may call it at once.
    FileChange stage(const std::filesystem::path& path, std::string_view bytes);
    /// In order. It makes the folders that it needs.
    void commit(const std::vector<FileChange>& changes);

private:
    StagingFolder& staging();
    void moveAside(const FileChange& change);
    void makeFolder(const std::filesystem::path& folder);
    void move(const std::filesystem::path& from, const std::filesystem::path& to, const std::filesystem::path& shown);
    void replace(const FileChange& change);
    /// Gives a sentence if something could not be put back.
    std::string undoMoves();

    std::filesystem::path root_;
    std::mutex mutex_;
    std::optional<StagingFolder> staging_;
    std::vector<std::filesystem::path> madeFolders_;
    std::vector<std::pair<std::filesystem::path, std::filesystem::path>> moves_;
};

} // namespace warren
