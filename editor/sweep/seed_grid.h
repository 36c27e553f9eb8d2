#pragma once

#include "editor/sweep/sweep_session.h"

#include <QAbstractScrollArea>
#include <QIcon>

namespace warren {

/// The session's rows as cards. It holds nothing for a row and paints only those in view, so their number costs
/// nothing. The chosen card is the project's seed.
class SeedGrid : public QAbstractScrollArea {
    Q_OBJECT

public:
    SeedGrid(Document& document, SweepSession& session);

    /// On the viewport.
    QRect cardOf(std::size_t row) const;
    QRect starOf(std::size_t row) const;

signals:
    /// By a double click or Enter.
    void mapWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    int columnCount() const;
    std::optional<std::size_t> rowAt(QPoint at) const;
    void fitScrollBar();
    void stepTo(std::ptrdiff_t row);
    void paintCard(QPainter& painter, std::size_t row) const;
    void paintCaption(QPainter& painter, const QRect& area, const SeedEntry& entry) const;

    Document& document_;
    SweepSession& session_;
    const SeedList& seeds_;
    std::optional<QPoint> pointer_;
    QIcon star_;
    QIcon noStar_;
    QIcon noFloor_;
};

} // namespace warren
