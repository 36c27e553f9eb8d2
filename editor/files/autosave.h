#pragma once

#include "core/model/project.h"

#include <QDateTime>
#include <QLockFile>
#include <QObject>
#include <QThreadPool>

namespace warren {

/// One editor's copy of its unsaved work. A lock file tells the copy of a running editor from that of a killed one.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// A copy whose editor is gone. It is locked while this lives, so that only one editor offers it.
    struct Orphan {
        QString stem;
        std::unique_ptr<QLockFile> lock;

        QString projectPath() const;
        /// The file that the work belongs to; empty if it was never saved.
        QString origin() const;
        QDateTime writtenAt() const;
    };

    Autosave();
    /// Leaves the copy, since only the designer may give work up.
    ~Autosave() override;

    /// Beside the editor's settings.
    static QString folder();

    /// These act on a worker thread, in the order that they are called.
    void write(Project project, const QString& origin);
    void erase();
    void waitUntilWritten() { writer_.waitForDone(); }

    /// The newest first.
    static std::vector<Orphan> orphans();
    /// Makes the copy this editor's own, so that it is never without one.
    void adopt(Orphan orphan);
    static void discard(const Orphan& orphan);

signals:
    void failed(const QString& reason);

private:
    QString stem_;
    std::unique_ptr<QLockFile> lock_;
    QThreadPool writer_;
};

} // namespace warren
