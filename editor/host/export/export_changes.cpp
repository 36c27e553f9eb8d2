#include "editor/host/export/export_changes.h"

#include "core/problems/wording.h"

#include <fmt/format.h>

namespace warren {
namespace {

/// The earliest of all times for a file that is not there.
std::filesystem::file_time_type lastWriteOf(const std::filesystem::path& place) {
    std::error_code missing;
    return std::filesystem::last_write_time(place, missing);
}

} // namespace

ExportChanges::ExportChanges(const ExportFolder& folder, std::string manifestPath, ExportManifest::Owner owner,
                             const std::string& draftId, bool overwrite)
    : folder_(folder), manifestPath_(std::move(manifestPath)), owner_(std::move(owner)), overwrite_(overwrite),
      manifest_(folder.manifest()), change_(folder.root()) {
    manifest_.adopt(owner_, draftId);
    claim(manifestPath_);
    report_.warnings = clearStaleStaging(folder.root());
}

ExaminedFile ExportChanges::examine(const ExportedFile& file) {
    const std::filesystem::path place = orThrow(folder_.locate(file.path));
    ExaminedFile examined{.path = file.path, .seenAt = lastWriteOf(place)};
    const ExportManifest& record = folder_.manifest();
    const std::optional<std::string> old = onDisk(file.path);
    const bool isRecorded = file.policy == FilePolicy::Generated || file.policy == FilePolicy::Placeholder;
    const bool isSame = old == file.bytes;
    const bool isDesigners =
        old && !isSame && file.policy != FilePolicy::Merged && !(isRecorded && record.vouchesFor(file.path, *old));
    if (isDesigners) {
        if (file.policy != FilePolicy::Generated) {
            examined.isKept = file.policy == FilePolicy::Placeholder;
            return examined;
        }
        if (!overwrite_) {
            examined.conflict = file.path + (record.lists(file.path) ? " was edited after it was exported"
                                                                     : " was not written by Warren");
        }
    } else if (old && !isSame && isRecorded && !overwrite_) {
        if (const std::string rival = manifest_.rivalFor(file.path, owner_); !rival.empty()) {
            examined.conflict = fmt::format("{} was exported from another project, {}", file.path, rival);
        }
    }
    if (!isSame) {
        examined.change = change_.stage(place, file.bytes);
        examined.change->mustStay = file.policy == FilePolicy::Merged;
        examined.change->replacesOwnFile = isDesigners;
    }
    // A designer's file that happens to be the same stays theirs, or it would be removed once stale.
    if (isRecorded && (!isSame || record.lists(file.path))) {
        examined.hash = ExportManifest::hashOf(file.bytes);
    }
    return examined;
}

void ExportChanges::add(const ExaminedFile& file) {
    claim(file.path);
    report_.files.push_back(file.path);
    report_.keptCount += file.isKept ? 1 : 0;
    if (file.change) {
        written_.push_back(file);
    }
    if (file.hash) {
        manifest_.record(file.path, *file.hash, owner_);
        if (file.change) {
            manifest_.takeOver(file.path, owner_);
        }
    }
    if (!file.conflict.empty()) {
        conflicts_.push_back(file.conflict);
    }
}

ExportOutcome ExportChanges::commit() {
    if (!conflicts_.empty()) {
        return std::unexpected(ExportFailure{
            ExportFailure::Cause::Conflict,
            fmt::format("Exporting would replace {} that may hold your work.", counted(conflicts_.size(), "file")),
            conflicts_});
    }
    std::vector<FileChange> all = removeStale();
    for (const ExaminedFile& file : written_) {
        // An export of many pictures leaves time for the designer to save one of their own.
        if (lastWriteOf(file.change->path) != file.seenAt) {
            throw std::runtime_error(fmt::format("{} was changed during the export. Export again.", file.path));
        }
        all.push_back(*file.change);
    }
    const std::string record = manifest_.text();
    if (onDisk(manifestPath_) != record) {
        all.push_back(change_.stage(orThrow(folder_.locate(manifestPath_)), record));
        all.back().mustStay = true;
    }
    change_.commit(all);
    report_.writtenCount = written_.size();
    return report_;
}

/// Windows and macOS take names that differ only in case or in how an accent is spelt for the same file.
void ExportChanges::claim(const std::string& path) {
    if (!claimed_.insert(QString::fromStdString(path).normalized(QString::NormalizationForm_C).toCaseFolded()).second) {
        throw std::runtime_error(fmt::format("Two of the files would be named {}, or differ only in case.", path));
    }
}

std::optional<std::string> ExportChanges::onDisk(const std::string& path) const {
    return folder_.contains(path) ? std::optional(orThrow(folder_.read(path))) : std::nullopt;
}

std::vector<FileChange> ExportChanges::removeStale() {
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

} // namespace warren
