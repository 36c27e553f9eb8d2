#include "editor/walk/walk_view.h"

#include "core/first_person/hotspot_boxes.h"
#include "editor/drawing/overlays/viewpoint_map.h"
#include "editor/forms/qt_text.h"
#include "editor/look/theme.h"
#include "editor/playtest/play_hud.h"
#include "editor/walk/minimap.h"

#include <QMouseEvent>
#include <QPainter>

namespace warren {
namespace {

constexpr int widestWalkPicture = 2560;
constexpr int walkMargin = 10;

QRect rectOfPixels(Box box, QPoint origin) {
    return {origin + QPoint(box.left, box.top), QSize(box.width(), box.height())};
}

QRect clearAreaOf(const QRect& picture) {
    return rectOfPixels(clearPartOf({picture.width(), picture.height()}), picture.topLeft());
}

/// A thing that shows in a turn strip takes clicks there. The strip's outer part always turns.
Box clickablePartOf(Size picture) {
    const int edge = picture.width / 16;
    return {edge, clearPartOf(picture).top, picture.width - 1 - edge, picture.height - 1};
}

/// Brackets at the corners, which mark a thing without hiding it.
void paintBrackets(QPainter& painter, const QRect& area, const QColor& colour, int thickness) {
    const int arm = std::min({12, area.width() / 3, area.height() / 3});
    for (const QSize bar : {QSize(arm, thickness), QSize(thickness, arm)}) {
        for (const int x : {area.left(), area.right() + 1 - bar.width()}) {
            for (const int y : {area.top(), area.bottom() + 1 - bar.height()}) {
                painter.fillRect(QRect(QPoint(x, y), bar), colour);
            }
        }
    }
}

} // namespace

WalkView::WalkView(Walker& walker) : walker_(walker) {
    setObjectName("walk.view");
    setAccessibleName(tr("Walk"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 120);
    connect(&walker, &Walker::changed, this, &WalkView::refresh);
    connect(&cache_, &ViewCache::drawn, this, [this](std::uint32_t scene) {
        if (scene == walker_.sceneIndex()) {
            update();
        }
    });
}

void WalkView::toggle(bool Options::* option) {
    options_.*option = !(options_.*option);
    refresh();
}

QRect WalkView::pictureArea() const {
    // Above the first line of keys. Any wider than 16:9 would cut off the nearest floor.
    const QRect room = rect().adjusted(0, 0, 0, -fontMetrics().height() - 18);
    QRect area(0, 0, std::min(room.width(), room.height() * 16 / 9), std::min(room.height(), room.width() * 3 / 4));
    area.moveCenter(room.center());
    return area;
}

QRect WalkView::areaOfSide(Facing side) const {
    const QRect whole = pictureArea();
    if (!options_.isBox) {
        return side == walker_.facing() ? whole : QRect();
    }
    const QSize cell(whole.width() / 3, whole.height() / 3);
    const Point place = stepTowards(side) + Point{1, 1};
    return {whole.topLeft() + QPoint(place.x * cell.width(), place.y * cell.height()), cell};
}

QRect WalkView::minimapArea() const {
    if (options_.isBox) {
        const QRect front = areaOfSide(Facing::North);
        return front.translated(0, front.height()).adjusted(4, 4, -4, -4);
    }
    const QRect whole = pictureArea();
    const int side = std::min(200, whole.width() / 5);
    return options_.showsMinimap ? QRect(whole.left() + walkMargin, whole.bottom() - walkMargin - side, side, side)
                                 : QRect();
}

void WalkView::refresh() {
    targets_.clear();
    if (walker_.isReady()) {
        const ViewCache::Side shown{walker_.sceneIndex(), walker_.facing()};
        chosen_ = std::exchange(chosenIn_, shown) == shown ? chosen_ : none;
        const QSize size = areaOfSide(shown.second).size();
        const double sharpness = std::min(devicePixelRatioF(), double{widestWalkPicture} / size.width());
        cache_.follow(walker_.world(), shown, viewStateOf(*walker_.session().playtest()), size * sharpness);
        for (const Facing side : allFacings) {
            const QRect area = areaOfSide(side);
            if (area.isEmpty()) {
                continue;
            }
            const Size picture{area.width(), area.height()};
            for (const HotspotBox& each :
                 hotspotBoxes(*walker_.world()->dungeon, walker_.scene(), side, picture, clickablePartOf(picture))) {
                if (walker_.offers(each.hotspot)) {
                    targets_.push_back({each.hotspot, side, rectOfPixels(each.box, area.topLeft()),
                                        area.topLeft() + QPoint(each.grip.x, each.grip.y)});
                }
            }
        }
    } else {
        cache_.clear();
        lastShown_ = {};
    }
    setAccessibleDescription(qtText(walker_.session().message().message));
    pointAt(pointer_);
}

void WalkView::pointAt(std::optional<QPoint> pointer) {
    pointer_ = pointer;
    const bool isLive = pointer && walker_.isReady() && (targetAt(*pointer) != nullptr || turnAt(*pointer) != 0);
    setCursor(isLive ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

const WalkView::Target* WalkView::targetAt(QPoint at) const {
    const auto found =
        std::find_if(targets_.rbegin(), targets_.rend(), [at](const Target& each) { return each.area.contains(at); });
    return found != targets_.rend() && !minimapArea().contains(at) ? &*found : nullptr;
}

const WalkView::Target* WalkView::pickedTarget() const {
    const auto chosen = std::ranges::find_if(
        targets_, [this](const Target& each) { return each.hotspot == chosen_ && each.side == walker_.facing(); });
    return chosen != targets_.end() ? &*chosen : pointer_ ? targetAt(*pointer_) : nullptr;
}

QString WalkView::label() const {
    const Target* picked = pickedTarget();
    return picked != nullptr ? walker_.labelOf(picked->hotspot) : QString();
}

const WalkView::Target* WalkView::targetOfKey(bool isDeed) const {
    const Target* best = nullptr;
    const auto rankOf = [&](const Target& target) {
        return std::tuple(target.hotspot != chosen_, walker_.isSecret(target.hotspot),
                          std::abs(target.area.center().x() - areaOfSide(target.side).center().x()));
    };
    for (const Target& target : targets_) {
        const bool suits = isDeed ? target.hotspot == chosen_ || walker_.isDeed(target.hotspot)
                                  : walker_.scene().hotspots[target.hotspot].target != none;
        if (suits && target.side == walker_.facing() && (best == nullptr || rankOf(target) < rankOf(*best))) {
            best = &target;
        }
    }
    return best;
}

void WalkView::goForward() {
    if (const Target* target = targetOfKey(false)) {
        walker_.click(target->hotspot);
    } else {
        walker_.explainNoWayOn();
    }
}

void WalkView::use() {
    if (const Target* target = targetOfKey(true)) {
        walker_.click(target->hotspot);
    } else {
        walker_.explainNothingToUse();
    }
}

void WalkView::chooseNext() {
    std::vector<Target> row;
    std::ranges::copy_if(targets_, std::back_inserter(row),
                         [this](const Target& each) { return each.side == walker_.facing(); });
    std::ranges::stable_sort(row, {}, [](const Target& each) { return each.grip.x(); });
    auto next = std::ranges::find(row, chosen_, &Target::hotspot);
    next = next == row.end() || next + 1 == row.end() ? row.begin() : next + 1;
    chosen_ = next != row.end() ? next->hotspot : none;
    update();
}

int WalkView::turnAt(QPoint at) const {
    if (walker_.session().playtest()->isWon()) {
        return 0;
    }
    const auto side = std::ranges::find_if(allFacings, [&](Facing each) { return areaOfSide(each).contains(at); });
    if (side == allFacings.end() || minimapArea().contains(at)) {
        return 0;
    }
    if (options_.isBox) {
        return static_cast<int>(*side) - static_cast<int>(walker_.facing());
    }
    const QRect clear = clearAreaOf(pictureArea());
    return at.x() < clear.left() ? -1 : at.x() > clear.right() ? 1 : 0;
}

std::vector<KeyHint> WalkView::hints() const {
    const PlaySession& session = walker_.session();
    if (session.phase() != PlaySession::Phase::Playing) {
        return keyHints(session);
    }
    std::vector<KeyHint> all{
        {"A D", tr("Turn")},
        {"W", tr("Go"), targetOfKey(false) != nullptr && !walker_.isSecret(targetOfKey(false)->hotspot)},
        {"E", tr("Use"), targetOfKey(true) != nullptr},
        {"Space", tr("Choose")}};
    // These mean the same in both views.
    std::ranges::copy_if(keyHints(session), std::back_inserter(all),
                         [](const KeyHint& hint) { return QStringList{"C", "L", "Z", "R", "Esc"}.contains(hint.key); });
    for (KeyHint& hint : all) {
        hint.text = hint.key == "C" ? tr("Other weight") : hint.text;
    }
    return all;
}

void WalkView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().canvas);
    const PlaySession& session = walker_.session();
    if (!walker_.isReady()) {
        painter.setPen(theme().mutedText);
        painter.drawText(rect().adjusted(20, 10, -20, -10), Qt::AlignCenter | Qt::TextWordWrap,
                         session.playtest() == nullptr ? session.whyNotPlayable() : tr("Setting the scenes…"));
        return;
    }
    paintSides(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    if (!options_.isBox && !session.playtest()->isWon()) {
        paintTurnStrips(painter);
    }
    if (const QRect area = minimapArea(); !area.isEmpty()) {
        paintMinimap(painter, area, walker_);
    }
    paintHud(painter, rect(), session, hints());
    paintTargets(painter);
}

void WalkView::paintSides(QPainter& painter) {
    for (const Facing side : allFacings) {
        const QRect area = areaOfSide(side);
        if (area.isEmpty()) {
            continue;
        }
        if (const QImage image = cache_.imageOf({walker_.sceneIndex(), side}); !image.isNull()) {
            lastShown_ = image;
            painter.drawImage(area, image);
        } else if (!options_.isBox && !lastShown_.isNull()) {
            painter.drawImage(area, lastShown_);
        }
        if (options_.isBox) {
            const bool isFaced = side == walker_.facing();
            painter.setPen(QPen(isFaced ? theme().accent : theme().canvas, 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawRect(area.adjusted(1, 1, -1, -1));
            const QString name = qtText(nameOfSide(side));
            paintWords(painter, area.adjusted(5, 5, -5, -5), Qt::AlignTop | Qt::AlignLeft,
                       side == Facing::North ? titleOf(*walker_.world()->dungeon, walker_.scene()) + " · " + name
                                             : name,
                       isFaced ? theme().accent : theme().border);
        }
    }
}

void WalkView::paintTurnStrips(QPainter& painter) const {
    const QRect whole = pictureArea();
    for (const int way : {-1, 1}) {
        const bool isHovered = pointer_ && targetAt(*pointer_) == nullptr && turnAt(*pointer_) == way;
        const QPointF tip(whole.center().x() + way * (whole.width() / 2.0 - 18), whole.center().y());
        const QPolygonF chevron({tip + QPointF(-way * 12, -20), tip, tip + QPointF(-way * 12, 20)});
        painter.setPen(QPen(QColor(0, 0, 0, 90), 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(chevron);
        painter.setPen(
            QPen(QColor(255, 255, 255, isHovered ? 255 : 110), 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(chevron);
    }
}

void WalkView::paintTargets(QPainter& painter) const {
    for (const Target& target : targets_) {
        if (walker_.scene().hotspots[target.hotspot].kind == HotspotKind::Walk) {
            // Bare floor does not look like somewhere to go.
            const QPointF foot(target.area.center().x(), target.area.top() + target.area.height() * 0.7);
            const double arm = std::min(14.0, target.area.width() / 4.0);
            painter.setPen(QPen(QColor(255, 255, 255, 170), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(QPolygonF({foot + QPointF(-arm, arm / 2), foot, foot + QPointF(arm, arm / 2)}));
        }
        if ((options_.isBox || options_.marksHotspots) && !walker_.isSecret(target.hotspot)) {
            const QColor colour = walker_.isDeed(target.hotspot) ? theme().warning : theme().accent;
            painter.fillRect(target.area, withAlpha(colour, 0.16F));
            paintBrackets(painter, target.area, colour, 2);
        }
    }
    if (const Target* picked = pickedTarget()) {
        paintBrackets(painter, picked->area, Qt::white, 2);
        constexpr int widest = 320;
        QRect room(0, 0, std::min(widest, width()), 6 * fontMetrics().height());
        room.moveLeft(std::clamp(picked->area.center().x() - room.width() / 2, 0, width() - room.width()));
        const bool fitsAbove = picked->area.top() > 3 * fontMetrics().height();
        fitsAbove ? room.moveBottom(picked->area.top() - 6) : room.moveTop(picked->area.bottom() + 6);
        paintWords(painter, room, Qt::AlignHCenter | (fitsAbove ? Qt::AlignBottom : Qt::AlignTop), label(),
                   theme().border);
    }
}

void WalkView::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void WalkView::showEvent(QShowEvent* /*event*/) {
    walker_.setActive(true);
}

void WalkView::hideEvent(QHideEvent* /*event*/) {
    walker_.setActive(false);
}

void WalkView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !walker_.isReady()) {
        return;
    }
    chosen_ = none;
    if (const Target* target = targetAt(event->pos())) {
        walker_.click(target->hotspot);
    } else if (const int quarters = turnAt(event->pos()); quarters != 0) {
        walker_.turn(quarters);
    }
}

void WalkView::mouseMoveEvent(QMouseEvent* event) {
    chosen_ = targetAt(event->pos()) != nullptr ? none : chosen_;
    pointAt(event->pos());
}

void WalkView::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
}

} // namespace warren
