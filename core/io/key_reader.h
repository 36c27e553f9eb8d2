#pragma once

#include "core/io/json_parsing.h"
#include "core/io/project_keys.h"

#include <span>

/// JSON as model values. Each function throws `JsonFault` with the place and the cause.
namespace warren::keys {

/// A value in a document, which knows the way to itself.
struct Node {
    const nlohmann::json& json;
    const Node* parent = nullptr;
    /// Empty for an entry of an array.
    std::string_view key;
    std::size_t index = 0;
    /// Kept on the root, by `countPadding`.
    mutable std::size_t padding = 0;

    Node entry(std::size_t position) const { return {json[position], this, {}, position}; }
    [[noreturn]] void fail(const std::string& cause) const;
    /// Fails with "must be <wanted>, not <what it is>" unless `holds`.
    void expect(bool holds, std::string_view wanted) const;
    /// Counts the cells that pad short rows, since a few bytes could otherwise ask for any amount of memory.
    void countPadding(std::size_t cells) const;
    std::size_t listSize(Range range) const;
    std::size_t keywordAmong(std::span<const std::string_view> words) const;
};

void read(const Node& node, bool& value, Range range);
void read(const Node& node, int& value, Range range);
void read(const Node& node, double& value, Range range);
void read(const Node& node, std::string& value, Range range);
void read(const Node& node, Seed& value, Range range);
void read(const Node& node, Point& value, Range range);
void read(const Node& node, Colour& value, Range range);
void read(const Node& node, Fields& value, Range range);
void read(const Node& node, Grid<Tile>& value, Range range);
void read(const Node& node, Sides& value, Range range);
void read(const Node& node, ArtLayer& value, Range range);

template <class T>
void read(const Node& node, T& value, Range range);

template <class Tag>
void read(const Node& node, Id<Tag>& id, Range range) {
    std::string text;
    read(node, text, range);
    id = Id<Tag>(std::move(text));
}

template <class T>
void read(const Node& node, Shared<T>& value, Range range) {
    read(node, value.edit(), range);
}

template <class T>
void read(const Node& node, std::optional<T>& value, Range range) {
    value = T{};
    read(node, *value, range);
}

template <class T>
void read(const Node& node, std::vector<T>& list, Range range) {
    list.clear();
    for (std::size_t index = 0, size = node.listSize(range); index < size; ++index) {
        read(node.entry(index), list.emplace_back(), Range{});
    }
}

/// Reads the keys that `describe` lists for one object. A null counts as a missing key.
class KeyReader {
public:
    explicit KeyReader(const Node& node);

    void always(const char* key, auto& value, Range range = {}) {
        if (const auto member = find(key)) {
            read(*member, value, range);
        }
    }
    void required(const char* key, auto& value, Range range = {}) { read(require(key), value, range); }

    template <class T>
    void optional(const char* key, T& value, Range range = {}, const std::type_identity_t<T>& = T{}) {
        always(key, value, range);
    }

    template <class T, class Describe>
    void requiredList(const char* key, std::vector<T>& list, Describe describeEntry) {
        const Node array = require(key);
        for (std::size_t index = 0, size = array.listSize({}); index < size; ++index) {
            const Node entry = array.entry(index);
            KeyReader reader(entry);
            describeEntry(reader, list.emplace_back());
            list.back().unknown = reader.unknownKeys();
        }
    }

    /// Fails if the key is missing.
    Node require(const char* key);
    /// The keys that nothing asked for. Fails if one is a missing key misspelt, which would silently give the default.
    UnknownKeys unknownKeys() const;

private:
    std::optional<Node> find(const char* key);
    void refuseMisspelling(std::string_view key) const;

    const Node& node_;
    std::vector<std::string_view> found_;
    std::vector<std::string_view> missing_;
};

template <class T>
void read(const Node& node, T& value, Range) {
    if constexpr (std::is_enum_v<T>) {
        value = static_cast<T>(node.keywordAmong(keywords<T>));
    } else {
        KeyReader reader(node);
        describe(reader, value);
        value.unknown = reader.unknownKeys();
    }
}

} // namespace warren::keys
