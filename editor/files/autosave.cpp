#include "editor/files/autosave.h"

#include "editor/host/files.h"

#include <QDir>
#include <QSettings>
#include <QUuid>

namespace warren {
namespace {

constexpr auto copyEnding = ".warren";
constexpr auto originEnding = ".origin";

/// Null while another running editor holds it.
std::unique_ptr<QLockFile> lockCopy(const QString& stem) {
    auto lock = std::make_unique<QLockFile>(stem + ".lock");
    // Only the death of its editor frees a copy, never its age.
    lock->setStaleLockTime(0);
    return lock->tryLock(0) ? std::move(lock) : nullptr;
}

void removeCopy(const QString& stem) {
    QFile::remove(stem + copyEnding);
    QFile::remove(stem + originEnding);
}

} // namespace

QString Autosave::Orphan::projectPath() const {
    return stem + copyEnding;
}

QString Autosave::Orphan::origin() const {
    return QString::fromUtf8(readFile(stem + originEnding).value_or(QByteArray()));
}

QDateTime Autosave::Orphan::writtenAt() const {
    return QFileInfo(projectPath()).lastModified();
}

Autosave::Autosave() : stem_(folder() + '/' + QUuid::createUuid().toString(QUuid::Id128)) {
    writer_.setMaxThreadCount(1);
}

Autosave::~Autosave() {
    waitUntilWritten();
}

QString Autosave::folder() {
    return QFileInfo(QSettings().fileName()).dir().filePath("recovery");
}

void Autosave::write(Project project, const QString& origin) {
    if (!lock_) {
        QDir().mkpath(folder());
        lock_ = lockCopy(stem_);
    }
    writer_.start([this, project = std::move(project), origin, stem = stem_] {
        const auto written = writeFile(stem + originEnding, origin.toUtf8()).and_then([&] {
            return saveProject(project, stem + copyEnding);
        });
        if (!written) {
            emit failed(QString::fromStdString(written.error().message()));
        }
    });
}

void Autosave::erase() {
    if (lock_) {
        writer_.start([stem = stem_] { removeCopy(stem); });
    }
}

std::vector<Autosave::Orphan> Autosave::orphans() {
    std::vector<Orphan> found;
    for (const QFileInfo& copy : QDir(folder()).entryInfoList({QString("*") + copyEnding}, QDir::Files, QDir::Time)) {
        const QString stem = copy.dir().filePath(copy.completeBaseName());
        if (auto lock = lockCopy(stem)) {
            found.push_back({stem, std::move(lock)});
        }
    }
    return found;
}

void Autosave::adopt(Orphan orphan) {
    erase();
    waitUntilWritten();
    stem_ = orphan.stem;
    lock_ = std::move(orphan.lock);
}

void Autosave::discard(const Orphan& orphan) {
    removeCopy(orphan.stem);
}

} // namespace warren
