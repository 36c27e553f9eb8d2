#pragma once

#include "core/extension/registry.h"
#include "core/problems/problem.h"

namespace warren {

/// 0 is a door with no socket; the project's sockets follow from 1.
enum class SocketNumber : std::uint16_t { Plain };

/// Which sockets fit, settled once so that the search never calls a plugin.
class SocketTable {
public:
    SocketTable(const std::vector<Socket>& sockets, const Registry& registry);

    /// An id that the project lacks counts as no socket; validation reports it.
    SocketNumber numberOf(const std::optional<SocketId>& id) const;
    bool fit(SocketNumber a, SocketNumber b) const {
        return fits_[static_cast<std::size_t>(a) * size_ + static_cast<std::size_t>(b)] != 0;
    }
    /// Missing rules, and pairs that disagree.
    const Problems& errors() const { return errors_; }

private:
    std::map<SocketId, SocketNumber> numbers_;
    std::size_t size_;
    std::vector<std::uint8_t> fits_;
    Problems errors_;
};

/// What `own` alone says of `other`, which is null for a door with no socket.
SocketAnswer askSocket(const Socket& own, const Socket* other, const Registry& registry);

} // namespace warren
