#pragma once

#include "core/extension/exporter.h"
#include "editor/host/export/export_manifest.h"

#include <filesystem>

namespace warren {

/// The folder that an export goes to, as it is on disk. It need not exist yet.
class ExportFolder final : public TargetFolder {
public:
    /// `manifestPath` is within it.
    ExportFolder(const std::filesystem::path& root, const std::string& manifestPath);

    std::vector<std::string> list(const std::string& folder) const override;
    bool contains(const std::string& path) const override;
    std::expected<std::string, std::string> read(const std::string& path) const override;
    bool wasExported(const std::string& path) const override { return manifest_.lists(path); }

    const std::filesystem::path& root() const { return root_; }
    /// Where a path lies on disk. It is refused if it could lead out of the folder, by its name or through a link.
    std::expected<std::filesystem::path, std::string> locate(const std::string& path) const;
    /// Empty if there is none or it is damaged, so that every file counts as the designer's.
    const ExportManifest& manifest() const { return manifest_; }

private:
    std::filesystem::path root_;
    ExportManifest manifest_;
};

/// Paths to and from UTF-8, whatever the system's own encoding.
std::filesystem::path pathOfText(std::string_view text);
std::string textOfPath(const std::filesystem::path& path);

} // namespace warren
