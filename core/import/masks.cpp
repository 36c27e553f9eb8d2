#include "core/import/masks.h"

#include "core/shape/outline.h"

#include <utility>

namespace warren {
namespace {

/// The cells outside `barrier` that cannot be reached from the edge without crossing `dam`.
CellMask shutIn(const CellMask& barrier, const CellMask& dam) {
    CellMask inside(barrier.size(), 1);
    const Box middle = barrier.box().grown(-1);
    for (const Point cell : barrier.box().points()) {
        if (barrier[cell] != 0) {
            inside[cell] = 0;
        } else if (!middle.contains(cell)) {
            floodFrom(cell, [&](Point next) {
                return inside.contains(next) && dam[next] == 0 && std::exchange(inside[next], 0) != 0;
            });
        }
    }
    return inside;
}

CellMask withGapsShut(const CellMask& barrier) {
    CellMask dam = barrier;
    for (const Point cell : barrier.box().points()) {
        for (const Point step : {Point{1, 0}, Point{0, 1}}) {
            int gap = 0;
            while (barrier[cell] != 0 && gap <= widestDoorway && barrier.at(cell + step * (gap + 1)) == 0) {
                ++gap;
            }
            for (int plug = 1; gap <= widestDoorway && plug <= gap; ++plug) {
                dam[cell + step * plug] = 1;
            }
        }
    }
    return dam;
}

} // namespace

int cellsIn(const CellMask& mask) {
    return static_cast<int>(std::ranges::count(mask.cells(), 1));
}

Box boundsOf(const CellMask& mask) {
    Box bounds;
    for (const Point cell : mask.box().points()) {
        bounds = mask[cell] != 0 ? united(bounds, Box::at(cell)) : bounds;
    }
    return bounds;
}

CellMask either(CellMask a, const CellMask& b) {
    for (const Point cell : a.box().points()) {
        a[cell] |= b[cell];
    }
    return a;
}

bool touches(const CellMask& mask, Point cell) {
    return std::ranges::any_of(stepsAround, [&](Point step) { return mask.at(cell + step) != 0; });
}

CellMask enclosedBy(const CellMask& barrier) {
    CellMask plain = shutIn(barrier, barrier);
    CellMask generous = shutIn(barrier, withGapsShut(barrier));
    return 4 * cellsIn(generous) > 5 * cellsIn(plain) ? std::move(generous) : std::move(plain);
}

} // namespace warren
