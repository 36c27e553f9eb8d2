#include "editor/host/export/folder_change.h"

#include "editor/host/export/export_folder.h"
#include "editor/host/files.h"

#include <QFile>

#include <fmt/format.h>

#include <ranges>

namespace warren {
namespace {

namespace fs = std::filesystem;

std::runtime_error notWritten(const fs::path& path, const std::string& cause) {
    return std::runtime_error(fmt::format("{} cannot be written: {}.", textOfPath(path), cause));
}

} // namespace

FolderChange::~FolderChange() {
    staging_.reset();
    std::error_code notEmpty;
    for (const fs::path& folder : std::views::reverse(madeFolders_)) {
        fs::remove(folder, notEmpty);
    }
}

FileChange FolderChange::stage(const fs::path& path, std::string_view bytes) {
    const fs::path place = staging().freshPlace();
    QFile file(place);
    if (!openAndWrite(file, bytes)) {
        throw notWritten(path, file.errorString().toStdString());
    }
    return {path, place};
}

void FolderChange::commit(const std::vector<FileChange>& changes) {
    try {
        for (const FileChange& change : changes) {
            if (std::error_code missing; fs::exists(change.path, missing)) {
                if (change.mustStay) {
                    replace(change);
                    continue;
                }
                moveAside(change);
            }
            if (change.staged) {
                makeFolder(change.path.parent_path());
                move(*change.staged, change.path, change.path);
            }
        }
    } catch (const std::exception& error) {
        throw std::runtime_error(error.what() + undoMoves());
    }
    madeFolders_.clear();
    for (const FileChange& change : changes) {
        // The root holds the staging folder, so this stops there at the latest.
        std::error_code notEmpty;
        for (fs::path folder = change.path.parent_path(); !change.staged && fs::remove(folder, notEmpty);) {
            folder = folder.parent_path();
        }
    }
}

StagingFolder& FolderChange::staging() {
    const std::lock_guard lock(mutex_);
    if (!staging_) {
        makeFolder(root_);
        if (std::error_code failure; !fs::create_directory(staging_.emplace(root_).path(), failure)) {
            staging_.reset();
            throw notWritten(root_, failure.message());
        }
    }
    return *staging_;
}

void FolderChange::moveAside(const FileChange& change) {
    if (change.replacesOwnFile) {
        const fs::path place = staging().placeForOwnFile(change.path.lexically_relative(root_));
        makeFolder(place.parent_path());
        move(change.path, place, change.path);
    } else {
        move(change.path, staging().freshPlace(), change.path);
    }
}

void FolderChange::makeFolder(const fs::path& folder) {
    std::error_code failure;
    if (fs::is_directory(folder, failure) || !folder.has_relative_path()) {
        return;
    }
    makeFolder(folder.parent_path());
    if (fs::create_directory(folder, failure)) {
        madeFolders_.push_back(folder);
    } else if (failure) {
        throw notWritten(folder, failure == std::errc::file_exists ? "it is not a folder" : failure.message());
    }
}

void FolderChange::move(const fs::path& from, const fs::path& to, const fs::path& shown) {
    std::error_code failure;
    fs::rename(from, to, failure);
    if (failure) {
        throw notWritten(shown, failure.message());
    }
    moves_.emplace_back(from, to);
}

void FolderChange::replace(const FileChange& change) {
    const fs::path copy = staging().freshPlace();
    std::error_code failure;
    if (fs::copy_file(change.path, copy, failure)) {
        fs::rename(*change.staged, change.path, failure);
    }
    if (failure) {
        throw notWritten(change.path, failure.message());
    }
    moves_.emplace_back(change.path, copy);
}

std::string FolderChange::undoMoves() {
    std::string left;
    std::error_code failure;
    for (const auto& [from, to] : std::views::reverse(moves_)) {
        fs::rename(to, from, failure);
        if (failure) {
            staging_->keep();
            left = fmt::format(" Some old files could not be put back, and are in {}.", textOfPath(staging_->path()));
        }
    }
    return left;
}

} // namespace warren
