#pragma once

#include "core/geometry/point.h"
#include "core/model/fields.h"

#include <map>
#include <string_view>
#include <vector>

/// Godot's text format for scenes and resources.
namespace warren::godot {

/// A value as Godot spells it. Text gets into a file only through `literalOf`, which quotes it.
struct Value {
    std::string spelling;
};

Value literalOf(bool value);
Value literalOf(std::int64_t value);
Value literalOf(int value);
Value literalOf(double value);
Value literalOf(std::string_view text);
Value literalOf(const char* text);
Value literalOf(Point point);
Value literalOf(Size size);
Value literalOf(const Fields& fields);
Value literalOf(const std::vector<std::string>& texts);
inline Value literalOf(Value value) {
    return value;
}
Value vectorOf(double x, double y);
Value vectorsOf(const std::vector<Point>& points, int scale = 1);
Value nodePathOf(std::string_view path);

/// An untyped array.
template <class T>
Value arrayOf(const std::vector<T>& entries) {
    std::string spelling = "[ ";
    for (const T& entry : entries) {
        spelling.append(&entry == entries.data() ? "" : ", ").append(literalOf(entry).spelling);
    }
    return {spelling + " ]"};
}

/// Godot 3 has no sub-resources here, and none of the values that are spelt `Vector2i` or `Packed...`.
enum class Version : std::uint8_t { Three, Four };

/// Sections go in the order that Godot wants, whatever the order of the calls. `set` adds to the latest one.
class SceneText {
public:
    explicit SceneText(Version version = Version::Four) : version_(version) {}

    /// The path is from this file's folder, or starts with "res://". Asking again gives the same reference.
    Value external(std::string_view type, const std::string& path);
    Value beginSubResource(std::string_view type, std::string_view id);
    void beginResource();
    /// The root has no parent, and its children have ".".
    void beginNode(std::string_view name, std::string_view type, std::string_view parent = {});
    /// `nodeProperty` names a property that will be set to a path, and that holds the node itself.
    void beginInstance(std::string_view name, const Value& scene, std::string_view parent,
                       std::string_view nodeProperty = {});

    void set(std::string_view key, Value value);
    template <class T>
    void set(std::string_view key, const T& value) {
        set(key, literalOf(value));
    }

    std::string asScene() const;
    std::string asResource(std::string_view type) const;

private:
    std::string headerEnd() const;
    std::string after(std::string opening) const;

    Version version_;
    std::map<std::string, std::size_t> externalIds_;
    std::string externals_;
    std::string subResources_;
    /// Tile layers run to megabytes, so they are kept as pieces until the end.
    std::vector<std::string> earlierBody_;
    std::string body_;
    bool isInSubResource_ = false;
};

} // namespace warren::godot
