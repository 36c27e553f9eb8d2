#include "core/io/key_reader.h"

#include "core/io/spelling.h"
#include "core/problems/wording.h"

#include <algorithm>
#include <charconv>
#include <cmath>

namespace warren::keys {
namespace {

bool isWithin(const nlohmann::json& json, Range range) {
    return json.is_number() && json.get<double>() >= range.least && json.get<double>() <= range.greatest;
}

} // namespace

void Node::fail(const std::string& cause) const {
    JsonPath path;
    for (const Node* node = this; node->parent != nullptr; node = node->parent) {
        path.insert(path.begin(), node->parent->json.is_array() ? std::to_string(node->index) : std::string(node->key));
    }
    throw JsonFault(std::move(path), cause);
}

void Node::expect(bool holds, std::string_view wanted) const {
    if (!holds) {
        const std::string text = json.dump();
        const char* kind = json.is_array() ? "this list" : "this value";
        fail(fmt::format("must be {}, not {}", wanted, text.size() <= 40 ? text : kind));
    }
}

void Node::countPadding(std::size_t cells) const {
    constexpr std::size_t most = std::size_t{1} << 22U;
    const Node* root = this;
    while (root->parent != nullptr) {
        root = root->parent;
    }
    root->padding += cells;
    if (root->padding > most) {
        fail(fmt::format("the file's short rows leave out more than the limit of {} cells; write them in full", most));
    }
}

std::size_t Node::listSize(Range range) const {
    expect(json.is_array(), "a list in [ ]");
    if (static_cast<double>(json.size()) > range.greatest) {
        fail(fmt::format("has {} entries, and the limit is {}", json.size(), range.greatest));
    }
    return json.size();
}

std::size_t Node::keywordAmong(std::span<const std::string_view> words) const {
    const std::string word = json.is_string() ? folded(json.get_ref<const std::string&>()) : "";
    const auto match = std::ranges::find(words, word, folded);
    if (match == words.end()) {
        expect(false, listed(words, "or"));
    }
    return static_cast<std::size_t>(match - words.begin());
}

void read(const Node& node, bool& value, Range) {
    node.expect(node.json.is_boolean(), "true or false");
    value = node.json.get<bool>();
}

void read(const Node& node, int& value, Range range) {
    if (!isWithin(node.json, range) || std::trunc(node.json.get<double>()) != node.json.get<double>()) {
        node.expect(false, fmt::format("a whole number from {} to {}", range.least, range.greatest));
    }
    value = node.json.get<int>();
}

void read(const Node& node, double& value, Range range) {
    if (!isWithin(node.json, range)) {
        node.expect(false, fmt::format("a number from {} to {}", range.least, range.greatest));
    }
    value = node.json.get<double>();
}

void read(const Node& node, std::string& value, Range) {
    node.expect(node.json.is_string(), "text in quotes");
    value = node.json.get<std::string>();
}

void read(const Node& node, Seed& value, Range) {
    node.expect(node.json.is_number_unsigned(), "a whole number from 0 up");
    value = Seed{node.json.get<std::uint64_t>()};
}

void read(const Node& node, Point& value, Range) {
    node.expect(node.json.is_array() && node.json.size() == 2, "a tile such as [3, 0]");
    read(node.entry(0), value.x, Range{});
    read(node.entry(1), value.y, Range{});
}

void read(const Node& node, Colour& value, Range) {
    const std::string text = node.json.is_string() ? node.json.get<std::string>() : "";
    const char* end = text.data() + text.size();
    unsigned rgb = 0;
    node.expect(text.size() == 7 && text[0] == '#' && std::from_chars(text.data() + 1, end, rgb, 16).ptr == end,
                "a colour such as \"#3fb950\"");
    value = {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
             static_cast<std::uint8_t>(rgb)};
}

void read(const Node& node, Fields& value, Range) {
    node.expect(node.json.is_object(), "names and values in { }");
    for (const auto& field : node.json.items()) {
        const nlohmann::json& json = field.value();
        const Node member{json, &node, field.key()};
        if (json.is_boolean()) {
            value[field.key()] = json.get<bool>();
        } else if (json.is_number_integer()) {
            member.expect(!json.is_number_unsigned() || json.get<std::int64_t>() >= 0, "below 2^63");
            value[field.key()] = json.get<std::int64_t>();
        } else if (json.is_number()) {
            value[field.key()] = json.get<double>();
        } else {
            member.expect(json.is_string(), "text, a number, true or false");
            value[field.key()] = json.get<std::string>();
        }
    }
}

void read(const Node& node, Grid<Tile>& value, Range) {
    std::vector<std::string> rows;
    read(node, rows, tileCount);
    std::size_t width = 0;
    std::size_t written = 0;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        if (const std::size_t x = rows[y].find_first_not_of(tileCharacters); x != std::string::npos) {
            node.entry(y).fail(fmt::format("character {} of this row is not '#', '.', '~' or a space", x + 1));
        }
        width = std::max(width, rows[y].size());
        written += rows[y].size();
        if (width > limits::templateSide) {
            node.entry(y).fail(fmt::format("is {} tiles wide, and the limit is {}", width, limits::templateSide));
        }
    }
    node.countPadding(width * rows.size() - written);
    value = Grid<Tile>(Size{static_cast<int>(width), static_cast<int>(rows.size())});
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            value[{static_cast<int>(x), static_cast<int>(y)}] = static_cast<Tile>(tileCharacters.find(rows[y][x]));
        }
    }
}

void read(const Node& node, Sides& value, Range) {
    std::vector<Neighbour> neighbours;
    read(node, neighbours, Range{});
    unsigned bits = 0;
    for (const Neighbour neighbour : neighbours) {
        bits |= 1U << static_cast<unsigned>(neighbour);
    }
    value = static_cast<Sides>(bits);
}

void read(const Node& node, ArtLayer& value, Range) {
    ArtLayerText text;
    read(node, text, Range{});
    auto layer = layerOf(text);
    if (!layer) {
        const Node rows{node.json["tiles"], &node, "tiles"};
        rows.entry(layer.error().row).fail(layer.error().cause);
    }
    // Each cell that is written has one of these.
    std::size_t written = 0;
    for (const std::string& row : text.rows) {
        written += static_cast<std::size_t>(std::ranges::count(row, '.') + std::ranges::count(row, ','));
    }
    node.countPadding(layer->cells.cells().size() - written);
    value = std::move(*layer);
}

KeyReader::KeyReader(const Node& node) : node_(node) {
    node.expect(node.json.is_object(), "keys and values in { }");
}

std::optional<Node> KeyReader::find(const char* key) {
    const auto member = node_.json.find(key);
    (member == node_.json.end() ? missing_ : found_).emplace_back(key);
    if (member == node_.json.end() || member->is_null()) {
        return std::nullopt;
    }
    return Node{*member, &node_, key};
}

Node KeyReader::require(const char* key) {
    const auto member = find(key);
    if (!member) {
        refuseMisspelling(key);
        node_.fail(fmt::format("the key \"{}\" is missing", key));
    }
    return *member;
}

void KeyReader::refuseMisspelling(std::string_view key) const {
    for (const auto& member : node_.json.items()) {
        if (std::ranges::find(found_, member.key()) == found_.end() && isMisspelling(member.key(), key)) {
            Node{member.value(), &node_, member.key()}.fail(fmt::format("unknown key; did you mean \"{}\"?", key));
        }
    }
}

UnknownKeys KeyReader::unknownKeys() const {
    UnknownKeys unknown;
    if (found_.size() == node_.json.size()) {
        return unknown;
    }
    for (const std::string_view key : missing_) {
        refuseMisspelling(key);
    }
    for (const auto& member : node_.json.items()) {
        if (std::ranges::find(found_, member.key()) == found_.end()) {
            unknown[member.key()] = member.value().dump();
        }
    }
    return unknown;
}

} // namespace warren::keys
