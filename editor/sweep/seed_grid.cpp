#include "editor/sweep/seed_grid.h"

#include "core/sweep/sweep_wording.h"
#include "editor/forms/qt_text.h"
#include "editor/look/icons.h"
#include "editor/map/seed_bar.h"
#include "editor/sweep/sweep_look.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace warren {
namespace {

constexpr QSize cardPicture{108, 100};
constexpr int cardGap = 6;
constexpr int cardPadding = 4;
constexpr int cardCaption = 36;
constexpr int leastCellWidth = cardPicture.width() + 2 * cardPadding + cardGap;
constexpr int cellHeight = cardPicture.height() + 2 * cardPadding + cardCaption + cardGap;

QString seedText(Seed seed) {
    return QString::number(static_cast<qulonglong>(seed));
}

QString cardTooltip(const SeedEntry& entry) {
    QStringList lines{QObject::tr("Seed %1: %2").arg(seedText(entry.seed), qtText(labelOf(entry.result))),
                      meaningOfResult(entry.result)};
    for (const Measure measure : allMeasures) {
        if (const auto& value = entry.measures[measure]) {
            lines << qtText(labelOf(measure)) + ": " + shownValues(measure, {*value, *value});
        }
    }
    lines << QObject::tr("Click to open it, and double-click for its map.");
    return plainTooltip(lines.join('\n'));
}

} // namespace

SeedGrid::SeedGrid(Document& document, SweepSession& session)
    : document_(document), session_(session), seeds_(session.seeds()), star_(icon("star-filled", &Theme::warning)),
      noStar_(icon("star", &Theme::mutedText)), noFloor_(icon("error", &Theme::error)) {
    setObjectName("sweep.grid");
    setAccessibleName(tr("Seeds"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    verticalScrollBar()->setSingleStep(cellHeight / 4);
    connect(&session, &SweepSession::changed, this, &SeedGrid::fitScrollBar);
    connect(&session, &SweepSession::relisted, this, [this] { verticalScrollBar()->setValue(0); });
    connect(&session.thumbnails(), &SeedThumbnails::drawn, this, [this] { viewport()->update(); });
}

int SeedGrid::columnCount() const {
    return std::max(1, (viewport()->width() - cardGap) / leastCellWidth);
}

QRect SeedGrid::cardOf(std::size_t row) const {
    const int columns = columnCount();
    const int width = (viewport()->width() - cardGap) / columns;
    const auto index = static_cast<int>(row);
    return {cardGap + index % columns * width, cardGap + index / columns * cellHeight - verticalScrollBar()->value(),
            width - cardGap, cellHeight - cardGap};
}

QRect SeedGrid::starOf(std::size_t row) const {
    constexpr int side = 24;
    const QRect card = cardOf(row);
    return {card.right() - side, card.bottom() - cardCaption - 1, side, side};
}

std::optional<std::size_t> SeedGrid::rowAt(QPoint at) const {
    const auto columns = static_cast<std::size_t>(columnCount());
    const auto first =
        static_cast<std::size_t>(std::max(0, at.y() + verticalScrollBar()->value()) / cellHeight) * columns;
    for (std::size_t row = first; row < std::min(first + columns, seeds_.rowCount()); ++row) {
        if (cardOf(row).contains(at)) {
            return row;
        }
    }
    return std::nullopt;
}

void SeedGrid::fitScrollBar() {
    const int lines = (static_cast<int>(seeds_.rowCount()) + columnCount() - 1) / columnCount();
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(0, std::max(0, lines * cellHeight + cardGap - viewport()->height()));
    viewport()->update();
}

void SeedGrid::resizeEvent(QResizeEvent* /*event*/) {
    fitScrollBar();
}

void SeedGrid::paintEvent(QPaintEvent* /*event*/) {
    SeedThumbnails& thumbnails = session_.thumbnails();
    thumbnails.setLook({&mapPalette(), cardPicture, devicePixelRatioF()});
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().canvas);
    std::vector<Seed> missing;
    const int firstInView = verticalScrollBar()->value() / cellHeight * columnCount();
    for (auto row = static_cast<std::size_t>(firstInView);
         row < seeds_.rowCount() && cardOf(row).top() < viewport()->height(); ++row) {
        paintCard(painter, row);
        if (thumbnails.find(seeds_.at(row).seed) == nullptr) {
            missing.push_back(seeds_.at(row).seed);
        }
    }
    thumbnails.want(std::move(missing));
    if (seeds_.rowCount() == 0) {
        painter.setPen(theme().mutedText);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         seeds_.seedCount() > 0                             ? tr("No seed passes these filters.")
                         : session_.state() == SweepSession::State::Running ? tr("Generating…")
                                                                            : tr("No seed was finished."));
    }
}

void SeedGrid::paintCard(QPainter& painter, std::size_t row) const {
    const SeedEntry& entry = seeds_.at(row);
    const QRect card = cardOf(row);
    const bool isOpen = entry.seed == document_.committed().seed;
    const bool isHovered = pointer_ && card.contains(*pointer_);
    const int edge = isOpen ? 2 : 1;
    painter.fillRect(card, isOpen ? theme().accent : isHovered ? theme().mutedText : theme().border);
    painter.fillRect(card.adjusted(edge, edge, -edge, -edge), theme().panel);
    const QRect ground = card.adjusted(edge, edge, -edge, -cardCaption);
    painter.fillRect(ground, mapPalette().background);

    QRect picture({}, cardPicture);
    picture.moveCenter(ground.center());
    const bool hasFailed = entry.result == SeedResult::Failed;
    if (const QImage* image = session_.thumbnails().find(entry.seed)) {
        painter.setOpacity(hasFailed || session_.isStale() ? 0.45 : 1);
        painter.drawImage(picture.topLeft(), *image);
        painter.setOpacity(1);
    }
    if (hasFailed) {
        noFloor_.paint(&painter, QRect(picture.center() - QPoint(14, 14), QSize(28, 28)));
    }
    paintCaption(painter, card.adjusted(7, card.height() - cardCaption + 2, -7, -3), entry);
    const bool isStarred = seeds_.isStarred(entry.seed);
    if (isStarred || isHovered || isOpen) {
        (isStarred ? star_ : noStar_).paint(&painter, starOf(row).adjusted(4, 4, -4, -4));
    }
}

void SeedGrid::paintCaption(QPainter& painter, const QRect& area, const SeedEntry& entry) const {
    constexpr int starWidth = 18;
    QFont lettering = font();
    lettering.setPixelSize(12);
    lettering.setWeight(QFont::DemiBold);
    painter.setFont(lettering);
    painter.setPen(theme().text);
    painter.drawText(area, Qt::AlignTop,
                     painter.fontMetrics().elidedText(seedText(entry.seed), Qt::ElideLeft, area.width() - starWidth));

    lettering.setPixelSize(11);
    lettering.setWeight(QFont::Normal);
    painter.setFont(lettering);
    const QString result = entry.result == SeedResult::NoVerdict ? QString() : qtText(labelOf(entry.result));
    painter.setPen(theme().*colourOfResult(entry.result));
    painter.drawText(area, Qt::AlignBottom, result);

    const Measure measure =
        seeds_.order().measure.value_or(entry.measures[Measure::RouteLength] ? Measure::RouteLength : Measure::Size);
    if (const auto& value = entry.measures[measure]) {
        const QString amount = shownValues(measure, {*value, *value});
        const bool fits = painter.fontMetrics().horizontalAdvance(result + ' ' + amount) <= area.width();
        painter.setPen(theme().mutedText);
        painter.drawText(area, Qt::AlignBottom | Qt::AlignRight, fits ? amount : shownNumber(*value));
    }
}

void SeedGrid::mousePressEvent(QMouseEvent* event) {
    const auto row = rowAt(event->pos());
    if (!row || event->button() != Qt::LeftButton) {
        return;
    }
    if (starOf(*row).contains(event->pos())) {
        session_.toggleStar(seeds_.at(*row).seed);
    } else {
        changeSeed(document_, seeds_.at(*row).seed);
    }
}

void SeedGrid::mouseDoubleClickEvent(QMouseEvent* event) {
    const auto row = rowAt(event->pos());
    if (row && starOf(*row).contains(event->pos())) {
        mousePressEvent(event);
    } else if (row && event->button() == Qt::LeftButton) {
        // The first click chose the seed. A running sweep may have put another card here since.
        emit mapWanted();
    }
}

void SeedGrid::mouseMoveEvent(QMouseEvent* event) {
    const auto before = pointer_ ? rowAt(*pointer_) : std::nullopt;
    pointer_ = event->pos();
    if (rowAt(*pointer_) != before) {
        viewport()->update();
    }
}

void SeedGrid::keyPressEvent(QKeyEvent* event) {
    const auto current = seeds_.rowOf(document_.committed().seed);
    const std::ptrdiff_t line = columnCount();
    const std::ptrdiff_t page = line * std::max(1, viewport()->height() / cellHeight);
    const std::map<int, std::ptrdiff_t> steps{{Qt::Key_Left, -1},   {Qt::Key_Right, 1},      {Qt::Key_Up, -line},
                                              {Qt::Key_Down, line}, {Qt::Key_PageUp, -page}, {Qt::Key_PageDown, page}};
    if (const auto step = steps.find(event->key()); step != steps.end()) {
        stepTo(current ? static_cast<std::ptrdiff_t>(*current) + step->second
                       : verticalScrollBar()->value() / cellHeight * line);
    } else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End) {
        stepTo(event->key() == Qt::Key_Home ? 0 : PTRDIFF_MAX);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        emit mapWanted();
    } else {
        event->ignore();
    }
}

void SeedGrid::stepTo(std::ptrdiff_t row) {
    if (seeds_.rowCount() == 0) {
        return;
    }
    const std::size_t chosen =
        std::min(static_cast<std::size_t>(std::max<std::ptrdiff_t>(row, 0)), seeds_.rowCount() - 1);
    const QRect card = cardOf(chosen);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + std::min(0, card.top() - cardGap) +
                                  std::max(0, card.bottom() + cardGap - viewport()->height()));
    Project project = document_.committed();
    project.seed = seeds_.at(chosen).seed;
    document_.apply(tr("Change Seed"), std::move(project), {.mergeKey = "sweep.browse"});
}

bool SeedGrid::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        pointer_.reset();
        viewport()->update();
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const auto row = rowAt(help->pos());
        QToolTip::showText(help->globalPos(), row ? cardTooltip(seeds_.at(*row)) : QString(), viewport(),
                           row ? cardOf(*row) : QRect());
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

} // namespace warren
