#include "editor/pixels/sheets.h"
#include "tests/cli/import/import_test.h"

namespace warren::test {
namespace {

/// Layers of the most cells that one may have, all of them `cell`.
std::string largestLayers(int count, char cell) {
    QByteArray cells(4 * limits::mapLayerCells, '\0');
    for (qsizetype at = 0; cell != 0 && at < cells.size(); at += 4) {
        cells[at] = cell;
    }
    const std::string layer = fmt::format(
        R"(<layer name="L" width="1024" height="1024"><data encoding="base64" compression="zlib">{}</data></layer>)",
        qCompress(cells).mid(4).toBase64().toStdString());
    return QByteArray::fromStdString(layer).repeated(count).toStdString();
}

TEST_F(Import, RefusesMoreElementsThanTheLimit) {
    EXPECT_THAT(errorOf(tmxMap(1, 1, QByteArray("<image/>").repeated(1'000'001).toStdString())),
                HasSubstr("map.tmx:1: the file passes the limit of 1000000 elements"));
}

TEST_F(Import, RefusesMoreCellsOrTilesInAllThanTheLimit) {
    EXPECT_EQ(errorOf(tmxMap(1, 1, largestLayers(16, 0))), "");
    EXPECT_THAT(errorOf(tmxMap(1, 1, largestLayers(17, 0))), HasSubstr("the limit of 16777216 cells in all"));
    EXPECT_THAT(errorOf(tmxMap(1, 1, largestLayers(5, 1))), HasSubstr("the limit of 4194304 tiles in all"));
}

TEST_F(Import, DoesNotDecodeAnImageOfMorePixelsThanTheLimit) {
    QImage image(8'192, 4'097, QImage::Format_Mono);
    image.fill(0);
    ASSERT_TRUE(image.save(path("huge.png")));
    const Sheet sheet = loadSheet({TilesetId("huge"), path("huge.png").toStdString()});
    EXPECT_TRUE(sheet.image.isNull());
    EXPECT_THAT(sheet.fault, HasSubstr("tileset 'huge' is over the limit of 33554432 pixels in all"));
}

} // namespace
} // namespace warren::test
