#pragma once

#include "core/constraints/puzzle.h"
#include "core/problems/wording.h"

#include <set>

/// Phrases that tell of the doors of several templates at once.
namespace warren {

/// "1 tile", "1 or 2 tiles".
inline std::string lengthsInWords(const std::set<int>& lengths) {
    return fmt::format("{} {}", listed(lengths, "or"), lengths == std::set{1} ? "tile" : "tiles");
}

/// "plain", "'skull'".
inline std::string socketInWords(const std::optional<SocketId>& socket) {
    return socket ? fmt::format("{}", *socket) : "plain";
}

inline std::optional<SocketId> socketOf(const Project& project, SocketNumber number) {
    return number == SocketNumber::Plain ? std::nullopt
                                         : std::optional(project.sockets[static_cast<std::size_t>(number) - 1].id);
}

/// Each value that `read` gives for a port of the domain.
template <class Read>
auto amongPorts(const Domain& domain, Read read) {
    std::set<decltype(read(Port{}))> values;
    for (const Variant* variant : domain) {
        for (const Port& port : variant->ports) {
            values.insert(read(port));
        }
    }
    return values;
}

} // namespace warren
