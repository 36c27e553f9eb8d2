#include "editor/start/project_card.h"

#include "editor/drawing/map_layers.h"
#include "editor/forms/qt_text.h"
#include "editor/look/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace warren {

ProjectCard::ProjectCard(const QString& title, QString about, Project project)
    : about_(std::move(about)), project_(std::move(project)) {
    setText(title);
    setToolTip(plainTooltip(about_));
    setFixedSize(cardSize);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    connect(&generation_, &GenerationController::finished, this, qOverload<>(&QWidget::update));
}

void ProjectCard::paintEvent(QPaintEvent* /*event*/) {
    if (const auto project = std::exchange(project_, std::nullopt)) {
        generation_.setProject(*project);
    }
    constexpr double pictureHeight = 204;
    constexpr double padding = 12;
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

    QRectF words = card.adjusted(padding, pictureHeight + 2, -padding, 0);
    QFont bold = font();
    bold.setPointSizeF(bold.pointSizeF() * 1.2);
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    painter.setPen(theme().text);
    painter.drawText(words, Qt::AlignLeft, text());
    words.setTop(words.top() + painter.fontMetrics().height() + 4);
    words.setHeight(std::floor((words.height() - 4) / fontMetrics().lineSpacing()) * fontMetrics().lineSpacing());
    painter.setFont(font());
    painter.setPen(theme().mutedText);
    painter.drawText(words, Qt::TextWordWrap, about_);
}

void ProjectCard::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace warren
