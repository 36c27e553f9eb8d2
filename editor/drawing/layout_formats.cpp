#include "editor/drawing/layout_formats.h"

#include "core/io/layout_file.h"

#include <QBuffer>
#include <QFileInfo>

namespace warren {

std::optional<LayoutFormat> layoutFormatOf(const QString& fileName) {
    const auto& endings = keywords<LayoutFormat>;
    const auto found = std::ranges::find(endings, QFileInfo(fileName).suffix().toLower().toStdString());
    return found == endings.end() ? std::nullopt : std::optional(static_cast<LayoutFormat>(found - endings.begin()));
}

QByteArray encodeLayout(const Outcome& outcome, LayoutFormat format, const PictureOptions& options) {
    const Layout& layout = outcome.layout;
    if (format == LayoutFormat::Json) {
        return QByteArray::fromStdString(writeLayout(*outcome.dungeon, outcome.reach));
    }
    if (format == LayoutFormat::Svg) {
        return svgOf(layout, options);
    }
    QBuffer buffer;
    if (!pictureOf(layout, options).save(&buffer, "PNG")) {
        throw std::runtime_error("there is not enough memory for a picture of this size");
    }
    return buffer.data();
}

} // namespace warren
