#include "editor/host/export_manifest.h"

#include "core/export/names.h"
#include "core/io/json_text.h"

#include <QCryptographicHash>

namespace warren {
namespace {

constexpr auto manifestFormat = "warren-export-manifest";

bool hasOwner(const std::vector<ExportManifest::Owner>& owners, const ExportManifest::Owner& owner) {
    return std::ranges::find(owners, owner) != owners.end();
}

} // namespace

ExportManifest::Hash ExportManifest::hashOf(std::string_view bytes) {
    return {QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha256).toHex().toStdString()};
}

std::optional<ExportManifest> ExportManifest::parse(std::string_view text) {
    try {
        const nlohmann::json document = parseJson(text);
        if (document.at("format") != manifestFormat) {
            return std::nullopt;
        }
        ExportManifest manifest;
        for (const nlohmann::json& file : document.at("files")) {
            const auto path = file.at("path").get<std::string>();
            if (!isSafePath(path)) {
                return std::nullopt;
            }
            Entry& entry = manifest.files_[path];
            entry.hash.digits = file.at("sha256").get<std::string>();
            for (const nlohmann::json& owner : file.at("exports")) {
                entry.owners.push_back({owner.at(0).get<std::string>(), owner.at(1).get<std::string>()});
            }
        }
        return manifest;
    } catch (const JsonFault&) {
        return std::nullopt;
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

std::string ExportManifest::text() const {
    using Json = nlohmann::ordered_json;
    Json files = Json::array();
    for (const auto& [path, entry] : files_) {
        Json owners = Json::array();
        for (const Owner& owner : entry.owners) {
            owners.push_back(Json::array({owner.project, owner.format}));
        }
        files.push_back({{"path", path}, {"sha256", entry.hash.digits}, {"exports", std::move(owners)}});
    }
    return formatJson({{"format", manifestFormat}, {"version", 1}, {"files", std::move(files)}});
}

bool ExportManifest::vouchesFor(const std::string& path, std::string_view bytes) const {
    const auto entry = files_.find(path);
    return entry != files_.end() && entry->second.hash == hashOf(bytes);
}

std::vector<std::string> ExportManifest::pathsOf(const Owner& owner) const {
    std::vector<std::string> paths;
    for (const auto& [path, entry] : files_) {
        if (hasOwner(entry.owners, owner)) {
            paths.push_back(path);
        }
    }
    return paths;
}

void ExportManifest::record(const std::string& path, Hash hash, const Owner& owner) {
    Entry& entry = files_[path];
    entry.hash = std::move(hash);
    if (!hasOwner(entry.owners, owner)) {
        entry.owners.push_back(owner);
    }
}

bool ExportManifest::release(const std::string& path, const Owner& owner) {
    std::vector<Owner>& owners = files_[path].owners;
    std::erase(owners, owner);
    return owners.empty() && files_.erase(path) > 0;
}

} // namespace warren
