#include "editor/sweep/sweep_look.h"

#include "core/sweep/sweep_wording.h"
#include "editor/drawing/overlays/route_plan.h"
#include "editor/forms/qt_text.h"

#include <QObject>

namespace warren {

QColor Theme::* colourOfResult(SeedResult result) {
    constexpr std::array colours{&Theme::success, &Theme::error,     &Theme::error,
                                 &Theme::warning, &Theme::mutedText, &Theme::error};
    return colours.at(static_cast<std::size_t>(result));
}

QString meaningOfResult(SeedResult result) {
    if (result == SeedResult::Failed) {
        return QObject::tr("No layout was found. Open the seed, and Problems says why.");
    }
    return result == SeedResult::NoVerdict ? QObject::tr("Each floor needs a start room and a goal room.")
                                           : meaningOf(static_cast<Verdict>(result));
}

QString shownNumber(std::uint64_t number) {
    return qtText(groupedDigits(number));
}

QString shownValues(Measure measure, ValueRange values) {
    const std::string_view unit = unitOf(measure);
    return qtText(rangeText(values, "–")) + (unit == "%" ? "" : " ") +
           qtText(values == ValueRange{1, 1} && unit.ends_with('s') ? unit.substr(0, unit.size() - 1) : unit);
}

QString shownSeedCount(std::uint64_t count) {
    return count == 1 ? QObject::tr("1 seed") : QObject::tr("%1 seeds").arg(shownNumber(count));
}

} // namespace warren
