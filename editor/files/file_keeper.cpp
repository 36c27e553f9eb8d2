#include "editor/files/file_keeper.h"

#include "editor/files/recent_files.h"
#include "editor/forms/qt_text.h"
#include "editor/forms/widgets.h"
#include "editor/host/files.h"

#include <QApplication>
#include <QDir>
#include <QRegularExpression>

namespace warren {
namespace {

constexpr auto untitled = "Untitled";
constexpr auto projectFilter = "Warren projects (*.warren);;All files (*)";
constexpr std::chrono::milliseconds autosaveDelay{2000};
/// Long enough for another program to finish writing.
constexpr std::chrono::milliseconds diskDelay{200};

std::optional<QByteArray> bytesOnDisk(const QString& path) {
    auto bytes = readFile(path);
    return bytes ? std::optional(std::move(*bytes)) : std::nullopt;
}

QDir lastFolder() {
    return recentFiles().isEmpty() ? QDir::home() : QFileInfo(recentFiles().front()).dir();
}

/// A project names its maps by relative paths, so it is best kept beside them.
QDir folderFor(const Project& project) {
    const auto imported =
        std::ranges::find_if(project.templates, [](const auto& room) { return room->source.has_value(); });
    return imported == project.templates.end() ? lastFolder() : QFileInfo(qtText((*imported)->source->file)).dir();
}

QString fileNameFor(const Project& project) {
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}_-]+)");
    const QString stem = qtText(project.name).toLower().split(unsafe, Qt::SkipEmptyParts).join('_').left(60);
    return (stem.isEmpty() ? "untitled" : stem) + ".warren";
}

} // namespace

FileKeeper::FileKeeper(Workbench& workbench)
    : QObject(&workbench), workbench_(workbench), document_(workbench.document()) {
    autosaveTimer_.setSingleShot(true);
    autosaveTimer_.setInterval(autosaveDelay);
    connect(&autosaveTimer_, &QTimer::timeout, this, [this] { autosave_.write(document_.committed(), path_); });
    connect(&document_.history(), &QUndoStack::indexChanged, this, &FileKeeper::followHistory);
    connect(&document_.history(), &QUndoStack::cleanChanged, this, &FileKeeper::followHistory);
    connect(&autosave_, &Autosave::failed, this,
            [this](const QString& reason) { workbench_.notify("Autosave failed, so save soon. " + reason); });

    diskTimer_.setSingleShot(true);
    diskTimer_.setInterval(diskDelay);
    connect(&diskTimer_, &QTimer::timeout, this, &FileKeeper::checkDisk);
    const auto checkSoon = [this] {
        if (!diskTimer_.isActive()) {
            diskTimer_.start();
        }
    };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &diskTimer_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, checkSoon);
}

QString FileKeeper::displayName() const {
    const QString name = path_.isEmpty() ? qtText(document_.committed().name) : QFileInfo(path_).fileName();
    return name.isEmpty() ? untitled : name;
}

bool FileKeeper::open(const QString& path) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    auto bytes = readFile(absolute);
    auto project = bytes.and_then([&](const QByteArray& text) { return projectIn(text, absolute); });
    if (!project) {
        workbench_.dialogs().tell("The project could not be opened.", qtText(project.error().message()));
        return false;
    }
    if (!release()) {
        return false;
    }
    // Releasing may have saved over the very file that was read.
    if (absolute == path_ && agreed_ && bytesOnDisk(absolute) == agreed_) {
        bytes = *agreed_;
        project = projectIn(*bytes, absolute).value_or(*project);
    }
    document_.open(std::move(*project));
    setFile(absolute, *bytes);
    emit opened();
    return true;
}

bool FileKeeper::chooseAndOpen() {
    const QString chosen = workbench_.dialogs().fileToOpen("Open Project", lastFolder().path(), projectFilter);
    return !chosen.isEmpty() && open(chosen);
}

bool FileKeeper::openUnsaved(Project project) {
    if (!release()) {
        return false;
    }
    document_.open(std::move(project));
    setFile({}, {});
    emit opened();
    return true;
}

bool FileKeeper::save() {
    if (path_.isEmpty()) {
        return saveAs();
    }
    if (const auto onDisk = bytesOnDisk(path_); onDisk && onDisk != agreed_) {
        const QString answer = workbench_.dialogs().ask({QString("Another program has changed %1.").arg(displayName()),
                                                         "Saving here would replace its changes.",
                                                         {"Save As…", "Replace", "Cancel"}});
        if (answer != "Replace") {
            return answer != "Cancel" && saveAs();
        }
    }
    return saveTo(path_);
}

bool FileKeeper::saveAs() {
    finishTyping();
    const Project& project = document_.committed();
    const QString suggestion = path_.isEmpty() ? folderFor(project).filePath(fileNameFor(project)) : path_;
    const QString chosen = workbench_.dialogs().fileToSave("Save Project", suggestion, projectFilter);
    return !chosen.isEmpty() && saveTo(QFileInfo(chosen).absoluteFilePath());
}

bool FileKeeper::saveTo(const QString& path) {
    finishTyping();
    Project saved = document_.committed();
    const bool takesFileName = path_.isEmpty() && (saved.name.empty() || saved.name == untitled);
    if (takesFileName) {
        saved.name = QFileInfo(path).completeBaseName().toStdString();
    }
    const QByteArray bytes = projectBytes(saved, path);
    if (const auto written = writeProjectFile(path, bytes); !written) {
        const QString detail = qtText(written.error().message()) + "\n\nYour work is still open, and nothing on disk "
                                                                   "was changed.";
        const Question failure{"The project could not be saved.", detail, {"Save Elsewhere…", "Cancel"}};
        return workbench_.dialogs().ask(failure) != "Cancel" && saveAs();
    }
    if (takesFileName) {
        document_.apply("Name Project", std::move(saved));
    }
    document_.history().setClean();
    setFile(path, bytes);
    workbench_.notify("Saved " + displayName());
    return true;
}

bool FileKeeper::close() {
    if (!release()) {
        return false;
    }
    document_.close();
    setFile({}, {});
    return true;
}

bool FileKeeper::release() {
    finishTyping();
    if (document_.isModified()) {
        const QString answer = workbench_.dialogs().ask({QString("Save the changes to %1?").arg(displayName()),
                                                         "They will be lost otherwise.",
                                                         {"Save", "Discard", "Cancel"}});
        if (answer == "Cancel" || (answer == "Save" && !save())) {
            return false;
        }
    }
    autosaveTimer_.stop();
    autosave_.erase();
    emit leaving();
    return true;
}

void FileKeeper::setFile(const QString& path, std::optional<QByteArray> bytes) {
    path_ = path;
    seen_ = agreed_ = std::move(bytes);
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    if (!path.isEmpty()) {
        watch();
        rememberRecentFile(path);
    }
    emit pathChanged();
}

void FileKeeper::watch() {
    // A program that saves by replacing the file ends the watch on it, so its folder is watched too.
    for (const QString& path : {path_, QFileInfo(path_).absolutePath()}) {
        if (QFileInfo::exists(path)) {
            watcher_.addPath(path);
        }
    }
}

void FileKeeper::followHistory() {
    if (!document_.isModified()) {
        autosaveTimer_.stop();
        autosave_.erase();
    } else if (!autosaveTimer_.isActive()) {
        autosaveTimer_.start();
    }
}

void FileKeeper::autosaveNow() {
    if (document_.isModified()) {
        autosave_.write(document_.committed(), path_);
    }
    autosave_.waitUntilWritten();
}

void FileKeeper::checkDisk() {
    if (path_.isEmpty()) {
        return;
    }
    const Canvas* canvas = workbench_.currentCanvas();
    if (document_.hasDraft() || (canvas != nullptr && canvas->hasGesture()) || QApplication::activeModalWidget()) {
        diskTimer_.start();
        return;
    }
    watch();
    const std::optional<QByteArray> onDisk = bytesOnDisk(path_);
    if (std::exchange(seen_, onDisk) == onDisk) {
        return;
    }
    if (onDisk) {
        reload(*onDisk);
    } else {
        document_.history().resetClean();
        workbench_.notify(displayName() + " is no longer on disk. Save to keep it.");
    }
}

void FileKeeper::reload(const QByteArray& bytes) {
    auto project = projectIn(bytes, path_);
    if (!project) {
        document_.history().resetClean();
        workbench_.notify("The file changed on disk and cannot be read, so your version stays open. " +
                          qtText(project.error().message()));
        return;
    }
    finishTyping();
    if (*project != document_.committed()) {
        if (bytes == agreed_) {
            return;
        }
        const Question conflict{QString("Another program has changed %1.").arg(displayName()),
                                "You have unsaved edits. If you reload, Undo brings them back.",
                                {"Reload", "Keep Mine"}};
        if (document_.isModified() && workbench_.dialogs().ask(conflict) != "Reload") {
            agreed_ = bytes;
            document_.history().resetClean();
            return;
        }
        document_.apply("Reload from Disk", std::move(*project));
        workbench_.notify(QString("Reloaded %1, which changed on disk.").arg(displayName()));
    }
    agreed_ = bytes;
    document_.history().setClean();
}

bool FileKeeper::offerRecovery() {
    for (Autosave::Orphan& orphan : Autosave::orphans()) {
        auto project = loadProject(orphan.projectPath());
        if (!project) {
            const Question unreadable{"Some unsaved work could not be recovered.",
                                      qtText(project.error().message()),
                                      {"Discard", "Later"},
                                      true};
            if (workbench_.dialogs().ask(unreadable) == "Discard") {
                Autosave::discard(orphan);
            }
            continue;
        }
        const QString origin = orphan.origin();
        const QString name = origin.isEmpty() ? qtText(project->name) : QDir::toNativeSeparators(origin);
        const QString answer = workbench_.dialogs().ask(
            {"Warren stopped with unsaved work. Recover it?",
             QString("%1\nKept %2.").arg(name, QLocale().toString(orphan.writtenAt(), "d MMM yyyy, HH:mm")),
             {"Recover", "Discard", "Later"}});
        if (answer == "Recover") {
            return recover(std::move(orphan), std::move(*project));
        }
        if (answer == "Discard") {
            Autosave::discard(orphan);
        }
    }
    return false;
}

bool FileKeeper::recover(Autosave::Orphan orphan, Project project) {
    const QString origin = orphan.origin();
    // On top of the saved file, so that Undo shows what the recovery changed.
    if (!origin.isEmpty() && loadProject(origin)) {
        if (!open(origin)) {
            return false;
        }
        document_.apply("Recover Unsaved Work", std::move(project));
    } else if (openUnsaved(std::move(project))) {
        document_.history().resetClean();
    } else {
        return false;
    }
    autosave_.adopt(std::move(orphan));
    followHistory();
    return true;
}

} // namespace warren
