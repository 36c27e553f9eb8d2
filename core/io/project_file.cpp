#include "core/io/project_file.h"

#include "core/io/json_formatting.h"
#include "core/io/json_values.h"
#include "core/io/key_reader.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

namespace warren {
namespace {

void checkFormat(keys::KeyReader& reader) {
    const keys::Node format = reader.require("format");
    format.expect(format.json == keys::projectFormat, "\"warren-project\"");
    const keys::Node versionNode = reader.require("version");
    int version = 0;
    keys::read(versionNode, version, keys::extent);
    if (version > projectFormatVersion) {
        versionNode.fail(
            fmt::format("a newer Warren saved this file in format {}, and this one reads up to {}; update Warren",
                        version, projectFormatVersion));
    }
}

void nameConnections(Floor& floor) {
    std::unordered_set<std::string> taken;
    for (const Connection& connection : floor.connections) {
        taken.insert(connection.id.text());
    }
    // Unlike `freeName`, this goes on from the last number, so that many connections between two rooms read quickly.
    std::unordered_map<std::string, int> repeats;
    for (Connection& connection : floor.connections) {
        if (connection.id.empty()) {
            const std::string wanted = connectionName(connection.from, connection.to);
            std::string name = wanted;
            while (!taken.insert(name).second) {
                name = fmt::format("{}_{}", wanted, ++repeats[wanted] + 1);
            }
            connection.id = ConnectionId(std::move(name));
        }
    }
}

/// Sockets that name no symbol take them in turn, so that they still differ.
void chooseSymbols(std::vector<Socket>& sockets, const nlohmann::json& document) {
    for (std::size_t index = 0; index < sockets.size(); ++index) {
        if (!document["sockets"][index].contains("symbol")) {
            sockets[index].symbol = static_cast<SocketSymbol>(index % keywords<SocketSymbol>.size());
        }
    }
}

std::string placeOf(const JsonPath& path) {
    std::string place;
    for (const std::string& step : path) {
        const bool isIndex = step.find_first_not_of("0123456789") == std::string::npos;
        place += isIndex ? fmt::format("[{}]", step) : fmt::format("{}{}", place.empty() ? "" : ".", step);
    }
    return place;
}

} // namespace

std::string FileError::message() const {
    return fmt::format("{}{}: {}{}", file, line > 0 ? fmt::format(":{}", line) : "", place.empty() ? "" : place + ": ",
                       cause);
}

FileError oversizeError(const std::string& fileName) {
    return {.file = fileName, .cause = fmt::format("the file is over the limit of {} MB", limits::fileBytes >> 20U)};
}

std::expected<Project, FileError> readProject(std::string_view text, const std::string& fileName) {
    if (text.size() > limits::fileBytes) {
        return std::unexpected(oversizeError(fileName));
    }
    try {
        const nlohmann::json document = parseJson(text);
        const keys::Node root{document};
        keys::KeyReader reader(root);
        checkFormat(reader);
        Project project;
        keys::describe(reader, project);
        project.unknown = reader.unknownKeys();
        chooseSymbols(project.sockets, document);
        std::ranges::sort(project.starred);
        project.starred.erase(std::unique(project.starred.begin(), project.starred.end()), project.starred.end());
        for (auto& floor : project.floors) {
            nameConnections(floor.edit());
        }
        return project;
    } catch (const JsonFault& fault) {
        const std::size_t line = fault.line > 0 ? fault.line : lineOf(text, fault.path);
        return std::unexpected(FileError{fileName, line, placeOf(fault.path), fault.what()});
    }
}

std::string writeProject(const Project& project) {
    return formatJson(keys::KeyWriter::write(project, [](keys::KeyWriter& writer, const Project& whole) {
        writer.always("format", std::string(keys::projectFormat));
        writer.always("version", projectFormatVersion);
        keys::describe(writer, whole);
    }));
}

} // namespace warren
