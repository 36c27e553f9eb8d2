#include "editor/drawing/contact_sheet.h"

#include "core/sweep/sweep_wording.h"
#include "editor/drawing/floor_thumbnail.h"
#include "editor/drawing/printable.h"

#include <QPainter>

#include <cmath>

namespace warren {
namespace {

constexpr QSize contactCell{152, 168};
constexpr int contactGap = 6;
constexpr int contactHeading = 36;
constexpr int contactCaption = 18;

void useContactFont(QPainter& painter, int pixels) {
    QFont font = painter.font();
    font.setPixelSize(pixels);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    painter.setFont(font);
}

} // namespace

ContactSheet::ContactSheet(const Project& project, SeedRange seeds, const MapPalette& palette) : palette_(palette) {
    const auto first = static_cast<std::uint64_t>(seeds.first);
    const std::uint64_t last = first + std::min(static_cast<std::uint64_t>(seeds.last) - first, mostSeeds - 1);
    shown_ = {seeds.first, Seed{last}};
    const int count = static_cast<int>(last - first) + 1;
    columns_ = std::max(3, static_cast<int>(std::ceil(std::sqrt(count))));
    const int rows = (count + columns_ - 1) / columns_;
    image_ = QImage(columns_ * contactCell.width() + contactGap, contactHeading + rows * contactCell.height(),
                    QImage::Format_RGB32);
    image_.fill(palette.background);

    QStringList parts{printable(project.name), QString("seeds %1 to %2").arg(first).arg(last)};
    parts.removeAll(QString());
    if (shown_ != seeds) {
        parts << QString("a sheet holds the first %1").arg(mostSeeds);
    }
    QPainter painter(&image_);
    useContactFont(painter, 15);
    painter.setPen(palette.text);
    const QRect heading(contactGap, 0, image_.width() - 2 * contactGap, contactHeading);
    painter.drawText(
        heading, Qt::AlignVCenter,
        painter.fontMetrics().elidedText(parts.join(QStringLiteral(" \u00b7 ")), Qt::ElideLeft, heading.width()));
}

void ContactSheet::add(const SeedRun& run) {
    if (!shows(run.seed)) {
        return;
    }
    const auto index =
        static_cast<int>(static_cast<std::uint64_t>(run.seed) - static_cast<std::uint64_t>(shown_.first));
    const QRect card(QPoint(contactGap + index % columns_ * contactCell.width(),
                            contactHeading + index / columns_ * contactCell.height()),
                     contactCell - QSize(contactGap, contactGap));
    const SeedResult result = resultOf(run.outcome);
    const bool isFaulty = result != SeedResult::Safe && result != SeedResult::NoVerdict;
    QPainter painter(&image_);
    painter.fillRect(card, isFaulty ? palette_.fault : palette_.rock);
    painter.fillRect(card.adjusted(2, 2, -2, -contactCaption), palette_.rock);
    const QRect picture = card.adjusted(4, 4, -4, -contactCaption - 2);
    painter.drawImage(picture.topLeft(), floorThumbnail(run.outcome.layout, palette_, picture.size()));

    useContactFont(painter, 11);
    painter.setPen(isFaulty ? inkOn(palette_.fault) : palette_.text);
    const QRect caption = card.adjusted(5, card.height() - contactCaption, -5, 0);
    const QString label =
        result == SeedResult::NoVerdict ? QString() : QString::fromStdString(std::string(labelOf(result)));
    const QFontMetrics metrics = painter.fontMetrics();
    painter.drawText(caption, Qt::AlignVCenter | Qt::AlignRight, label);
    painter.drawText(caption, Qt::AlignVCenter,
                     metrics.elidedText(QString::number(static_cast<qulonglong>(run.seed)), Qt::ElideLeft,
                                        caption.width() - metrics.horizontalAdvance(label + ' ')));
}

} // namespace warren
