#include "editor/playtest/play_hud.h"

#include "editor/drawing/overlays/glyphs.h"
#include "editor/drawing/printable.h"
#include "editor/look/theme.h"
#include "editor/playtest/play_prompts.h"

#include <QPainter>

namespace warren {
namespace {

constexpr int hudMargin = 10;
constexpr int hudPadding = 7;
constexpr int widestInventory = 190;
constexpr int wrapped = static_cast<int>(Qt::AlignHCenter) | static_cast<int>(Qt::TextWordWrap);

void paintCard(QPainter& painter, const QRect& card, const QColor& edge) {
    painter.setPen(edge);
    painter.setBrush(withAlpha(theme().panel, 0.94F));
    painter.drawRoundedRect(QRectF(card).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
}

/// Along the bottom, on as many lines as they need. Gives the strip's top.
int paintKeyHints(QPainter& painter, const QRect& area, const std::vector<KeyHint>& hints) {
    const QFontMetrics metrics = painter.fontMetrics();
    const int high = metrics.height() + 4;
    const auto capWidth = [&](const KeyHint& hint) { return std::max(high, metrics.horizontalAdvance(hint.key) + 10); };
    std::vector<QRect> places;
    places.reserve(hints.size());
    QPoint pen(hudMargin, 0);
    for (const KeyHint& hint : hints) {
        const int wide = capWidth(hint) + 5 + metrics.horizontalAdvance(hint.text);
        if (pen.x() > hudMargin && pen.x() + wide > area.width() - hudMargin) {
            pen = {hudMargin, pen.y() + high + 4};
        }
        places.emplace_back(pen, QSize(wide, high));
        pen.rx() += wide + 14;
    }
    const int top = area.bottom() - pen.y() - high - 2 * hudPadding;
    painter.fillRect(QRect(QPoint(area.left(), top), area.bottomRight()), withAlpha(theme().panel, 0.94F));
    for (const std::uint32_t index : indexesOf(hints)) {
        const KeyHint& hint = hints[index];
        const QRect place = places[index].translated(area.left(), top + hudPadding);
        const QRect cap(place.topLeft(), QSize(capWidth(hint), high));
        painter.setPen(hint.isLit ? theme().accent : theme().border);
        painter.setBrush(hint.isLit ? theme().accent : theme().raised);
        painter.drawRoundedRect(QRectF(cap).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        painter.setPen(hint.isLit ? theme().onAccent : theme().text);
        painter.drawText(cap, Qt::AlignCenter, hint.key);
        painter.setPen(hint.isLit ? theme().text : theme().mutedText);
        painter.drawText(place, Qt::AlignRight | Qt::AlignVCenter, hint.text);
    }
    return top;
}

struct InventoryRow {
    std::optional<Glyph> glyph;
    QString text;
    bool isChosen = false;
};

std::vector<InventoryRow> inventoryRows(const PlaySession& session, std::size_t most) {
    const Playtest& playtest = *session.playtest();
    const auto counted = [](const QString& name, std::int64_t count) -> QString {
        return count > 1 ? QString("%1 ×%2").arg(name, QString::number(count)) : name;
    };
    std::vector<InventoryRow> rows;
    const std::uint32_t toDrop = session.itemToDrop();
    for (const auto& [item, count] : playtest.inventory()) {
        const ItemId& id = playtest.dungeon().items[item].id;
        rows.push_back(
            {itemGlyph(playtest.dungeon().items, item), counted(printable(id.text()), count), item == toDrop});
    }
    if (const int loot = playtest.lootTaken(); loot > 0) {
        rows.push_back({fixtureGlyph({.kind = FixtureKind::Loot}, {}), counted(QObject::tr("loot"), loot)});
    }
    if (rows.size() > most) {
        std::ranges::stable_partition(rows, &InventoryRow::isChosen);
        const std::size_t others = rows.size() - most + 1;
        rows.resize(most - 1);
        rows.push_back({{}, QObject::tr("and %1 more").arg(others)});
    }
    return rows;
}

/// In the top right corner. Gives the card.
QRect paintInventory(QPainter& painter, const QRect& room, const PlaySession& session) {
    const QFontMetrics metrics = painter.fontMetrics();
    const int line = metrics.height() + 6;
    const auto rows = inventoryRows(session, static_cast<std::size_t>(std::max(2, room.height() / line - 4)));
    const QString title = rows.empty() ? QObject::tr("Carrying nothing") : QObject::tr("Carrying");
    int wide = metrics.horizontalAdvance(title);
    for (const InventoryRow& row : rows) {
        wide = std::max(wide, line + 6 + metrics.horizontalAdvance(row.text));
    }
    wide = std::min(wide, widestInventory);
    QRect card(0, 0, wide + 2 * hudMargin, line * static_cast<int>(rows.size() + 1) + (rows.empty() ? 4 : hudMargin));
    card.moveTopRight(room.topRight());
    paintCard(painter, card, theme().border);
    QRect place(card.left() + hudMargin, card.top() + 2, wide, line);
    painter.setPen(theme().mutedText);
    painter.drawText(place, Qt::AlignVCenter, title);
    for (const InventoryRow& row : rows) {
        place.translate(0, line);
        if (row.glyph) {
            paintToken(painter, *row.glyph, grown(QRectF(place.topLeft(), QSizeF(line, line)), -1), MapPalette::dark());
        }
        const QRect words = place.adjusted(line + 4, 0, 0, 0);
        painter.setPen(row.isChosen ? theme().accent : theme().text);
        painter.drawText(words, Qt::AlignVCenter, metrics.elidedText(row.text, Qt::ElideMiddle, words.width()));
    }
    return card;
}

/// Above the middle, so that the party stays in sight.
void paintEnding(QPainter& painter, const QRect& room, const Ending& ending) {
    const QFont plain = painter.font();
    QFont large = plain;
    large.setPixelSize(painter.fontMetrics().height() * 3 / 2);
    large.setBold(true);
    const int headingHeight = QFontMetrics(large).height() + hudPadding;
    const int wide = std::min(room.width(), 380);
    const QRect column(room.center().x() - wide / 2 + hudMargin, room.top() + hudMargin, wide - 2 * hudMargin,
                       room.height());
    const QRect detail = column.adjusted(0, headingHeight, 0, 0);
    const int high = headingHeight + painter.boundingRect(detail, wrapped, ending.detail).height();
    const QColor& colour = ending.isWin ? theme().success : theme().error;
    paintCard(painter, {column.left() - hudMargin, room.top(), wide, high + 5 * hudMargin / 2}, colour);
    painter.setPen(theme().text);
    painter.drawText(detail, wrapped, ending.detail);
    painter.setFont(large);
    painter.setPen(colour);
    painter.drawText(column, Qt::AlignHCenter, ending.heading);
    painter.setFont(plain);
}

} // namespace

QRect paintWords(QPainter& painter, const QRect& room, Qt::Alignment alignment, const QString& text,
                 const QColor& edge) {
    const QMargins padding(hudPadding + 3, hudPadding - 2, hudPadding + 3, hudPadding - 2);
    const QRect words =
        painter.boundingRect(room - padding, static_cast<int>(alignment.toInt()) | Qt::TextWordWrap, text);
    paintCard(painter, words + padding, edge);
    painter.setPen(theme().text);
    painter.drawText(words, wrapped, text);
    return words + padding;
}

void paintHud(QPainter& painter, const QRect& area, const PlaySession& session, const std::vector<KeyHint>& hints) {
    QRect room = area.adjusted(hudMargin, hudMargin, -hudMargin, 0);
    room.setBottom(paintKeyHints(painter, area, hints) - hudMargin);
    const auto ending = endingOf(session);
    if (const MoveResult& message = session.message(); !message.message.empty() && !ending) {
        paintWords(painter, room, Qt::AlignBottom | Qt::AlignHCenter, printable(message.message),
                   message.isDone ? theme().border : theme().warning);
    }
    const int inventoryLeft = paintInventory(painter, room, session).left();
    QRect left = room;
    left.setRight(inventoryLeft - hudMargin);
    const Qt::Alignment corner = Qt::AlignTop | Qt::AlignLeft;
    left.setTop(paintWords(painter, left, corner, whereabouts(session), theme().border).bottom() + hudPadding);
    if (const QString banner = playBanner(session); !banner.isEmpty()) {
        const QColor& edge = session.phase() == PlaySession::Phase::Watching ? theme().accent : theme().warning;
        left.setTop(paintWords(painter, left, corner, banner, edge).bottom() + hudPadding);
    }
    if (ending) {
        room.setTop(left.top());
        paintEnding(painter, room, *ending);
    }
}

} // namespace warren
