#include "core/numbering/order_search.h"

namespace warren {

std::vector<std::uint32_t> improvedOrder(const MoveGraph& /*graph*/, const std::vector<std::uint32_t>& order,
                                         int /*window*/, const Control& /*control*/) {
    return order;
}

} // namespace warren
