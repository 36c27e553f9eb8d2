#include "core/import/words.h"

#include "core/io/spelling.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace warren {
namespace {

std::vector<std::string> wordsOf(std::string_view name) {
    std::vector<std::string> words(1);
    bool followsLower = false;
    for (const char letter : name) {
        const bool isUpper = letter >= 'A' && letter <= 'Z';
        const bool isLower = letter >= 'a' && letter <= 'z';
        if (isUpper ? followsLower : !isLower) {
            words.emplace_back();
        }
        if (isUpper || isLower) {
            words.back() += keys::folded({&letter, 1});
        }
        followsLower = isLower;
    }
    return words;
}

} // namespace

bool hasWord(std::string_view name, std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(wordsOf(name), [&](std::string_view own) {
        return std::ranges::any_of(words, [&](std::string_view word) {
            return own == word || (own.ends_with('s') && own.substr(0, own.size() - 1) == word);
        });
    });
}

bool namesCollision(std::string_view name) {
    return hasWord(name, {"collision", "collider", "collide", "collidable", "solid"});
}

bool namesWall(std::string_view name) {
    return namesCollision(name) || hasWord(name, {"wall", "block", "blocked", "blocking", "obstacle", "platform"});
}

bool namesFloor(std::string_view name) {
    return hasWord(name, {"floor", "ground", "walkable"});
}

bool namesPit(std::string_view name) {
    return hasWord(name, {"pit", "hole", "chasm", "water", "lava"});
}

bool namesDoor(std::string_view name) {
    return hasWord(name, {"door", "doorway", "entrance", "entry", "exit", "gate", "socket", "connector"});
}

bool namesOverhead(std::string_view name) {
    return hasWord(name, {"above", "overhead", "foreground", "roof", "canopy"});
}

bool saysSolid(const Fields& properties) {
    return std::ranges::any_of(properties, [&](const auto& property) {
        const std::string value = keys::folded(propertyText(properties, property.first));
        return namesWall(property.first) ? value == "true" || value == "1"
                                         : hasWord(property.first, {"walkable", "passable"}) && value == "false";
    });
}

const FieldValue* findProperty(const Fields& properties, std::string_view name) {
    const auto property =
        std::ranges::find(properties, keys::folded(name), [](const auto& each) { return keys::folded(each.first); });
    return property == properties.end() ? nullptr : &property->second;
}

std::string propertyText(const Fields& properties, std::string_view name) {
    const FieldValue* value = findProperty(properties, name);
    return value == nullptr ? "" : std::visit([](const auto& typed) { return fmt::format("{}", typed); }, *value);
}

} // namespace warren
