#pragma once

#include "core/io/project_keys.h"
#include "core/io/spelling.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

/// Model values as JSON, for every file that Warren writes.
namespace warren::keys {

using OrderedJson = nlohmann::ordered_json;

template <class T>
OrderedJson toJson(const T& value);

template <class Tag>
OrderedJson toJson(const Id<Tag>& id) {
    return id.text();
}
inline OrderedJson toJson(const Seed& seed) {
    return static_cast<std::uint64_t>(seed);
}
inline OrderedJson toJson(const Point& point) {
    return OrderedJson::array({point.x, point.y});
}
inline OrderedJson toJson(const Colour& c) {
    return fmt::format("#{:02x}{:02x}{:02x}", c.red, c.green, c.blue);
}

inline OrderedJson toJson(const Fields& fields) {
    OrderedJson object = OrderedJson::object();
    for (const auto& [name, value] : fields) {
        object[name] = std::visit([](const auto& typed) { return OrderedJson(typed); }, value);
    }
    return object;
}

inline OrderedJson toJson(const Grid<Tile>& tiles) {
    OrderedJson rows = OrderedJson::array();
    for (int y = 0; y < tiles.height(); ++y) {
        std::string row;
        for (int x = 0; x < tiles.width(); ++x) {
            row += tileCharacters[static_cast<std::size_t>(tiles[{x, y}])];
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

inline OrderedJson toJson(const Sides& sides) {
    OrderedJson words = OrderedJson::array();
    for (std::size_t bit = 0; bit < keywords<Neighbour>.size(); ++bit) {
        if ((static_cast<unsigned>(sides) >> bit & 1U) != 0) {
            words.push_back(keywords<Neighbour>[bit]);
        }
    }
    return words;
}

inline OrderedJson toJson(const ArtLayer& layer) {
    return toJson(textOf(layer));
}

template <class T>
OrderedJson toJson(const Shared<T>& value) {
    return toJson(*value);
}

template <class T>
OrderedJson toJson(const std::optional<T>& value) {
    return value ? toJson(*value) : OrderedJson();
}

template <class T>
OrderedJson toJson(const std::vector<T>& list) {
    OrderedJson array = OrderedJson::array();
    for (const T& entry : list) {
        array.push_back(toJson(entry));
    }
    return array;
}

/// Writes the keys that `describe` lists for one object.
class KeyWriter {
public:
    template <class Owner, class Describe>
    static OrderedJson write(const Owner& owner, Describe describeKeys) {
        KeyWriter writer(owner.unknown);
        describeKeys(writer, owner);
        for (const auto& [key, text] : owner.unknown) {
            writer.object_.emplace(key, OrderedJson::parse(text));
        }
        return std::move(writer.object_);
    }

    void always(const char* key, const auto& value, Range = {}) { object_[key] = toJson(value); }
    void required(const char* key, const auto& value, Range = {}) { always(key, value); }

    template <class T>
    void optional(const char* key, const T& value, Range = {}, const std::type_identity_t<T>& omitted = T{}) {
        // Left out, the key would be taken from an unknown key of its name, or one like it refused as a misspelling.
        const auto resembles = [&](const auto& entry) { return isMisspelling(entry.first, key); };
        if (value != omitted || std::ranges::any_of(unknown_, resembles)) {
            always(key, value);
        }
    }

    template <class T, class Describe>
    void requiredList(const char* key, const std::vector<T>& list, Describe describeEntry) {
        OrderedJson& array = object_[key] = OrderedJson::array();
        for (const T& entry : list) {
            array.push_back(write(entry, describeEntry));
        }
    }

private:
    explicit KeyWriter(const UnknownKeys& unknown) : unknown_(unknown) {}

    const UnknownKeys& unknown_;
    OrderedJson object_ = OrderedJson::object();
};

template <class T>
OrderedJson toJson(const T& value) {
    if constexpr (std::is_enum_v<T>) {
        return keywordOf(value);
    } else if constexpr (std::is_arithmetic_v<T> || std::is_same_v<T, std::string>) {
        return value;
    } else {
        return KeyWriter::write(value, [](auto& writer, const T& object) { describe(writer, object); });
    }
}

} // namespace warren::keys
