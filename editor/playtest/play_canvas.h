#pragma once

#include "editor/art/art_session.h"
#include "editor/canvas/canvas.h"
#include "editor/playtest/play_session.h"

#include <QVariantAnimation>

namespace warren {

/// The game from above, with a camera that follows the party.
class PlayCanvas : public Canvas {
    Q_OBJECT

public:
    PlayCanvas(PlaySession& session, ArtSession& art);

protected:
    void paintContent(QPainter& painter, const QRectF& visible) override;
    void paintOverlay(QPainter& painter) override;
    QRectF contentBounds() const override;
    QRectF selectionBounds() const override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    const FloorScene& scene() const { return session_.generated().scenes[shown_.floor]; }
    /// Null while the schematic is shown.
    ArtView* artView();
    void jumpToParty();
    void followParty();
    void placeParty(QPointF centre);

    PlaySession& session_;
    ArtSession& art_;
    std::unique_ptr<ArtView> artView_;
    /// Where the party is, and where it is drawn on its way there.
    Position shown_;
    QPointF drawnAt_;
    QVariantAnimation stride_;
    bool isViewing_ = false;
};

} // namespace warren
