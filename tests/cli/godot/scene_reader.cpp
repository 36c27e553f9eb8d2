#include "tests/cli/godot/scene_reader.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <sstream>

namespace warren::test {
namespace {

void require(bool holds, const std::string& fault) {
    if (!holds) {
        throw std::runtime_error(fault);
    }
}

/// Godot's escapes are JSON's.
std::string unescaped(const std::string& spelling) {
    return nlohmann::json::parse(spelling).get<std::string>();
}

SceneSection headingOf(const QString& line) {
    static const QString attribute = R"re( (\w+)=(?:("(?:[^"\\]|\\.)*")|(\d+|\w+\("\w+"\))))re";
    static const QRegularExpression whole("^\\[(\\w+)(?:" + attribute + ")*\\]$");
    static const QRegularExpression each(attribute);
    const QRegularExpressionMatch match = whole.match(line);
    require(match.hasMatch(), "not a heading: " + line.toStdString());
    SceneSection section{match.captured(1).toStdString()};
    for (const QRegularExpressionMatch& pair : each.globalMatch(line)) {
        section.attributes[pair.captured(1).toStdString()] =
            pair.hasCaptured(2) ? unescaped(pair.captured(2).toStdString()) : pair.captured(3).toStdString();
    }
    return section;
}

} // namespace

std::string SceneSection::text(const std::string& key) const {
    return unescaped(properties.at(key));
}

std::vector<double> SceneSection::numbers(const std::string& key) const {
    const std::string& value = properties.at(key);
    const std::size_t start = value.find('(') + 1;
    return nlohmann::json::parse('[' + value.substr(start, value.size() - start - 1) + ']');
}

SceneFile::SceneFile(const std::string& text) {
    static const QRegularExpression property(R"re(^([\w:/]+) = ((?:[^"]++|"(?:[^"\\]++|\\.)*+")++)$)re");
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with('[')) {
            sections_.push_back(headingOf(QString::fromStdString(line)));
            index(sections_.back());
        } else if (!line.empty()) {
            const QRegularExpressionMatch match = property.match(QString::fromStdString(line));
            require(match.hasMatch() && !sections_.empty(), "not a property: " + line);
            const std::string value = match.captured(2).toStdString();
            const bool isReference = value.starts_with("ExtResource(") || value.starts_with("SubResource(");
            require(!isReference || resources_.contains(value), "not declared before use: " + line);
            require(sections_.back().properties.emplace(match.captured(1).toStdString(), value).second,
                    "set twice: " + line);
        }
    }
}

void SceneFile::index(const SceneSection& section) {
    const std::size_t place = sections_.size() - 1;
    if (section.tag.ends_with("_resource") && section.tag != "gd_resource") {
        const std::string kind = section.tag == "ext_resource" ? "Ext" : "Sub";
        const std::string reference = kind + "Resource(\"" + section.attributes.at("id") + "\")";
        require(nodes_.empty() && resources_.emplace(reference, place).second, "misplaced: " + reference);
    } else if (section.tag == "node") {
        const std::string& name = section.attributes.at("name");
        require(!name.empty() && name.find_first_of(".:@/\"%") == std::string::npos, "not a node's name: " + name);
        std::string path = ".";
        if (!nodes_.empty()) {
            const std::string& parent = section.attributes.at("parent");
            require(hasNode(parent), "no parent: " + parent);
            path = parent == "." ? name : parent + '/' + name;
        }
        require(nodes_.emplace(path, place).second, "two nodes at " + path);
    }
}

std::vector<SceneSection> SceneFile::childrenOf(const std::string& path) const {
    std::vector<SceneSection> children;
    std::ranges::copy_if(sections_, std::back_inserter(children), [&](const SceneSection& section) {
        const auto parent = section.attributes.find("parent");
        return parent != section.attributes.end() && parent->second == path;
    });
    return children;
}

} // namespace warren::test
