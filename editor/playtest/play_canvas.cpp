#include "editor/playtest/play_canvas.h"

#include "editor/forms/qt_text.h"
#include "editor/look/theme.h"
#include "editor/playtest/play_hud.h"
#include "editor/playtest/play_layers.h"

#include <QPainter>

namespace warren {
namespace {

constexpr double playTilePixels = 28;
constexpr int strideMilliseconds = 110;

QPointF middleOfTile(Point tile) {
    return areaOf(Box::at(tile)).center();
}

} // namespace

PlayCanvas::PlayCanvas(PlaySession& session, ArtSession& art) : Canvas(playTilePixels), session_(session), art_(art) {
    setObjectName("play.canvas");
    setAccessibleName(tr("Playtest"));
    stride_.setDuration(strideMilliseconds);
    connect(&stride_, &QVariantAnimation::valueChanged, this, [this](const QVariant& centre) {
        if (stride_.state() == QAbstractAnimation::Running) {
            placeParty(centre.toPointF());
        }
    });
    connect(&session, &PlaySession::began, this, [this] {
        setView({view().centre, isFitted() ? 1 : view().zoom});
        jumpToParty();
    });
    connect(&session, &PlaySession::changed, this, &PlayCanvas::followParty);
    connect(&art, &ArtSession::picturesChanged, this, [this] {
        artView_.reset();
        update();
    });
}

ArtView* PlayCanvas::artView() {
    if (!artView_ && art_.showsMapArt()) {
        artView_ = std::make_unique<ArtView>(session_.playtest()->dungeon(), session_.playtest()->game().party.floor,
                                             art_.sheets());
    }
    return artView_.get();
}

void PlayCanvas::jumpToParty() {
    stride_.stop();
    artView_.reset();
    if (const Playtest* playtest = session_.playtest()) {
        shown_ = playtest->game().party;
        placeParty(middleOfTile(shown_.at));
    }
}

void PlayCanvas::followParty() {
    if (const Playtest* playtest = session_.playtest(); playtest != nullptr && playtest->game().party != shown_) {
        const Position party = playtest->game().party;
        if (party.floor != shown_.floor) {
            jumpToParty();
        } else {
            shown_ = party;
            stride_.stop();
            stride_.setStartValue(drawnAt_);
            stride_.setEndValue(middleOfTile(party.at));
            stride_.start();
        }
    }
    setAccessibleDescription(qtText(session_.message().message));
    update();
    emit stateChanged();
}

void PlayCanvas::placeParty(QPointF centre) {
    drawnAt_ = centre;
    // Fitting the floor holds the camera back, until the next zoom or pan.
    if (isFitted()) {
        fit();
    } else {
        setView({centre, view().zoom});
    }
}

void PlayCanvas::paintContent(QPainter& painter, const QRectF& /*visible*/) {
    painter.resetTransform();
    const MapPalette& colours = mapPalette();
    painter.fillRect(rect(), colours.background);
    if (const Playtest* playtest = session_.playtest()) {
        paintFloor(painter, scene(), {rect(), toScreen().map(QPointF()), scale(), showsGrid()}, colours,
                   {playLayer(*playtest, session_.hasFog(), drawnAt_, artView())});
    }
}

void PlayCanvas::paintOverlay(QPainter& painter) {
    if (session_.playtest() == nullptr) {
        paintNotice(painter, session_.whyNotPlayable());
    } else {
        paintHud(painter, rect(), session_, keyHints(session_));
    }
}

QRectF PlayCanvas::contentBounds() const {
    const Playtest* playtest = session_.playtest();
    if (playtest == nullptr) {
        return {};
    }
    Box bounds;
    for (const std::uint32_t room : indexesOf(scene().rooms())) {
        if (!session_.hasFog() || playtest->hasSeen(shown_.floor, room)) {
            bounds = united(bounds, scene().rooms()[room].bounds);
        }
    }
    // The strips at the top and the bottom cover some of the canvas.
    const double spare = bounds.height() * 0.14;
    return areaOf(bounds).adjusted(0, -spare / 2, 0, spare);
}

QRectF PlayCanvas::selectionBounds() const {
    return session_.playtest() != nullptr ? grown(areaOf(Box::at(shown_.at)), 6) : QRectF();
}

void PlayCanvas::showEvent(QShowEvent* /*event*/) {
    if (!std::exchange(isViewing_, true)) {
        session_.addViewer();
    }
}

void PlayCanvas::hideEvent(QHideEvent* /*event*/) {
    if (std::exchange(isViewing_, false)) {
        session_.removeViewer();
    }
}

} // namespace warren
