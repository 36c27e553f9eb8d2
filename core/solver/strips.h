#pragma once

#include "core/geometry/box.h"

#include <bit>

namespace warren {

/// Finds the pieces near a place on a large floor. The floor is cut into columns and into rows, each with a bit for
/// every piece that reaches into it. The strips wrap round, so that they need no bounds.
class Strips {
public:
    Strips(std::size_t pieceCount, int roomSide)
        : stripBits_(static_cast<int>(std::bit_width(static_cast<unsigned>(roomSide * 3 / 4)))),
          words_((pieceCount + 63) / 64) {}

    /// Adds a piece, or takes it out again.
    void set(std::uint32_t piece, Box bounds, bool isThere) {
        const std::uint64_t bit = std::uint64_t{1} << piece % 64;
        const std::uint64_t value = isThere ? bit : 0;
        const auto change = [&](std::uint64_t& strip) { strip = (strip & ~bit) | value; };
        Word& word = words_[piece / 64];
        forEachStrip(stretchOf(bounds.left, bounds.right), [&](std::size_t strip) { change(word.columns[strip]); });
        forEachStrip(stretchOf(bounds.top, bounds.bottom), [&](std::size_t strip) { change(word.rows[strip]); });
    }

    /// Whether `holds` is true of every piece that might share more than an edge with `region`.
    template <class Holds>
    bool allNear(Box region, Holds holds) const {
        const Stretch columns = stretchOf(region.left, region.right);
        const Stretch rows = stretchOf(region.top, region.bottom);
        std::uint32_t first = 0;
        for (const Word& word : words_) {
            std::uint64_t near = unionOf(word.columns, columns);
            for (near &= near == 0 ? 0 : unionOf(word.rows, rows); near != 0; near &= near - 1) {
                if (!holds(first + static_cast<std::uint32_t>(std::countr_zero(near)))) {
                    return false;
                }
            }
            first += 64;
        }
        return true;
    }

private:
    static constexpr std::size_t stripCount = 64;
    using Axis = std::array<std::uint64_t, stripCount>;
    /// The strips of 64 pieces.
    struct Word {
        Axis columns{};
        Axis rows{};
    };
    struct Stretch {
        unsigned first = 0;
        unsigned count = 0;
    };

    Stretch stretchOf(int least, int greatest) const {
        const int first = least >> stripBits_;
        return {static_cast<unsigned>(first),
                static_cast<unsigned>(std::min(((greatest - 1) >> stripBits_) - first + 1, int{stripCount}))};
    }
    /// Some strips are visited twice, which spares most stretches a loop.
    template <class Visit>
    static void forEachStrip(Stretch stretch, Visit visit) {
        visit(stretch.first % stripCount);
        visit((stretch.first + stretch.count / 2) % stripCount);
        visit((stretch.first + stretch.count - 1) % stripCount);
        for (unsigned strip = 1; stretch.count > 3 && strip + 1 < stretch.count; ++strip) {
            visit((stretch.first + strip) % stripCount);
        }
    }
    static std::uint64_t unionOf(const Axis& axis, Stretch stretch) {
        std::uint64_t pieces = 0;
        forEachStrip(stretch, [&](std::size_t strip) { pieces |= axis[strip]; });
        return pieces;
    }

    int stripBits_;
    std::vector<Word> words_;
};

} // namespace warren
