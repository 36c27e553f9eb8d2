#pragma once

#include "core/model/ids.h"

#include <pcg_random.hpp>

#include <span>
#include <string_view>
#include <utility>

namespace warren {

/// A seed for a separate stream, so that what one part draws never shifts what another gets.
constexpr Seed derivedSeed(Seed seed, std::uint64_t stream) {
    std::uint64_t mixed = static_cast<std::uint64_t>(seed) * 0xd1342543de82ef95U + (stream + 1) * 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
    return Seed{mixed ^ (mixed >> 31U)};
}

constexpr Seed derivedSeed(Seed seed, std::string_view stream) {
    for (const char letter : stream) {
        seed = derivedSeed(seed, static_cast<unsigned char>(letter));
    }
    return seed;
}

/// The only source of chance in Warren: the standard distributions and shuffle differ between libraries.
/// Draw once per statement, because compilers order function arguments differently.
class Random {
public:
    explicit Random(Seed seed) : engine_(static_cast<std::uint64_t>(derivedSeed(seed, 0U))) {}

    /// From 0 to `count` - 1. `count` must be above 0 and fit 32 bits.
    template <std::integral Count>
    Count below(Count count) {
        return static_cast<Count>((std::uint64_t{engine_()} * static_cast<std::uint32_t>(count)) >> 32U);
    }
    int between(int least, int greatest) { return least + below(greatest - least + 1); }
    /// At least 0 and below 1.
    double fraction() { return engine_() * 0x1p-32; }
    bool chance(double probability) { return fraction() < probability; }

    template <class List>
    const auto& pick(const List& list) {
        return list[below(std::size(list))];
    }

    template <class List>
    void shuffle(List& list) {
        for (std::size_t left = std::size(list); left > 1; --left) {
            std::swap(list[left - 1], list[below(left)]);
        }
    }

private:
    pcg32_fast engine_;
};

} // namespace warren
