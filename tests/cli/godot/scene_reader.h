#pragma once

#include <map>
#include <string>
#include <vector>

namespace warren::test {

/// One bracketed heading of a Godot text file, with its attributes and its properties as they are spelt.
struct SceneSection {
    std::string tag;
    std::map<std::string, std::string> attributes;
    std::map<std::string, std::string> properties;

    /// A property that is a string, unescaped.
    std::string text(const std::string& key) const;
    /// The numbers between a property's round brackets.
    std::vector<double> numbers(const std::string& key) const;
};

/// Reads what the exporter writes, and throws on any line that is not a heading or one whole property.
class SceneFile {
public:
    explicit SceneFile(const std::string& text);

    const std::vector<SceneSection>& sections() const { return sections_; }
    /// By its path from the root, which is ".".
    const SceneSection& node(const std::string& path) const { return sections_[nodes_.at(path)]; }
    bool hasNode(const std::string& path) const { return nodes_.contains(path); }
    std::vector<SceneSection> childrenOf(const std::string& path) const;
    /// The section that an ExtResource or a SubResource names.
    const SceneSection& resource(const std::string& reference) const { return sections_[resources_.at(reference)]; }

private:
    void index(const SceneSection& section);

    std::vector<SceneSection> sections_;
    std::map<std::string, std::size_t> nodes_;
    std::map<std::string, std::size_t> resources_;
};

} // namespace warren::test
