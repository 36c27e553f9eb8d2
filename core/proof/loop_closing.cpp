#include "core/proof/arguments.h"

#include <bit>
#include <set>

namespace warren {
namespace {

/// A set of offsets, each coordinate modulo a power of two. While offsets stay below it the set is exact; beyond,
/// it only grows, and still tells odd from even at every scale.
class OffsetSet {
public:
    static constexpr int leastSide = 64;
    static constexpr int greatestSide = 512;

    explicit OffsetSet(int side) : side_(side), words_(static_cast<std::size_t>(side / leastSide)) {}

    bool empty() const { return bits_.empty(); }
    bool hasZero() const { return !empty() && (bits_[0] & 1U) != 0; }
    void addZero() { rowAt(0)[0] |= 1U; }

    /// Adds every sum of an offset of `other` and one of `shifts`. Returns the work done.
    std::size_t addSums(const OffsetSet& other, Box shifts) {
        const int width = std::min(shifts.width(), side_);
        const int height = std::min(shifts.height(), side_);
        std::size_t rows = 0;
        for (int y = 0; y < side_; ++y) {
            const std::uint64_t* source = &other.bits_[static_cast<std::size_t>(y) * words_];
            if (std::all_of(source, source + words_, [](std::uint64_t word) { return word == 0; })) {
                continue;
            }
            Row row{};
            addRotated(row, source, shifts.left);
            for (int covered = 1; covered < width; covered *= 2) {
                const Row copy = row;
                addRotated(row, copy.data(), std::min(covered, width - covered));
            }
            for (int down = 0; down < height; ++down) {
                std::uint64_t* target = rowAt(y + shifts.top + down);
                std::transform(target, target + words_, row.begin(), target, std::bit_or{});
            }
            ++rows;
        }
        const auto perRow =
            static_cast<std::size_t>(height) + 2 * static_cast<std::size_t>(std::bit_width(unsigned(width)));
        return words_ * (static_cast<std::size_t>(side_) / 2 + rows * perRow) / 3;
    }

private:
    using Row = std::array<std::uint64_t, greatestSide / leastSide>;

    std::size_t wrapped(int coordinate) const { return static_cast<std::size_t>(coordinate & (side_ - 1)); }

    std::uint64_t* rowAt(int y) {
        if (empty()) {
            bits_.resize(static_cast<std::size_t>(side_) * words_);
        }
        return &bits_[wrapped(y) * words_];
    }

    void addRotated(Row& target, const std::uint64_t* source, int by) const {
        const std::size_t whole = wrapped(by) / leastSide;
        const std::size_t bits = wrapped(by) % leastSide;
        for (std::size_t word = 0; word < words_; ++word) {
            target[(word + whole) & (words_ - 1)] |= source[word] << bits;
            target[(word + whole + 1) & (words_ - 1)] |= bits == 0 ? 0 : source[word] >> (leastSide - bits);
        }
    }

    int side_;
    std::size_t words_;
    std::vector<std::uint64_t> bits_;
};

/// A way through a room or a corridor: the port types to enter and leave by, and the shift from door to door.
using Crossing = std::tuple<std::uint32_t, std::uint32_t, Box>;
using Crossings = std::set<Crossing>;

Crossings crossingsOfRoom(const Puzzle& puzzle, std::uint32_t room, std::uint32_t inEdge, std::uint32_t outEdge,
                          Effort& effort) {
    Crossings crossings;
    for (const Variant* variant : puzzle.domainOf(room)) {
        if (!effort.spend(8 * variant->ports.size() * variant->ports.size())) {
            break;
        }
        for (const Port& in : variant->ports) {
            for (const Port& out : variant->ports) {
                if ((&in != &out || in.capacity() > 1) &&
                    puzzle.ruleOf(inEdge).allows(in, puzzle.endOf(inEdge, room)) &&
                    puzzle.ruleOf(outEdge).allows(out, puzzle.endOf(outEdge, room))) {
                    crossings.emplace(in.type, out.type, differences(out.starts, in.starts));
                }
            }
        }
    }
    return crossings;
}

Crossings crossingsOfCorridor(const LinkRule& rule, End start) {
    Crossings crossings;
    for (const Facing facing : allFacings) {
        for (const Passage& passage : rule.passages(start, facing)) {
            crossings.emplace(passage.near.type, passage.far.type, passage.shift);
        }
    }
    return crossings;
}

/// Walks round from a door of one type, keeping for each type of door the places where the last door may be.
bool comesBack(const Kit& kit, const std::vector<Crossings>& pieces, std::uint32_t startType, int side,
               Effort& effort) {
    const std::vector<Port>& types = kit.portTypes();
    std::map<std::uint32_t, OffsetSet> reached{{startType, OffsetSet(side)}};
    reached.at(startType).addZero();
    for (const Crossings& piece : pieces) {
        std::map<std::uint32_t, OffsetSet> next;
        for (const auto& [in, out, shifts] : piece) {
            for (const auto& [type, offsets] : reached) {
                if (types[type].facing == opposite(types[in].facing) && kit.match(types[type], types[in]) &&
                    !effort.spend(next.try_emplace(out, side).first->second.addSums(offsets, shifts))) {
                    return false;
                }
            }
        }
        reached = std::move(next);
    }
    return reached.contains(startType) && reached.at(startType).hasZero();
}

} // namespace

Finding argueLoop(const ProofSite& site, const Part& loop, Effort& effort) {
    const Puzzle& puzzle = site.puzzle();
    std::vector<Crossings> pieces;
    std::uint32_t inEdge = *site.edgeBetween(loop.back(), loop.front());
    for (std::size_t position = 0; position < loop.size() && !effort.isSpent(); ++position) {
        const std::uint32_t room = loop[position];
        const std::uint32_t outEdge = *site.edgeBetween(room, loop[(position + 1) % loop.size()]);
        pieces.push_back(crossingsOfRoom(puzzle, room, std::exchange(inEdge, outEdge), outEdge, effort));
        if (!puzzle.ruleOf(outEdge).isDirect()) {
            pieces.push_back(crossingsOfCorridor(puzzle.ruleOf(outEdge), puzzle.endOf(outEdge, room)));
        }
    }
    if (effort.isSpent()) {
        return {Standing::Undecided};
    }
    int reach = 0;
    for (const Crossings& piece : pieces) {
        int longest = 0;
        for (const auto& [in, out, shifts] : piece) {
            longest = std::max({longest, -shifts.left, -shifts.top, shifts.right, shifts.bottom});
        }
        reach += longest;
    }
    std::set<std::uint32_t> startTypes;
    for (const auto& [in, out, shifts] : pieces.back()) {
        startTypes.insert(out);
    }
    const auto exactSide = static_cast<int>(std::bit_ceil(static_cast<unsigned>(reach) + 1));
    for (const int side : std::set{OffsetSet::leastSide, std::max(exactSide, OffsetSet::leastSide)}) {
        const auto closes = [&](std::uint32_t type) { return comesBack(*puzzle.kit, pieces, type, side, effort); };
        if (side <= OffsetSet::greatestSide && std::ranges::none_of(startTypes, closes)) {
            if (!effort.isSpent()) {
                return {Standing::Impossible, loop};
            }
            // The exact pass is a bonus, which only short or rigid loops can afford.
            return {side == OffsetSet::leastSide ? Standing::Undecided : Standing::Unproved};
        }
    }
    return {};
}

} // namespace warren
