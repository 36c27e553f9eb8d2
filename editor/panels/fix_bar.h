#pragma once

#include "core/fixes/fixes.h"
#include "editor/generation/latest_job.h"
#include "editor/workbench/workbench.h"

#include <QToolBar>

namespace warren {

/// A button for each fix of one problem. The fixes are tried on a worker, and dropped as soon as the project changes.
class FixBar : public QToolBar {
    Q_OBJECT

public:
    explicit FixBar(Workbench& workbench);

    void setProblem(std::optional<Problem> problem);
    /// Puts the same entries at the top of a menu, and keeps them up to date while it is open.
    void mirrorIn(QMenu& menu);

signals:
    void entriesChanged();

private:
    void lookForFixes();
    void offer(std::vector<Fix> fixes, const QString& whenNone);

    Workbench& workbench_;
    std::optional<Problem> problem_;
    LatestJob job_;
};

} // namespace warren
