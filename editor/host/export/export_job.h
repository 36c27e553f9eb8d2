#pragma once

#include "core/extension/exporter.h"

#include <QString>

namespace warren {

/// Paths are from the export's folder.
struct ExportReport {
    /// All that the export consists of. The first is the one that a designer would open.
    std::vector<std::string> files;
    /// Those of them that were new or had changed.
    std::size_t writtenCount = 0;
    /// Placeholders that the designer has replaced, and that were left alone.
    std::size_t keptCount = 0;
    /// Files of an earlier export that are no longer part of it.
    std::vector<std::string> removed;
    std::vector<std::string> warnings;

    /// "4 files, 2 of them unchanged".
    std::string summary() const;
};

struct ExportFailure {
    enum class Cause : std::uint8_t {
        /// The exporter cannot make this project's files.
        Project,
        /// A wrong option, or a file that cannot be written.
        Refused,
        /// Files would be lost. `ExportJob::overwrite` goes ahead.
        Conflict,
        Cancelled
    };

    Cause cause = Cause::Refused;
    std::string message;
    /// For a conflict, a line for each file.
    std::vector<std::string> conflicts;
};

using ExportOutcome = std::expected<ExportReport, ExportFailure>;

/// All that an export needs, so that it can run on any thread.
struct ExportJob {
    std::shared_ptr<const Exporter> exporter;
    std::shared_ptr<const Dungeon> dungeon;
    std::optional<Reach> reach;
    /// Those left out take their defaults.
    Fields options;
    QString folder;
    /// Replaces files that Warren did not write, that were edited since, or that another project exported.
    bool overwrite = false;
    /// These tell the project from others that export to the folder: its file, and what it went by until it had one.
    QString projectFile;
    QString draftId;
    /// The most threads that make batches at once. 0 is one for each core.
    unsigned jobs = 0;
    /// Set it from any thread to stop the export soon.
    const std::atomic<bool>* cancelled = nullptr;
    /// Counts the batches of an exporter that has them, from 0. Called on any thread, but on one at a time.
    std::function<void(std::size_t done, std::size_t count)> onProgress;

    /// Blocks. On failure the folder is as it was.
    ExportOutcome run() const;
};

} // namespace warren
