#include "editor/art/art_canvas.h"

#include "editor/art/art_tools.h"

#include <QPainter>

namespace warren {

ArtCanvas::ArtCanvas(ArtSession& session) : Canvas(32), session_(session) {
    using enum ArtToolKind;
    setObjectName("art.canvas");
    setAccessibleName(tr("Art"));
    for (const ArtToolKind kind : {Stamp, Rectangle, Fill, Eraser, Picker}) {
        tools_.push_back(makeArtTool(*this, kind));
    }
    setTool(toolOf(Stamp));
    connect(&session.document(), &Document::changed, this, &ArtCanvas::dropSurface);
    connect(&session.document(), &Document::selectionChanged, this, &ArtCanvas::dropSurface);
    // Undo during a drag takes away what the drag was painting on.
    connect(&session.document(), &Document::committedChanged, this, &Canvas::cancelGesture);
    connect(&session, &ArtSession::picturesChanged, this, &ArtCanvas::dropSurface);
    connect(&session, &ArtSession::stampChanged, this, qOverload<>(&QWidget::update));
}

std::shared_ptr<ArtSurface> ArtCanvas::surface() const {
    if (surface_) {
        return surface_;
    }
    if (const Tileset* tileset = session_.selectedTileset()) {
        surface_ = tilesetSurface(session_, *tileset);
    } else if (const ArtTheme* shown = session_.selectedTheme()) {
        surface_ = themeSurface(session_, *shown);
    } else if (const RoomTemplate* drawn = session_.document().currentTemplate()) {
        surface_ = templateSurface(session_, *drawn);
    }
    return surface_;
}

void ArtCanvas::dropSurface() {
    surface_.reset();
    const Selection& selection = session_.document().selection();
    const bool isArtPart = session_.selectedTileset() != nullptr || session_.selectedTheme() != nullptr;
    const Subject shown = isArtPart ? selection.subjects.front() : Subject::of(selection.templateId);
    if (std::exchange(fittedTo_, shown) != shown || isFitted()) {
        fit();
    }
    emit statusChanged();
    update();
}

void ArtCanvas::paintContent(QPainter& painter, const QRectF& /*visible*/) {
    const auto shown = surface();
    if (!shown) {
        return;
    }
    painter.save();
    painter.resetTransform();
    if (!shown->paint(painter, {rect(), toScreen().map(QPointF()), scale()})) {
        update();
    }
    painter.restore();
    if (shown->subject().kind == SubjectKind::Template) {
        painter.save();
        painter.setClipRect(shown->bounds());
        painter.setOpacity(0.5);
        paintGrid(painter, 1);
        painter.restore();
    }
}

void ArtCanvas::paintOverlay(QPainter& painter) {
    if (!surface()) {
        paintNotice(painter, tr("This project has no templates yet. Add one in the project panel."));
    }
}

QRectF ArtCanvas::contentBounds() const {
    return isVisible() && surface() ? grown(surface()->bounds(), 0.5) : QRectF();
}

void ArtCanvas::pointerMoved(const PointerEvent& event) {
    setStatus(surface() ? surface()->describe(event.cell()) : QString());
}

void ArtCanvas::showEvent(QShowEvent* event) {
    Canvas::showEvent(event);
    dropSurface();
}

} // namespace warren
