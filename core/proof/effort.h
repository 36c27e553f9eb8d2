#pragma once

#include "core/layout/control.h"

#include <algorithm>

namespace warren {

/// Bounds reasoning by counted work, so that it ends alike on any machine. A unit is about one test of two rooms.
class Effort {
public:
    Effort(std::int64_t units, const Control& control) : left_(units), control_(&control) {}
    /// At most `units` of what `whole` has left; spending it spends the whole too.
    Effort(std::int64_t units, Effort& whole) : left_(units), control_(whole.control_), whole_(&whole) {}
    Effort(const Effort&) = delete;
    Effort& operator=(const Effort&) = delete;

    /// Whether work may go on.
    bool spend(std::integral auto units) {
        for (Effort* effort = this; effort != nullptr; effort = effort->whole_) {
            effort->left_ -= static_cast<std::int64_t>(units);
        }
        return !isSpent();
    }
    bool isSpent() const { return left_ <= 0 || (whole_ != nullptr ? whole_->isSpent() : control_->isCancelled()); }

private:
    std::int64_t left_;
    const Control* control_;
    Effort* whole_ = nullptr;
};

} // namespace warren
