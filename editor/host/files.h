#pragma once

#include "core/io/project_file.h"

#include <QByteArray>
#include <QString>

class QFileDevice;

namespace warren {

/// Refuses a file over `limits::fileBytes` without reading it. `path` may name a Qt resource.
std::expected<QByteArray, FileError> readFile(const QString& path);

/// On a failure, the file's `errorString` says why.
bool openAndWrite(QFileDevice& file, QByteArrayView bytes);

/// Replaces the file in one step, so that a failure leaves the old one as it was.
std::expected<void, FileError> writeFile(const QString& path, QByteArrayView bytes);

/// The paths in a project are relative to its file, and absolute once loaded, so that it can be saved anywhere.
std::expected<Project, FileError> loadProject(const QString& path);
std::expected<void, FileError> saveProject(const Project& project, const QString& path);
/// The same for the bytes of a file at `path`.
std::expected<Project, FileError> projectIn(const QByteArray& bytes, const QString& path);
QByteArray projectBytes(const Project& project, const QString& path);
/// Refuses bytes that are too many to be read again.
std::expected<void, FileError> writeProjectFile(const QString& path, QByteArrayView bytes);

} // namespace warren
