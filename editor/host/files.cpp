#include "editor/host/files.h"

#include "core/model/limits.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

#include <utility>

namespace warren {
namespace {

std::string shownPath(const QString& path) {
    return QDir::toNativeSeparators(path).toStdString();
}

std::unexpected<FileError> fileFailure(const QString& path, const char* verb, const QString& reason) {
    const std::string why = QFileInfo(path).isDir() ? "it is a folder" : reason.toStdString();
    return std::unexpected(FileError{.file = shownPath(path), .cause = std::string("cannot be ") + verb + ": " + why});
}

/// Every path that a project holds is listed here.
void rewritePaths(Project& project, const auto& rewrite) {
    const auto change = [&](std::string& path) {
        if (!path.empty()) {
            path = QDir::cleanPath(rewrite(QString::fromStdString(path))).toStdString();
        }
    };
    for (Tileset& tileset : project.tilesets) {
        change(tileset.image);
    }
    for (ExportSettings& settings : project.exports) {
        change(settings.folder);
    }
    for (Shared<RoomTemplate>& drawn : project.templates) {
        if (drawn->source) {
            change(drawn.edit().source->file);
        }
    }
}

} // namespace

std::expected<QByteArray, FileError> readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return fileFailure(path, "read", file.errorString());
    }
    // A pipe has no size, so the limit is also checked as the bytes arrive.
    constexpr auto limit = static_cast<qint64>(limits::fileBytes);
    constexpr qint64 chunkBytes = 1 << 16;
    QByteArray bytes;
    while (std::max<qint64>(file.size(), bytes.size()) <= limit) {
        const QByteArray chunk = file.read(chunkBytes);
        if (file.error() != QFileDevice::NoError) {
            return fileFailure(path, "read", file.errorString());
        }
        if (chunk.isEmpty()) {
            return bytes;
        }
        bytes += chunk;
    }
    return std::unexpected(oversizeError(shownPath(path)));
}

bool openAndWrite(QFileDevice& file, QByteArrayView bytes) {
    // With a buffer, `QSaveFile::commit` ignores a full disk and puts an empty file in place of the old one.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered)) {
        return false;
    }
    // A write that is cut short gives no reason until the rest is tried.
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0) {
            return false;
        }
        bytes = bytes.sliced(written);
    }
    return true;
}

std::expected<void, FileError> writeFile(const QString& path, QByteArrayView bytes) {
    QSaveFile file(path);
    if (!openAndWrite(file, bytes) || !file.commit()) {
        return fileFailure(path, "written",
                           QFileInfo(path).dir().exists() ? file.errorString() : "its folder does not exist");
    }
    return {};
}

std::expected<Project, FileError> projectIn(const QByteArray& bytes, const QString& path) {
    auto project = readProject({bytes.constData(), static_cast<std::size_t>(bytes.size())}, shownPath(path));
    if (project) {
        const QDir folder = QFileInfo(path).absoluteDir();
        rewritePaths(*project, [&](const QString& named) { return folder.absoluteFilePath(named); });
    }
    return project;
}

QByteArray projectBytes(const Project& project, const QString& path) {
    const QDir folder = QFileInfo(path).absoluteDir();
    Project saved = project;
    rewritePaths(saved, [&](const QString& named) { return folder.relativeFilePath(named); });
    return QByteArray::fromStdString(writeProject(saved));
}

std::expected<Project, FileError> loadProject(const QString& path) {
    return readFile(path).and_then([&](const QByteArray& bytes) { return projectIn(bytes, path); });
}

std::expected<void, FileError> writeProjectFile(const QString& path, QByteArrayView bytes) {
    if (std::cmp_greater(bytes.size(), limits::fileBytes)) {
        FileError error = oversizeError(shownPath(path));
        error.cause += ", and so would not open again; remove some templates or art";
        return std::unexpected(error);
    }
    return writeFile(path, bytes);
}

std::expected<void, FileError> saveProject(const Project& project, const QString& path) {
    return writeProjectFile(path, projectBytes(project, path));
}

} // namespace warren
