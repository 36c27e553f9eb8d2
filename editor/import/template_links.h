#pragma once

#include "core/import/imported_room.h"
#include "editor/generation/latest_job.h"
#include "editor/workbench/workbench.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace warren {

/// Imports linked templates again when their maps change, and lists those that cannot be as problems.
class TemplateLinks : public QObject {
    Q_OBJECT

public:
    explicit TemplateLinks(Workbench& workbench);

signals:
    /// The files have been read, and whatever they changed is in the document.
    void checked();

private:
    /// Each linked template's source, less what an import sets.
    using Links = std::map<TemplateId, TemplateSource>;
    using Stamps = std::map<QString, std::pair<QDateTime, qint64>>;
    struct Reloads {
        /// The error is a clause that names the file.
        std::map<TemplateId, RoomResult> rooms;
        /// Of every file that was read.
        Stamps stamps;
    };

    static Reloads readAll(const Links& links);
    void followProject();
    void checkDisk();
    void take(Reloads reloads);
    void watch();

    Workbench& workbench_;
    Links links_;
    Stamps stamps_;
    /// What each map gave last time, so that a reload which was undone is not made again.
    std::map<TemplateId, std::string> digests_;
    /// The digests of templates whose edits hold a reload back, to notice when they are imported by hand.
    std::map<TemplateId, std::string> held_;
    Problems problems_;
    QFileSystemWatcher watcher_;
    QTimer timer_;
    LatestJob job_;
};

} // namespace warren
