#include "editor/host/export/export_manifest.h"

#include "core/export/names.h"
#include "core/io/json_formatting.h"
#include "core/io/json_parsing.h"

#include <QCryptographicHash>

#include <fmt/format.h>

namespace warren {
namespace {

constexpr auto manifestFormat = "warren-export-manifest";

bool hasOwner(const std::vector<ExportManifest::Owner>& owners, const ExportManifest::Owner& owner) {
    return std::ranges::contains(owners, owner);
}

std::string digitsOf(std::string_view bytes, QCryptographicHash::Algorithm algorithm) {
    return QCryptographicHash::hash(QByteArrayView(bytes), algorithm).toHex().toStdString();
}

bool isSameProject(const ExportManifest::Owner& one, const ExportManifest::Owner& other) {
    return one.file == other.file && one.project == other.project;
}

} // namespace

ExportManifest::Hash ExportManifest::hashOf(std::string_view bytes) {
    return {digitsOf(bytes, QCryptographicHash::Blake2b_256)};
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
            entry.hash.isSha256 = file.contains("sha256");
            entry.hash.digits = file.at(entry.hash.isSha256 ? "sha256" : "blake2b").get<std::string>();
            for (const nlohmann::json& owner : file.at("exports")) {
                entry.owners.push_back({owner.at(0).get<std::string>(), owner.at(1).get<std::string>(),
                                        owner.size() > 2 ? owner.at(2).get<std::string>() : ""});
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
            owners.push_back(Json::array({owner.project, owner.format, owner.file}));
        }
        files.push_back({{"path", path},
                         {entry.hash.isSha256 ? "sha256" : "blake2b", entry.hash.digits},
                         {"exports", std::move(owners)}});
    }
    return formatJson({{"format", manifestFormat}, {"version", 2}, {"files", std::move(files)}});
}

bool ExportManifest::vouchesFor(const std::string& path, std::string_view bytes) const {
    const auto entry = files_.find(path);
    if (entry == files_.end()) {
        return false;
    }
    const Hash& hash = entry->second.hash;
    return hash.isSha256 ? hash.digits == digitsOf(bytes, QCryptographicHash::Sha256) : hash == hashOf(bytes);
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

std::string ExportManifest::rivalFor(const std::string& path, const Owner& owner) const {
    const auto entry = files_.find(path);
    if (entry == files_.end()) {
        return {};
    }
    const std::vector<Owner>& owners = entry->second.owners;
    const bool hasClaim = std::ranges::any_of(owners, [&](const Owner& each) { return isSameProject(each, owner); });
    for (const Owner& other : owners) {
        // Version 1 kept a project's claim to a file that another had replaced.
        if (!isSameProject(other, owner) && !(hasClaim && other.file.empty())) {
            return other.file.empty()                      ? fmt::format("'{}'", other.project)
                   : other.file.starts_with(draftName("")) ? fmt::format("'{}', which was not saved", other.project)
                                                           : other.file;
        }
    }
    return {};
}

void ExportManifest::adopt(const Owner& owner, const std::string& draftId) {
    for (auto& [path, entry] : files_) {
        std::vector<Owner> owners;
        for (Owner each : entry.owners) {
            if (each.file.empty() ? each.project == owner.project
                                  : each.file == owner.file || each.file == draftName(draftId)) {
                each = {owner.project, each.format, owner.file};
            }
            if (!hasOwner(owners, each)) {
                owners.push_back(std::move(each));
            }
        }
        entry.owners = std::move(owners);
    }
}

void ExportManifest::takeOver(const std::string& path, const Owner& owner) {
    std::erase_if(files_.at(path).owners, [&](const Owner& each) { return !isSameProject(each, owner); });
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
