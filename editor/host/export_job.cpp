#include "editor/host/export_job.h"

#include "core/export/settings.h"
#include "core/problems/wording.h"
#include "editor/host/export_folder.h"
#include "editor/host/folder_change.h"

#include <set>

namespace warren {
namespace {

using Cause = ExportFailure::Cause;

template <class T>
T orThrow(tl::expected<T, std::string> result) {
    if (!result) {
        throw std::runtime_error(result.error());
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

/// Works out what to write and remove, and touches nothing until `commit`.
class ExportChanges {
public:
    ExportChanges(const ExportFolder& folder, std::string manifestPath, ExportManifest::Owner owner, bool overwrite)
        : folder_(folder), manifestPath_(std::move(manifestPath)), owner_(std::move(owner)), overwrite_(overwrite),
          manifest_(folder.manifest()) {
        claim(manifestPath_);
    }

    /// The file must outlive this.
    void add(const ExportedFile& file) {
        claim(file.path);
        report_.files.push_back(file.path);
        const std::optional<std::string> old = onDisk(file.path);
        const bool isRecorded = file.policy == FilePolicy::Generated || file.policy == FilePolicy::Placeholder;
        if (old == file.bytes) {
            // A designer's file that happens to be the same stays theirs, or it would be removed once stale.
            if (isRecorded && manifest_.lists(file.path)) {
                manifest_.record(file.path, file.bytes, owner_);
            }
        } else if (!old || mayReplace(file, *old)) {
            changes_.push_back({orThrow(folder_.locate(file.path)), file.bytes});
            ++report_.writtenCount;
            if (isRecorded) {
                manifest_.record(file.path, file.bytes, owner_);
            }
        }
    }

    ExportOutcome commit() {
        if (!conflicts_.empty()) {
            return tl::unexpected(ExportFailure{
                Cause::Conflict,
                fmt::format("Exporting would replace {} that may hold your work.", counted(conflicts_.size(), "file")),
                conflicts_});
        }
        std::vector<FileChange> all = removeStale();
        all.insert(all.end(), changes_.begin(), changes_.end());
        const std::string record = manifest_.text();
        if (onDisk(manifestPath_) != record) {
            all.push_back({orThrow(folder_.locate(manifestPath_)), record});
        }
        orThrow(changeFolder(folder_.root(), all));
        return report_;
    }

private:
    /// Windows and macOS take names that differ only in case or in how an accent is spelt for the same file.
    void claim(const std::string& path) {
        if (!claimed_.insert(QString::fromStdString(path).normalized(QString::NormalizationForm_C).toCaseFolded())
                 .second) {
            throw std::runtime_error(fmt::format("Two of the files would be named {}, or differ only in case.", path));
        }
    }

    std::optional<std::string> onDisk(const std::string& path) const {
        orThrow(folder_.locate(path));
        return folder_.contains(path) ? std::optional(orThrow(folder_.read(path))) : std::nullopt;
    }

    bool mayReplace(const ExportedFile& file, const std::string& old) {
        if (file.policy == FilePolicy::Merged || file.policy == FilePolicy::Starter) {
            return file.policy == FilePolicy::Merged;
        }
        const bool isUntouched = manifest_.vouchesFor(file.path, old);
        if (file.policy == FilePolicy::Placeholder) {
            return isUntouched;
        }
        if (!isUntouched && !overwrite_) {
            conflicts_.push_back(file.path + (manifest_.lists(file.path) ? " was edited after it was exported"
                                                                         : " was not written by Warren"));
        }
        return true;
    }

    std::vector<FileChange> removeStale() {
        std::vector<FileChange> removals;
        const std::set<std::string> current(report_.files.begin(), report_.files.end());
        for (const std::string& path : manifest_.pathsOf(owner_)) {
            if (current.contains(path) || !manifest_.release(path, owner_)) {
                continue;
            }
            const auto old = folder_.read(path);
            if (old && folder_.manifest().vouchesFor(path, *old)) {
                removals.push_back({orThrow(folder_.locate(path)), std::nullopt});
                report_.removed.push_back(path);
            } else if (old) {
                report_.warnings.push_back(path + " is no longer part of the export, but was edited and so is kept.");
            }
        }
        return removals;
    }

    const ExportFolder& folder_;
    std::string manifestPath_;
    ExportManifest::Owner owner_;
    bool overwrite_;
    ExportManifest manifest_;
    std::set<QString> claimed_;
    std::vector<FileChange> changes_;
    std::vector<std::string> conflicts_;
    ExportReport report_;
};

ExportOutcome exportOrThrow(const ExportJob& job) {
    if (job.folder.isEmpty()) {
        throw std::runtime_error("Name a folder to export to.");
    }
    const ExporterInfo info = job.exporter->info();
    const Fields options = orThrow(completeOptions(info, job.options));
    const std::string home = job.exporter->manifestFolder(options);
    const std::string manifestPath = home + (home.empty() ? "" : "/") + ExportManifest::fileName;
    const ExportFolder folder(pathOfText(job.folder.toStdString()), manifestPath);
    const ExportResult exported = job.exporter->run({*job.dungeon, job.reach, options, folder});
    if (!exported) {
        return tl::unexpected(ExportFailure{Cause::Project, exported.error()});
    }
    ExportChanges changes(folder, manifestPath, {job.dungeon->layout.project().name, info.id}, job.overwrite);
    for (const ExportedFile& file : exported->files) {
        changes.add(file);
    }
    return changes.commit().map([&](ExportReport report) {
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
    return removed.empty() ? text : fmt::format("{}; {} removed", text, counted(removed.size(), "old file"));
}

ExportOutcome ExportJob::run() const {
    try {
        return exportOrThrow(*this);
    } catch (const std::exception& error) {
        return tl::unexpected(ExportFailure{Cause::Refused, error.what()});
    }
}

} // namespace warren
