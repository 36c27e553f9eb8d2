#pragma once

#include "editor/export/export_progress.h"
#include "editor/generation/generation_controller.h"
#include "editor/host/export/export_job.h"
#include "editor/workbench/workbench.h"

#include <QThreadPool>
#include <QUuid>

namespace warren {

/// Exports the project as it is now, on a worker thread, and tells the designer how it went.
class ExportRunner : public QObject {
    Q_OBJECT

public:
    ExportRunner(Workbench& workbench, GenerationController& controller);
    /// A quick export may finish. One that shows its progress is cancelled.
    ~ExportRunner() override;

    /// Waits for the floor if it is being generated, and for any export under way.
    void start(const ExportSettings& settings);
    bool isBusy() const { return waiting_ || isWriting_; }

private:
    void startWhenReady();
    void write(ExportJob job);
    void report(ExportJob job, const ExportOutcome& outcome);

    Workbench& workbench_;
    GenerationController& controller_;
    std::optional<ExportSettings> waiting_;
    /// New for each project that is opened.
    QUuid draftId_ = QUuid::createUuid();
    bool isWriting_ = false;
    ExportProgress* progress_;
    std::atomic<bool> isLong_ = false;
    std::atomic<bool> cancelled_ = false;
    QThreadPool pool_;
};

} // namespace warren
