#include "editor/pixels/sheet_files.h"

#include "core/art/art_faults.h"
#include "core/art/built_in.h"
#include "core/problems/wording.h"
#include "editor/pixels/image_encoding.h"
#include "editor/pixels/key_sheet.h"

#include <QFile>
#include <QImageReader>

namespace warren {
namespace {

/// The file itself where that will do, since encoding takes far longer than the rest of an export.
Sheet sheetWithPng(const Tileset& tileset, int cellPixels, bool needsPixels) {
    QFile source(QString::fromStdString(tileset.image));
    const bool isReady = !tileset.colourKey && !needsScaling(tileset, cellPixels) &&
                         QImageReader::imageFormat(source.fileName()) == "png";
    Sheet sheet = isReady && !needsPixels ? measuredSheet(tileset) : loadSheet(tileset, cellPixels);
    if (sheet.fault.empty()) {
        sheet.file.png =
            isReady && source.open(QIODevice::ReadOnly) ? source.readAll().toStdString() : pngOf(sheet.image);
    }
    return sheet;
}

void addImageProblems(const Tileset& tileset, const std::vector<TilesetUse>& uses, Problems& problems) {
    const Sheet sheet = measuredSheet(tileset);
    if (!sheet.fault.empty()) {
        problems.push_back({"unreadable_image", Severity::Warning, sheet.fault, {Subject::of(tileset.id)}});
        return;
    }
    for (const TilesetUse& use : uses) {
        if (!Box::of({sheet.file.columns, sheet.file.rows}).contains(use.tiles)) {
            problems.push_back(
                {"tile_outside_image",
                 Severity::Warning,
                 fmt::format(
                     "'{}' uses tiles that lie outside the image of tileset {}, which has {} columns and {} rows.",
                     use.user.id, tileset.id, sheet.file.columns, sheet.file.rows),
                 {use.user, Subject::of(tileset.id)}});
        }
    }
}

} // namespace

std::expected<std::vector<SheetFile>, std::string> sheetFiles(const Project& project, const ArtKit& kit) {
    Problems problems = artFaults(project);
    std::erase_if(problems, [](const Problem& problem) { return problem.code != "unknown_tileset"; });
    for (const auto& [id, uses] : tilesetUses(project)) {
        if (const Tileset* tileset = findTileset(project, id)) {
            addImageProblems(*tileset, uses, problems);
        }
    }
    if (!problems.empty()) {
        return std::unexpected(problems.front().message);
    }
    std::vector<Sheet> sheets;
    for (const Tileset& tileset : kit.tilesets()) {
        // A designer's image is always decoded, since it may be damaged.
        sheets.push_back(
            sheetWithPng(tileset, kit.cellPixels(), tileset != builtInTileset() || !kit.keyedTiles().empty()));
        if (!sheets.back().fault.empty()) {
            return std::unexpected(sheets.back().fault);
        }
    }
    addKeySheet(kit, sheets);
    std::vector<SheetFile> files;
    for (Sheet& sheet : sheets) {
        if (sheet.file.png.empty()) {
            sheet.file.png = pngOf(sheet.image);
        }
        files.push_back(std::move(sheet.file));
    }
    return files;
}

Problems imageProblems(const Project& project) {
    Problems problems;
    auto uses = tilesetUses(project);
    for (const Tileset& tileset : project.tilesets) {
        addImageProblems(tileset, uses[tileset.id], problems);
    }
    if (const TilesetId& id = builtInTileset().id; uses.contains(id) && !indexOf(project.tilesets, id)) {
        addImageProblems(builtInTileset(), uses[id], problems);
    }
    return problems;
}

} // namespace warren
