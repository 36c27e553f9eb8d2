#include "core/export/godot_text.h"

#include <fmt/format.h>
#include <utility>

namespace warren::godot {
namespace {

template <class List, class Spell>
std::string commaSeparated(const List& list, Spell spell) {
    std::string text;
    for (const auto& entry : list) {
        text.append(text.empty() ? "" : ", ").append(spell(entry));
    }
    return text;
}

std::string inQuotes(std::string_view text) {
    return literalOf(text).spelling;
}

} // namespace

Value literalOf(bool value) {
    return {value ? "true" : "false"};
}

Value literalOf(std::int64_t value) {
    return {std::to_string(value)};
}

Value literalOf(int value) {
    return {std::to_string(value)};
}

Value literalOf(double value) {
    const std::string digits = fmt::format("{}", value);
    return {digits.find_first_of(".en") == std::string::npos ? digits + ".0" : digits};
}

Value literalOf(std::string_view text) {
    std::string spelling = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') {
            spelling.append({'\\', letter});
        } else if (letter == '\0') {
            // Godot's strings cannot hold it.
            spelling += "\xef\xbf\xbd";
        } else if (static_cast<unsigned char>(letter) < ' ') {
            spelling += fmt::format("\\u{:04x}", static_cast<int>(letter));
        } else {
            spelling += letter;
        }
    }
    return {spelling + '"'};
}

Value literalOf(const char* text) {
    return literalOf(std::string_view(text));
}

Value literalOf(Point point) {
    return {fmt::format("Vector2i({}, {})", point.x, point.y)};
}

Value literalOf(Size size) {
    return literalOf(Point{size.width, size.height});
}

Value literalOf(const Fields& fields) {
    const auto spell = [](const Fields::value_type& field) {
        const Value value = std::visit([](const auto& each) { return literalOf(each); }, field.second);
        return inQuotes(field.first) + ": " + value.spelling;
    };
    return {'{' + commaSeparated(fields, spell) + '}'};
}

Value literalOf(const std::vector<std::string>& texts) {
    return {fmt::format("PackedStringArray({})", commaSeparated(texts, inQuotes))};
}

Value vectorOf(double x, double y) {
    return {fmt::format("Vector2({}, {})", x, y)};
}

Value vectorsOf(const std::vector<Point>& points, int scale) {
    const auto spell = [&](Point point) { return fmt::format("{}, {}", point.x * scale, point.y * scale); };
    return {fmt::format("PackedVector2Array({})", commaSeparated(points, spell))};
}

Value nodePathOf(std::string_view path) {
    return {fmt::format("NodePath({})", inQuotes(path))};
}

Value SceneText::external(std::string_view type, const std::string& path) {
    const auto [entry, isNew] = externalIds_.try_emplace(path, externalIds_.size() + 1);
    const std::string id = fmt::format(fmt::runtime(version_ == Version::Three ? "{}" : "\"{}\""), entry->second);
    if (isNew) {
        externals_ += fmt::format("[ext_resource type=\"{}\" path={} id={}]\n", type, inQuotes(path), id);
    }
    return {fmt::format("ExtResource({})", id)};
}

Value SceneText::beginSubResource(std::string_view type, std::string_view id) {
    isInSubResource_ = true;
    subResources_ += fmt::format("\n[sub_resource type=\"{}\" id=\"{}\"]\n", type, id);
    return {fmt::format("SubResource(\"{}\")", id)};
}

void SceneText::beginResource() {
    isInSubResource_ = false;
    body_ += "\n[resource]\n";
}

void SceneText::beginNode(std::string_view name, std::string_view type, std::string_view parent) {
    isInSubResource_ = false;
    body_ += fmt::format("\n[node name={} type=\"{}\"{}]\n", inQuotes(name), type,
                         parent.empty() ? "" : " parent=" + inQuotes(parent));
}

void SceneText::beginInstance(std::string_view name, const Value& scene, std::string_view parent,
                              std::string_view nodeProperty) {
    isInSubResource_ = false;
    const std::string nodePaths =
        nodeProperty.empty() ? "" : fmt::format(" node_paths=PackedStringArray({})", inQuotes(nodeProperty));
    body_ += fmt::format("\n[node name={} parent={}{} instance={}]\n", inQuotes(name), inQuotes(parent), nodePaths,
                         scene.spelling);
}

void SceneText::set(std::string_view key, Value value) {
    std::string& text = (isInSubResource_ ? subResources_ : body_).append(key).append(" = ");
    constexpr std::size_t tooLongToCopy = 4096;
    if (!isInSubResource_ && value.spelling.size() > tooLongToCopy) {
        earlierBody_.push_back(std::exchange(body_, {}));
        earlierBody_.push_back(std::move(value.spelling));
    } else {
        text += value.spelling;
    }
    text += '\n';
}

std::string SceneText::after(std::string opening) const {
    opening += headerEnd() + externals_ + subResources_;
    std::size_t size = opening.size() + body_.size();
    for (const std::string& piece : earlierBody_) {
        size += piece.size();
    }
    opening.reserve(size);
    for (const std::string& piece : earlierBody_) {
        opening += piece;
    }
    opening += body_;
    return opening;
}

std::string SceneText::asScene() const {
    return after("[gd_scene ");
}

std::string SceneText::asResource(std::string_view type) const {
    return after(fmt::format("[gd_resource type=\"{}\" ", type));
}

std::string SceneText::headerEnd() const {
    // Godot 3 measures the progress of a background load by the steps.
    return version_ == Version::Three ? fmt::format("load_steps={} format=2]\n\n", externalIds_.size() + 1)
                                      : "format=3]\n\n";
}

} // namespace warren::godot
