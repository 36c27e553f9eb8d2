#pragma once

#include "core/model/fields.h"
#include "core/model/ids.h"

#include <optional>
#include <vector>

namespace warren {

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;

    friend bool operator==(Colour, Colour) = default;
};

/// Tells sockets apart without their colour.
enum class SocketSymbol : std::uint8_t { Circle, Triangle, Square, Diamond, Star, Cross, Moon, Skull };

/// What a socket fits, in place of "the same socket".
struct SocketRule {
    /// The id of a plugin's rule. When it is set, that rule answers and the rest is not read.
    std::string plugin;
    std::vector<SocketId> fits;
    /// Fits every socket, listed or not.
    bool fitsAny = false;
    /// Fits a door that has no socket.
    bool fitsPlain = false;
    UnknownKeys unknown;

    friend bool operator==(const SocketRule&, const SocketRule&) = default;
};

struct Socket {
    SocketId id;
    Colour colour{0x3f, 0xb9, 0x50};
    SocketSymbol symbol = SocketSymbol::Circle;
    std::optional<SocketRule> rule;
    UnknownKeys unknown;

    friend bool operator==(const Socket&, const Socket&) = default;
};

} // namespace warren
