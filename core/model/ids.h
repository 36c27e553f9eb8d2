#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>

namespace warren {

/// The name by which a project refers to one kind of thing. It is also the name that the designer sees.
template <class Tag>
class Id {
public:
    Id() = default;
    explicit Id(std::string text) : text_(std::move(text)) {}

    const std::string& text() const { return text_; }
    bool empty() const { return text_.empty(); }

    friend bool operator==(const Id&, const Id&) = default;
    friend std::strong_ordering operator<=>(const Id& a, const Id& b) { return a.text_.compare(b.text_) <=> 0; }

private:
    std::string text_;
};

using SocketId = Id<struct SocketTag>;
using ItemId = Id<struct ItemTag>;
using TemplateId = Id<struct TemplateTag>;
using SetId = Id<struct SetTag>;
using FloorId = Id<struct FloorTag>;
/// Unique within a floor.
using RoomId = Id<struct RoomTag>;
/// Unique within a floor.
using ConnectionId = Id<struct ConnectionTag>;

enum class Seed : std::uint64_t {};

/// `wanted` if it is free, or else the first free one of `wanted_2`, `wanted_3` and so on.
template <class IsTaken>
std::string freeName(const std::string& wanted, IsTaken isTaken) {
    std::string name = wanted;
    for (int number = 2; isTaken(name); ++number) {
        name = wanted + '_' + std::to_string(number);
    }
    return name;
}

} // namespace warren

template <class Tag>
struct std::hash<warren::Id<Tag>> {
    std::size_t operator()(const warren::Id<Tag>& id) const noexcept { return std::hash<std::string>{}(id.text()); }
};
