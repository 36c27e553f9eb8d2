#pragma once

#include <cstdint>
#include <vector>

namespace warren {

/// Gives each of several takers a slot that suits it, moving earlier takers aside where that helps.
class Matching {
public:
    explicit Matching(std::size_t slotCount) : takerOf_(slotCount, nobody) {}

    /// `suits(taker, slot)`. After a failure, `contested` tells which takers compete for too few slots.
    template <class Suits>
    bool add(std::size_t taker, const Suits& suits) {
        tried_.assign(takerOf_.size(), false);
        return seat(taker, suits);
    }

    /// The takers, other than the one that failed, that hold every slot which it or they could take.
    std::vector<std::size_t> contested() const {
        std::vector<std::size_t> takers;
        for (std::size_t slot = 0; slot < takerOf_.size(); ++slot) {
            if (tried_[slot]) {
                takers.push_back(takerOf_[slot]);
            }
        }
        return takers;
    }

private:
    static constexpr std::size_t nobody = SIZE_MAX;

    template <class Suits>
    bool seat(std::size_t taker, const Suits& suits) {
        for (std::size_t slot = 0; slot < takerOf_.size(); ++slot) {
            if (takerOf_[slot] == nobody && suits(taker, slot)) {
                takerOf_[slot] = taker;
                return true;
            }
        }
        for (std::size_t slot = 0; slot < takerOf_.size(); ++slot) {
            if (!tried_[slot] && suits(taker, slot)) {
                tried_[slot] = true;
                if (seat(takerOf_[slot], suits)) {
                    takerOf_[slot] = taker;
                    return true;
                }
            }
        }
        return false;
    }

    std::vector<std::size_t> takerOf_;
    std::vector<bool> tried_;
};

} // namespace warren
