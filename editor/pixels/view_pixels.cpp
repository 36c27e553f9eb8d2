#include "editor/pixels/view_pixels.h"

#include <cstring>

namespace warren {

std::vector<ViewSheet> viewSheetsOf(const Sheets& sheets) {
    std::vector<ViewSheet> converted;
    for (const Sheet& sheet : sheets.all) {
        const QImage image = sheet.image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
        Picture picture({image.width(), image.height()});
        for (int y = 0; y < image.height(); ++y) {
            std::memcpy(picture.row(y), image.constScanLine(y),
                        sizeof(Pixel) * static_cast<std::size_t>(image.width()));
        }
        converted.push_back({sheet.file, std::move(picture)});
    }
    return converted;
}

QImage imageOf(Picture picture, bool isOpaque) {
    if (picture.pixels.empty()) {
        return {};
    }
    auto* kept = new Picture(std::move(picture));
    return {reinterpret_cast<uchar*>(kept->pixels.data()),
            kept->size.width,
            kept->size.height,
            isOpaque ? QImage::Format_RGB32 : QImage::Format_ARGB32_Premultiplied,
            [](void* owned) { delete static_cast<Picture*>(owned); },
            kept};
}

} // namespace warren
