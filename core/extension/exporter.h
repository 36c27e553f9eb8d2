#pragma once

#include "core/extension/registry.h"
#include "core/reach/reach.h"

#include <expected>
#include <functional>

namespace warren {

/// One setting of an exporter. The export dialog and `warren export --option` are both made from these.
struct ExportOption {
    std::string id;
    std::string label;
    std::string description;
    /// The default, which also gives the option its type.
    FieldValue initial;
    /// For text: when not empty, the only values allowed.
    std::vector<std::string> choices;
    /// For numbers.
    double least = 0;
    double greatest = 1'000'000;
};

struct ExporterInfo {
    /// What `--format` and projects call it.
    std::string id;
    std::string name;
    /// A sentence or two on what it writes.
    std::string description;
    std::vector<ExportOption> options;
};

/// What becomes of a file that is already there.
enum class FilePolicy : std::uint8_t {
    /// Replaced, and removed once it is no longer exported. If it is not as Warren left it, the export stops.
    Generated,
    /// The same, except that a designer's replacement is always kept, without a word.
    Placeholder,
    /// Written only where there is none, and never removed: a start for the designer's own work.
    Starter,
    /// The game's own file, which the exporter read and added to. Always replaced, and never removed.
    Merged
};

struct ExportedFile {
    /// From the target folder, with `/` between the parts. Make designers' names safe with core/export/names.h.
    std::string path;
    std::string bytes;
    FilePolicy policy = FilePolicy::Generated;
};

struct Exported {
    /// The first is the one that a designer would open.
    std::vector<ExportedFile> files;
    /// Whole sentences.
    std::vector<std::string> warnings;
};

/// The error is a whole sentence.
using ExportResult = std::expected<Exported, std::string>;

/// What the target folder holds before the export. Paths are as in `ExportedFile`; nothing outside it can be seen.
class TargetFolder {
public:
    virtual ~TargetFolder() = default;

    /// The files and folders directly in a folder, sorted, without hidden ones. "" is the target itself.
    virtual std::vector<std::string> list(const std::string& folder) const = 0;
    virtual bool contains(const std::string& path) const = 0;
    /// The error is a whole sentence.
    virtual std::expected<std::string, std::string> read(const std::string& path) const = 0;
    /// Whether an earlier export wrote this file, though it may have been edited since.
    virtual bool wasExported(const std::string& path) const = 0;
};

/// For files that are slow to make, or too many to hold in memory. Warren uses every core, shows the progress, and puts
/// each batch on disk as it comes. The files join the export after those that `Exporter::run` gives.
class BatchRunner {
public:
    using Maker = std::function<std::vector<ExportedFile>(std::size_t batch)>;

    virtual ~BatchRunner() = default;

    /// Calls `make` for each batch below `count`, on several threads at once, and waits for them all. It throws what
    /// `make` throws, and also if the export is cancelled or a file cannot be written: let that pass.
    virtual void run(std::size_t count, const Maker& make) = 0;
};

struct ExportInput {
    const Dungeon& dungeon;
    /// None unless each floor has a start and a goal.
    const std::optional<Reach>& reach;
    /// A valid value for each option of `Exporter::info`.
    const Fields& options;
    const TargetFolder& target;
    BatchRunner& batches;
    /// For long work outside the batches. Once it is cancelled, whatever `run` gives is dropped.
    const Control& control;

    const Project& project() const { return dungeon.layout.project(); }
    /// `T` is one of the types of `FieldValue`.
    template <class T>
    const T& option(const std::string& id) const {
        return std::get<T>(options.at(id));
    }
};

/// Turns a dungeon into the files of one format, and writes none of them. It keeps no state and may run on any thread.
class Exporter {
public:
    virtual ~Exporter() = default;

    virtual ExporterInfo info() const = 0;
    /// The same input must give the same bytes. An exception counts as an error.
    virtual ExportResult run(const ExportInput& input) const = 0;
    /// The folder, within the target, for Warren's record of the files that it wrote.
    virtual std::string manifestFolder(const Fields& /*options*/) const { return {}; }
};

} // namespace warren
