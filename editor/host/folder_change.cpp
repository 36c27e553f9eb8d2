#include "editor/host/folder_change.h"

#include "editor/host/export_folder.h"

#include <QFile>
#include <QTemporaryDir>

#include <fmt/format.h>

#include <ranges>

namespace warren {
namespace {

namespace fs = std::filesystem;

std::runtime_error notWritten(const fs::path& path, const std::string& cause) {
    return std::runtime_error(fmt::format("{} cannot be written: {}.", textOfPath(path), cause));
}

/// New files are written to a hidden folder and old ones moved into it, so each change is a rename that can be undone.
class FolderTransaction {
public:
    void run(const fs::path& root, const std::vector<FileChange>& changes) {
        makeFolder(root);
        // Godot and Unity both leave hidden folders alone.
        staging_.emplace(QString::fromStdString(textOfPath(root / ".warren-staging-XXXXXX")));
        if (!staging_->isValid()) {
            throw notWritten(root, staging_->errorString().toStdString());
        }
        for (std::size_t index = 0; index < changes.size(); ++index) {
            stage(changes[index], staged("new", index));
        }
        for (std::size_t index = 0; index < changes.size(); ++index) {
            const fs::path& path = changes[index].path;
            if (std::error_code missing; fs::exists(path, missing)) {
                move(path, staged("old", index), path);
            }
            if (changes[index].bytes) {
                makeFolder(path.parent_path());
                move(staged("new", index), path, path);
            }
        }
    }

    /// Gives a sentence if something could not be put back.
    std::string undo() {
        std::string left;
        std::error_code failure;
        for (const auto& [from, to] : std::views::reverse(moves_)) {
            fs::rename(to, from, failure);
            if (failure) {
                staging_->setAutoRemove(false);
                left = fmt::format(" Some old files could not be put back, and are in {}.",
                                   staging_->path().toStdString());
            }
        }
        staging_.reset();
        for (const auto& folder : std::views::reverse(madeFolders_)) {
            fs::remove(folder, failure);
        }
        return left;
    }

private:
    fs::path staged(std::string_view age, std::size_t index) const {
        return pathOfText(staging_->path().toStdString()) / fmt::format("{}{}", age, index);
    }

    static void stage(const FileChange& change, const fs::path& place) {
        if (!change.bytes) {
            return;
        }
        QFile file(place);
        const QByteArrayView bytes(*change.bytes);
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), bytes.size()) != bytes.size() ||
            !file.flush()) {
            throw notWritten(change.path, file.errorString().toStdString());
        }
    }

    void makeFolder(const fs::path& folder) {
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

    void move(const fs::path& from, const fs::path& to, const fs::path& shown) {
        std::error_code failure;
        fs::rename(from, to, failure);
        if (failure) {
            throw notWritten(shown, failure.message());
        }
        moves_.emplace_back(from, to);
    }

    std::optional<QTemporaryDir> staging_;
    std::vector<fs::path> madeFolders_;
    std::vector<std::pair<fs::path, fs::path>> moves_;
};

} // namespace

tl::expected<void, std::string> changeFolder(const fs::path& root, const std::vector<FileChange>& changes) {
    if (changes.empty()) {
        return {};
    }
    FolderTransaction transaction;
    try {
        transaction.run(root, changes);
    } catch (const std::exception& error) {
        return tl::unexpected(error.what() + transaction.undo());
    }
    for (const FileChange& change : changes) {
        // The root holds the staging folder, so this stops there at the latest.
        std::error_code notEmpty;
        for (fs::path folder = change.path.parent_path(); !change.bytes && fs::remove(folder, notEmpty);) {
            folder = folder.parent_path();
        }
    }
    return {};
}

} // namespace warren
