#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>

namespace warren {

/// A step is one try at one room, so a budget gives the same result on any machine.
enum class Steps : std::uint64_t {};

struct Progress {
    /// Of the floor being laid out.
    std::size_t floor = 0;
    std::size_t roomsPlaced = 0;
    std::size_t roomCount = 0;
};

/// How a caller watches and bounds blocking work.
struct Control {
    /// Set it from any thread to stop the work soon.
    const std::atomic<bool>* cancelled = nullptr;
    /// Called on the working thread, about once a millisecond, and so never for an easy floor.
    std::function<void(const Progress&)> onProgress;
    /// For each floor. The default grows with the floor's size.
    std::optional<Steps> budget;
    /// Whether a search that fails is followed by a hunt for a proof, which can take longer than the search.
    bool seeksProof = true;
    /// How many a hard seed may use, the caller's among them. The result does not depend on it.
    unsigned threads = 1;

    bool isCancelled() const { return cancelled != nullptr && cancelled->load(std::memory_order_relaxed); }
};

} // namespace warren
