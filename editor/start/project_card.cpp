#include "editor/start/project_card.h"

#include "editor/drawing/map_layers.h"
#include "editor/look/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace warren {
namespace {

constexpr int pictureHeight = 180;
constexpr int padding = 12;

} // namespace

ProjectCard::ProjectCard(const QString& title, QString about, Project project)
    : about_(std::move(about)), project_(std::move(project)) {
    setText(title);
    setAccessibleDescription(about_);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    connect(&generation_, &GenerationController::finished, this, qOverload<>(&QWidget::update));
}

QFont ProjectCard::titleFont() const {
    QFont bold = font();
    bold.setPointSizeF(bold.pointSizeF() * 1.2);
    bold.setWeight(QFont::DemiBold);
    return bold;
}

int ProjectCard::descriptionTop() const {
    return pictureHeight + QFontMetrics(titleFont()).height() + 6;
}

void ProjectCard::resizeEvent(QResizeEvent* /*event*/) {
    const QRect words = fontMetrics().boundingRect({0, 0, width() - 2 * padding, 0}, Qt::TextWordWrap, about_);
    setMinimumHeight(descriptionTop() + words.height() + padding);
}

void ProjectCard::paintEvent(QPaintEvent* /*event*/) {
    if (const auto project = std::exchange(project_, std::nullopt)) {
        generation_.setProject(*project);
    }
    const MapPalette& colours = mapPalette();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF card = grown(rect(), -1);
    painter.setPen(QPen(underMouse() || hasFocus() ? theme().accent : theme().border, 1.5));
    painter.setBrush(theme().panel);
    painter.drawRoundedRect(card, 9, 9);

    const QRectF picture = grown({card.topLeft(), QSizeF(card.width(), pictureHeight)}, -6);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.background);
    painter.drawRoundedRect(picture, 5, 5);
    if (const auto& shown = generation_.shown(); shown && shown->isFound()) {
        const FloorScene& scene = shown->scenes.front();
        paintFloor(painter, scene, Viewport::fitting(areaOf(scene.bounds()), grown(picture, -padding)), colours,
                   {paintTileLayer, paintDoorLayer});
    }

    painter.setFont(titleFont());
    painter.setPen(theme().text);
    painter.drawText(rect().adjusted(padding, pictureHeight + 2, -padding, 0), Qt::AlignLeft, text());
    painter.setFont(font());
    painter.setPen(theme().mutedText);
    painter.drawText(rect().adjusted(padding, descriptionTop(), -padding, 0), Qt::TextWordWrap, about_);
}

void ProjectCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace warren
