#include "editor/export/export_runner.h"

#include "core/problems/wording.h"
#include "editor/files/file_keeper.h"
#include "editor/forms/qt_text.h"

#include <QDir>

namespace warren {
namespace {

constexpr auto notExported = "Nothing was exported.";

QString conflictLines(const ExportFailure& failure, const QString& folder) {
    constexpr std::size_t mostLines = 8;
    QString lines = QObject::tr("In %1:").arg(folder);
    for (std::size_t index = 0; index < std::min(failure.conflicts.size(), mostLines); ++index) {
        lines += "\n• " + qtText(failure.conflicts[index]);
    }
    return failure.conflicts.size() > mostLines
               ? lines + '\n' + QObject::tr("and %1 more").arg(failure.conflicts.size() - mostLines)
               : lines;
}

} // namespace

ExportRunner::ExportRunner(Workbench& workbench, GenerationController& controller)
    : QObject(&workbench), workbench_(workbench), controller_(controller), progress_(new ExportProgress) {
    workbench.addStatusWidget(progress_);
    connect(progress_, &ExportProgress::cancelled, this, [this] {
        waiting_.reset();
        cancelled_ = true;
    });
    // Queued, so that no dialog opens in the middle of the controller's own work.
    connect(&controller, &GenerationController::changed, this, &ExportRunner::startWhenReady, Qt::QueuedConnection);
    connect(&workbench.document(), &Document::changed, this, [this](const ChangeSet& changes) {
        if (changes.opened) {
            draftId_ = QUuid::createUuid();
            waiting_.reset();
            workbench_.setProblems("export", {});
        }
    });
}

ExportRunner::~ExportRunner() {
    if (isLong_) {
        cancelled_ = true;
    }
    pool_.waitForDone();
}

void ExportRunner::start(const ExportSettings& settings) {
    waiting_ = settings;
    if (controller_.state() == GenerationController::State::Cancelled) {
        controller_.regenerate();
    }
    if (controller_.state() == GenerationController::State::Running) {
        workbench_.notify(tr("The export starts when the floor is ready."));
    }
    startWhenReady();
}

void ExportRunner::startWhenReady() {
    if (!waiting_ || isWriting_ || controller_.state() == GenerationController::State::Running) {
        return;
    }
    const ExportSettings settings = *std::exchange(waiting_, std::nullopt);
    if (controller_.state() == GenerationController::State::Cancelled) {
        workbench_.notify(notExported);
    } else if (!controller_.isUpToDate()) {
        workbench_.dialogs().tell(notExported, tr("This seed gives no floor. The Problems panel says why."));
    } else {
        const Outcome& outcome = controller_.latest()->outcome;
        write({workbench_.registry().exporters.at(settings.format), outcome.dungeon, outcome.reach, settings.options,
               qtText(settings.folder), false, workbench_.service<FileKeeper>()->path(),
               draftId_.toString(QUuid::Id128)});
    }
}

void ExportRunner::write(ExportJob job) {
    isWriting_ = true;
    isLong_ = false;
    cancelled_ = false;
    job.cancelled = &cancelled_;
    job.onProgress = [this](std::size_t done, std::size_t count) {
        isLong_ = true;
        QMetaObject::invokeMethod(this, [this, done, count] { progress_->showDone(done, count); });
    };
    workbench_.notify(tr("Exporting…"));
    pool_.start([this, job] {
        QMetaObject::invokeMethod(this, [this, job, outcome = job.run()] {
            progress_->hide();
            report(job, outcome);
            startWhenReady();
        });
    });
}

void ExportRunner::report(ExportJob job, const ExportOutcome& outcome) {
    const QString folder = QDir::toNativeSeparators(job.folder);
    if (outcome) {
        Problems warnings;
        for (const std::string& warning : outcome->warnings) {
            warnings.push_back({"export_warning", Severity::Warning, warning});
        }
        for (const Problem& problem : workbench_.problems()) {
            if (problem.code == "link_clash" || problem.code == "link_broken") {
                warnings.push_back({"export_warning", Severity::Warning,
                                    fmt::format("The export lacks the latest changes to the map of template '{}'.",
                                                problem.subjects.front().id),
                                    problem.subjects});
            }
        }
        const bool needsALook = !warnings.empty() || (job.reach && job.reach->verdict != Verdict::Safe);
        workbench_.setProblems("export", std::move(warnings));
        workbench_.notify(tr("Exported to %1: %2.").arg(folder, qtText(outcome->summary())) +
                          (needsALook ? tr(" See Problems.") : QString()));
    } else if (outcome.error().cause == ExportFailure::Cause::Cancelled) {
        workbench_.notify(qtText(outcome.error().message) + ' ' + notExported);
    } else if (const ExportFailure& failure = outcome.error(); failure.cause != ExportFailure::Cause::Conflict) {
        workbench_.notify(notExported);
        workbench_.dialogs().tell(notExported, qtText(failure.message));
    } else {
        // Enter and Esc both keep the files.
        const Question question{qtText(failure.message), conflictLines(failure, folder), {"Replace", "Cancel"}, true};
        job.overwrite = workbench_.dialogs().ask(question) == "Replace";
        if (job.overwrite) {
            return write(job);
        }
        workbench_.notify(notExported);
    }
    isWriting_ = false;
}

} // namespace warren
