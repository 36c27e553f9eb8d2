#include "editor/pixels/image_encoding.h"

#include <QBuffer>

namespace warren {
namespace {

std::string encoded(QImage image, const char* format, int quality) {
    // A new image takes its resolution from the screen, if there is one.
    constexpr int dotsPerMetre = 3780;
    image.setDotsPerMeterX(dotsPerMetre);
    image.setDotsPerMeterY(dotsPerMetre);
    QBuffer buffer;
    image.save(&buffer, format, quality);
    return buffer.data().toStdString();
}

} // namespace

std::string pngOf(QImage image) {
    constexpr int lightCompression = 85;
    return encoded(std::move(image), "png", lightCompression);
}

std::string jpegOf(QImage image) {
    constexpr int quality = 90;
    return encoded(std::move(image), "jpg", quality);
}

} // namespace warren
