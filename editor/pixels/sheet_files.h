#pragma once

#include "core/art/sheet_file.h"
#include "core/problems/problem.h"

#include <expected>

namespace warren {

/// What an exporter needs, in the order of `Sheets::all`, or the first of `imageProblems` for a tileset in use.
std::expected<std::vector<SheetFile>, std::string> sheetFiles(const Project& project, const ArtKit& kit);

/// Warnings for images that cannot be read and tiles that lie outside their image. It reads only the images' headers.
Problems imageProblems(const Project& project);

} // namespace warren
