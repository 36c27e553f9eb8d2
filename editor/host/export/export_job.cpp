#include "editor/host/export/export_job.h"

#include "core/export/settings.h"
#include "core/problems/wording.h"
#include "editor/host/export/export_changes.h"

#include <QDir>
#include <QThread>

#include <future>
#include <mutex>

namespace warren {
namespace {

using Cause = ExportFailure::Cause;

struct ExportCancelled : std::runtime_error {
    ExportCancelled() : std::runtime_error("The export was cancelled.") {}
};

void stopIfCancelled(const ExportJob& job) {
    if (job.cancelled != nullptr && *job.cancelled) {
        throw ExportCancelled();
    }
}

class ThreadedBatches final : public BatchRunner {
public:
    ThreadedBatches(const ExportJob& job, ExportChanges& changes) : job_(job), changes_(changes) {}

    void run(std::size_t count, const Maker& make) override {
        const std::size_t first = examined_.size();
        examined_.resize(first + count);
        std::atomic<std::size_t> next = 0;
        const auto work = [&] {
            try {
                for (std::size_t batch = next++; batch < count; batch = next++) {
                    stopIfCancelled(job_);
                    for (const ExportedFile& file : make(batch)) {
                        examined_[first + batch].push_back(changes_.examine(file));
                    }
                    reportDone(1);
                }
            } catch (...) {
                next = count;
                throw;
            }
        };
        reportDone(0);
        const std::size_t jobs = job_.jobs == 0 ? static_cast<unsigned>(QThread::idealThreadCount()) : job_.jobs;
        std::vector<std::future<void>> workers;
        while (workers.size() < std::min(jobs, count)) {
            workers.push_back(std::async(std::launch::async, work));
        }
        for (std::future<void>& worker : workers) {
            worker.get();
        }
    }

    /// In the order of the batches, whichever finished first.
    void addFiles() {
        for (const std::vector<ExaminedFile>& batch : examined_) {
            for (const ExaminedFile& file : batch) {
                changes_.add(file);
            }
        }
    }

private:
    void reportDone(std::size_t more) {
        const std::lock_guard lock(mutex_);
        done_ += more;
        if (job_.onProgress) {
            job_.onProgress(done_, examined_.size());
        }
    }

    const ExportJob& job_;
    ExportChanges& changes_;
    std::vector<std::vector<ExaminedFile>> examined_;
    std::mutex mutex_;
    std::size_t done_ = 0;
};

/// From the manifest's folder, so that the two can be moved together.
std::string recordedFileOf(const ExportJob& job, const std::filesystem::path& home) {
    namespace fs = std::filesystem;
    if (job.projectFile.isEmpty()) {
        return ExportManifest::draftName(job.draftId.toStdString());
    }
    const fs::path file = fs::absolute(pathOfText(job.projectFile.toStdString()));
    std::error_code noWay;
    const fs::path relative = fs::relative(file, home, noWay);
    return QDir::fromNativeSeparators(QString::fromStdString(textOfPath(relative.empty() ? file : relative)))
        .toStdString();
}

ExportOutcome exportOrThrow(const ExportJob& job) {
    if (job.folder.isEmpty()) {
        throw std::runtime_error("Name a folder to export to.");
    }
    const ExporterInfo info = job.exporter->info();
    const Fields options = orThrow(completeOptions(info, job.options));
    const std::string home = job.exporter->manifestFolder(options);
    const std::string manifestPath = home + (home.empty() ? "" : "/") + ExportManifest::fileName;
    const ExportFolder folder(pathOfText(job.folder.toStdString()), manifestPath);
    ExportChanges changes(
        folder, manifestPath,
        {job.dungeon->layout.project().name, info.id, recordedFileOf(job, folder.root() / pathOfText(home))},
        job.draftId.toStdString(), job.overwrite);
    ThreadedBatches batches(job, changes);
    const ExportResult exported =
        job.exporter->run({*job.dungeon, job.reach, options, folder, batches, {.cancelled = job.cancelled}});
    stopIfCancelled(job);
    if (!exported) {
        return std::unexpected(ExportFailure{Cause::Project, exported.error()});
    }
    for (const ExportedFile& file : exported->files) {
        changes.add(changes.examine(file));
    }
    batches.addFiles();
    stopIfCancelled(job);
    return changes.commit().transform([&](ExportReport report) {
        report.warnings.insert(report.warnings.begin(), exported->warnings.begin(), exported->warnings.end());
        return report;
    });
}

} // namespace

std::string ExportReport::summary() const {
    std::string text = counted(files.size(), "file");
    if (writtenCount < files.size()) {
        text += writtenCount == 0 ? ", unchanged" : fmt::format(", {} of them unchanged", files.size() - writtenCount);
    }
    if (keptCount > 0) {
        text += fmt::format("; kept {} of your own", counted(keptCount, "file"));
    }
    return removed.empty() ? text : fmt::format("{}; {} removed", text, counted(removed.size(), "old file"));
}

ExportOutcome ExportJob::run() const {
    try {
        return exportOrThrow(*this);
    } catch (const ExportCancelled& stop) {
        return std::unexpected(ExportFailure{Cause::Cancelled, stop.what()});
    } catch (const std::exception& error) {
        return std::unexpected(ExportFailure{Cause::Refused, error.what()});
    }
}

} // namespace warren
