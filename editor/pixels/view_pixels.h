#pragma once

#include "core/first_person/view.h"
#include "editor/pixels/sheets.h"

namespace warren {

/// What a `ViewRenderer` needs: `viewSheetsOf(loadSheets(ArtKit(project)))`.
std::vector<ViewSheet> viewSheetsOf(const Sheets& sheets);

/// It takes over the picture's pixels. An opaque image has no alpha channel, and so makes a smaller PNG.
QImage imageOf(Picture picture, bool isOpaque);

} // namespace warren
