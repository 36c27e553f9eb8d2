#pragma once

#include "editor/host/export/export_folder.h"
#include "editor/host/export/export_job.h"
#include "editor/host/export/folder_change.h"

#include <set>

namespace warren {

/// What is to become of an exported file, once its bytes are out of memory.
struct ExaminedFile {
    std::string path;
    /// None if the file on disk stays.
    std::optional<FileChange> change;
    /// None if the manifest is not to vouch for it.
    std::optional<ExportManifest::Hash> hash;
    /// Empty unless the designer's work would be lost.
    std::string conflict;
    /// The designer's own, in place of a placeholder.
    bool isKept = false;
    /// When the file on disk was last written, as it was examined.
    std::filesystem::file_time_type seenAt;
};

/// Works out what to write and remove, and changes no file until `commit`, but for what killed exports left.
/// Failures are thrown, as whole sentences.
class ExportChanges {
public:
    ExportChanges(const ExportFolder& folder, std::string manifestPath, ExportManifest::Owner owner,
                  const std::string& draftId, bool overwrite);

    /// Several threads may call it at once.
    ExaminedFile examine(const ExportedFile& file);
    void add(const ExaminedFile& file);
    ExportOutcome commit();

private:
    void claim(const std::string& path);
    std::optional<std::string> onDisk(const std::string& path) const;
    std::vector<FileChange> removeStale();

    const ExportFolder& folder_;
    std::string manifestPath_;
    ExportManifest::Owner owner_;
    bool overwrite_;
    ExportManifest manifest_;
    FolderChange change_;
    std::set<QString> claimed_;
    std::vector<ExaminedFile> written_;
    std::vector<std::string> conflicts_;
    ExportReport report_;
};

template <class T>
T orThrow(std::expected<T, std::string> result) {
    if (!result) {
        throw std::runtime_error(result.error());
    }
    return std::move(*result);
}

} // namespace warren
