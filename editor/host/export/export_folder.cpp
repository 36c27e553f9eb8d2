#include "editor/host/export/export_folder.h"

#include "core/export/names.h"

#include <QFile>
#include <QFileInfo>

#include <fmt/format.h>

namespace warren {

std::filesystem::path pathOfText(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string textOfPath(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

ExportFolder::ExportFolder(const std::filesystem::path& root, const std::string& manifestPath)
    : root_(std::filesystem::absolute(root)) {
    manifest_ = ExportManifest::parse(read(manifestPath).value_or("")).value_or(ExportManifest());
}

std::expected<std::filesystem::path, std::string> ExportFolder::locate(const std::string& path) const {
    if (!isSafePath(path)) {
        return std::unexpected(fmt::format("'{}' is not a name for a file within the export's folder.", path));
    }
    std::filesystem::path place = root_;
    for (const std::filesystem::path& part : pathOfText(path)) {
        place /= part;
        if (const QFileInfo info(place); info.isSymbolicLink() || info.isJunction()) {
            return std::unexpected(fmt::format("{} is a link, and an export follows none.", textOfPath(place)));
        }
    }
    return place;
}

std::vector<std::string> ExportFolder::list(const std::string& folder) const {
    std::vector<std::string> names;
    std::error_code missing;
    for (const auto& entry :
         std::filesystem::directory_iterator(folder.empty() ? root_ : locate(folder).value_or(""), missing)) {
        if (std::string name = textOfPath(entry.path().filename()); !name.starts_with('.')) {
            names.push_back(std::move(name));
        }
    }
    std::ranges::sort(names);
    return names;
}

bool ExportFolder::contains(const std::string& path) const {
    std::error_code missing;
    return std::filesystem::exists(locate(path).value_or(""), missing);
}

std::expected<std::string, std::string> ExportFolder::read(const std::string& path) const {
    return locate(path).and_then([](const std::filesystem::path& place) -> std::expected<std::string, std::string> {
        if (const QFileInfo info(place); info.exists() && !info.isFile()) {
            return std::unexpected(fmt::format("{} is in the way, and is not a file.", textOfPath(place)));
        }
        QFile file(place);
        std::string bytes;
        if (file.open(QIODevice::ReadOnly)) {
            bytes.resize(static_cast<std::size_t>(file.size()));
            bytes.resize(static_cast<std::size_t>(std::max<qint64>(file.read(bytes.data(), std::ssize(bytes)), 0)));
        }
        if (file.error() != QFileDevice::NoError) {
            return std::unexpected(
                fmt::format("{} cannot be read: {}.", textOfPath(place), file.errorString().toStdString()));
        }
        return bytes;
    });
}

} // namespace warren
