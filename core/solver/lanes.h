#pragma once

#include "core/geometry/box.h"

#include <simde/x86/sse2.h>

#include <utility>

namespace warren {

/// Eight 16-bit numbers that are worked on at once. SIMDe maps it to the vector instructions that every processor of
/// the target has, or to plain loops, with the same results.
class Lanes {
public:
    static constexpr std::size_t count = 8;

    explicit Lanes(int each = 0) : bits_(simde_mm_set1_epi16(static_cast<std::int16_t>(each))) {}
    static Lanes load(const std::int16_t* first) {
        return Lanes(simde_mm_loadu_si128(static_cast<const void*>(first)));
    }
    /// Each of the box's edges in all lanes: left, top, right and bottom.
    static std::array<Lanes, 4> edgesOf(const Box& box) {
        const simde__m128i wide = simde_mm_loadu_si128(static_cast<const void*>(&box));
        const simde__m128i twice = simde_mm_shufflehi_epi16(simde_mm_shufflelo_epi16(wide, 0xa0), 0xa0);
        return {Lanes(simde_mm_shuffle_epi32(twice, 0x00)), Lanes(simde_mm_shuffle_epi32(twice, 0x55)),
                Lanes(simde_mm_shuffle_epi32(twice, 0xaa)), Lanes(simde_mm_shuffle_epi32(twice, 0xff))};
    }

    friend Lanes operator+(Lanes a, Lanes b) { return Lanes(simde_mm_add_epi16(a.bits_, b.bits_)); }
    friend Lanes operator-(Lanes a, Lanes b) { return Lanes(simde_mm_sub_epi16(a.bits_, b.bits_)); }
    friend Lanes operator&(Lanes a, Lanes b) { return Lanes(simde_mm_and_si128(a.bits_, b.bits_)); }
    friend Lanes operator^(Lanes a, Lanes b) { return Lanes(simde_mm_xor_si128(a.bits_, b.bits_)); }
    /// All bits are set in the lanes where it holds.
    friend Lanes operator>(Lanes a, Lanes b) { return Lanes(simde_mm_cmpgt_epi16(a.bits_, b.bits_)); }
    friend Lanes max(Lanes a, Lanes b) { return Lanes(simde_mm_max_epi16(a.bits_, b.bits_)); }
    friend Lanes min(Lanes a, Lanes b) { return Lanes(simde_mm_min_epi16(a.bits_, b.bits_)); }

    /// The greatest lane of each, none being below 0.
    friend std::pair<int, int> greatestOfEach(Lanes a, Lanes b) {
        simde__m128i both =
            simde_mm_max_epi16(simde_mm_unpacklo_epi16(a.bits_, b.bits_), simde_mm_unpackhi_epi16(a.bits_, b.bits_));
        both = simde_mm_max_epi16(both, simde_mm_shuffle_epi32(both, 0x4e));
        const int packed = simde_mm_cvtsi128_si32(simde_mm_max_epi16(both, simde_mm_shuffle_epi32(both, 0xb1)));
        return {packed & 0xffff, packed >> 16};
    }
    /// Of lanes that are not below 0.
    int sum() const {
        simde__m128i sums = simde_mm_madd_epi16(bits_, simde_mm_set1_epi16(1));
        sums = simde_mm_add_epi32(sums, simde_mm_shuffle_epi32(sums, 0x4e));
        return simde_mm_cvtsi128_si32(simde_mm_add_epi32(sums, simde_mm_shuffle_epi32(sums, 0xb1)));
    }
    /// A bit for each lane of a comparison.
    unsigned bits() const {
        return static_cast<unsigned>(simde_mm_movemask_epi8(simde_mm_packs_epi16(bits_, simde_mm_setzero_si128())));
    }
    /// Stops at the greatest value.
    Lanes plusUpToLimit(Lanes more) const { return Lanes(simde_mm_adds_epi16(bits_, more.bits_)); }

private:
    explicit Lanes(simde__m128i bits) : bits_(bits) {}

    simde__m128i bits_;
};

} // namespace warren
