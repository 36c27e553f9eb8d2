#include "editor/host/export/staging_folder.h"

#include "editor/host/export/export_folder.h"

#include <QDir>
#include <QUuid>

#include <fmt/format.h>

namespace warren {
namespace {

/// Godot and Unity both leave hidden files alone.
constexpr auto stagingPrefix = ".warren-staging-";
constexpr auto ownFilesFolder = "your_files";

QString lockFileOf(const std::filesystem::path& staging) {
    return QString::fromStdString(textOfPath(staging) + ".lock");
}

/// Takes over at once from a dead process. Of another machine's, only the lock's age can tell.
bool takeLock(QLockFile& lock) {
    lock.setStaleLockTime(std::chrono::hours(24));
    return lock.tryLock(0);
}

/// Removes only what `freshPlace` could have named, and the folder if that empties it.
void clearStaging(const std::filesystem::path& staging) {
    std::error_code stays;
    if (std::filesystem::is_symlink(staging, stays)) {
        return;
    }
    QDir folder(staging);
    for (const QString& name : folder.entryList(QDir::Files | QDir::NoSymLinks, QDir::Unsorted)) {
        if (std::ranges::all_of(name, [](QChar letter) { return letter.isDigit(); })) {
            folder.remove(name);
        }
    }
    std::filesystem::remove(staging, stays);
}

} // namespace

StagingFolder::StagingFolder(const std::filesystem::path& root)
    : path_(root / (stagingPrefix + QUuid::createUuid().toString(QUuid::Id128).left(12).toStdString())),
      lock_(lockFileOf(path_)) {
    // A folder with no lock is never cleared, so it is safe to go on. On a full disk, the next write says why.
    takeLock(lock_);
}

StagingFolder::~StagingFolder() {
    if (std::error_code stays; !isKept_) {
        std::filesystem::remove_all(path_, stays);
    }
}

std::filesystem::path StagingFolder::placeForOwnFile(const std::filesystem::path& name) const {
    return path_ / ownFilesFolder / name;
}

std::vector<std::string> clearStaleStaging(const std::filesystem::path& root) {
    const auto entries = [&](const char* ending, QDir::Filter kind) {
        return QDir(root).entryInfoList({QString(stagingPrefix) + ending}, kind | QDir::Hidden | QDir::NoSymLinks);
    };
    for (const QFileInfo& file : entries("*.lock", QDir::Files)) {
        if (QLockFile lock(file.filePath()); takeLock(lock)) {
            clearStaging(file.filesystemFilePath().replace_extension());
        }
    }
    std::vector<std::string> warnings;
    for (const QFileInfo& folder : entries("*", QDir::Dirs)) {
        const std::filesystem::path own = folder.filesystemFilePath() / ownFilesFolder;
        if (QFileInfo(own).isDir() && !QFileInfo::exists(lockFileOf(folder.filesystemFilePath()))) {
            warnings.push_back(fmt::format("An export stopped while it was replacing files of yours. They are in {}. "
                                           "Take what you need, and delete that folder.",
                                           textOfPath(own)));
        }
    }
    return warnings;
}

} // namespace warren
