#include "editor/drawing/map_palette.h"

#include <cmath>

namespace warren {

const MapPalette& MapPalette::light() {
    static const MapPalette palette{.background = QColor(0xefe8d8),
                                    .rock = QColor(0xded4be),
                                    .ink = QColor(0x2f2a26),
                                    .wall = QColor(0x81786d),
                                    .floor = QColor(0xfdfaf1),
                                    .corridor = QColor(0xe3d5b5),
                                    .pit = QColor(0x27384a),
                                    .door = QColor(0xc98b46),
                                    .text = QColor(0x2f2a26),
                                    .start = QColor(0x2474c9),
                                    .goal = QColor(0xd9930d),
                                    .selection = QColor(0x1a73e8),
                                    .fault = QColor(0xd1342f)};
    return palette;
}

const MapPalette& MapPalette::dark() {
    static const MapPalette palette{.background = QColor(0x15171c),
                                    .rock = QColor(0x20232b),
                                    .ink = QColor(0x0b0c0f),
                                    .wall = QColor(0x858c9b),
                                    .floor = QColor(0x373d4a),
                                    .corridor = QColor(0x4b4439),
                                    .pit = QColor(0x0a1220),
                                    .door = QColor(0xdca35f),
                                    .text = QColor(0xf0f1f4),
                                    .start = QColor(0x58a6ff),
                                    .goal = QColor(0xf2c14e),
                                    .selection = QColor(0x6cb2ff),
                                    .fault = QColor(0xff6b63)};
    return palette;
}

QColor toQColor(Colour colour) {
    return {colour.red, colour.green, colour.blue};
}

Colour fromQColor(const QColor& colour) {
    const auto byte = [](int channel) { return static_cast<std::uint8_t>(channel); };
    return {byte(colour.red()), byte(colour.green()), byte(colour.blue())};
}

QColor blended(const QColor& base, const QColor& other, float share) {
    return QColor::fromRgbF(std::lerp(base.redF(), other.redF(), share),
                            std::lerp(base.greenF(), other.greenF(), share),
                            std::lerp(base.blueF(), other.blueF(), share));
}

QColor withAlpha(QColor colour, float alpha) {
    colour.setAlphaF(alpha);
    return colour;
}

QColor inkOn(const QColor& fill) {
    return qGray(fill.rgb()) > 125 ? QColor(0x14161a) : QColor(Qt::white);
}

} // namespace warren
