#pragma once

#include "editor/files/autosave.h"
#include "editor/workbench/workbench.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace warren {

/// Keeps the document and its file in step, and asks before any work would be lost.
/// Each call that gives a bool gives false if it failed or the designer cancelled, and has then said why.
class FileKeeper : public QObject {
    Q_OBJECT

public:
    explicit FileKeeper(Workbench& workbench);

    /// Absolute, or empty until the project is first saved.
    const QString& path() const { return path_; }
    /// The file's name, or else the project's.
    QString displayName() const;

    bool open(const QString& path);
    bool chooseAndOpen();
    /// Opens a project that has no file yet.
    bool openUnsaved(Project project);
    bool save();
    bool saveAs();
    bool close();
    /// Asks about unsaved work, and lets it go if told to.
    bool release();

    /// Asks about the work of any editor that was killed. True if some was recovered.
    bool offerRecovery();
    /// Brings the recovery copy up to date at once; otherwise a timer does so soon after each edit.
    void autosaveNow();
    /// The file watcher calls it.
    void checkDisk();

signals:
    void pathChanged();
    /// The last chance to look at the project that is going.
    void leaving();
    void opened();

private:
    bool saveTo(const QString& path);
    void setFile(const QString& path, std::optional<QByteArray> bytes);
    void watch();
    void followHistory();
    void reload(const QByteArray& bytes);
    bool recover(Autosave::Orphan orphan, Project project);

    Workbench& workbench_;
    Document& document_;
    QString path_;
    /// What the file held when it was last read or written, or when the designer chose to keep their own version.
    std::optional<QByteArray> agreed_;
    /// What it held when last looked at, so that one change is reported once.
    std::optional<QByteArray> seen_;
    QFileSystemWatcher watcher_;
    QTimer diskTimer_;
    QTimer autosaveTimer_;
    Autosave autosave_;
};

} // namespace warren
